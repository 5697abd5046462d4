//! A replay as one line of JSON for each tick.

use crate::cli::write_json_line;
use crate::grid::{Direction, Size, Square};
use crate::play::{Ending, Mode, Replay};
use crate::rules::Seat;
use crate::rules::snake::Bonus;
use crate::scene::{Figure, Scene};
use anyhow::Result;
use serde::Serialize;
use std::io::Write;
use std::sync::Arc;

#[derive(Serialize)]
struct Line<'a> {
    tick: u32,
    #[serde(flatten)]
    opening: Option<Opening>,
    interval_ms: u32,
    snakes: Vec<SnakeLine<'a>>,
    food: &'a [Square],
    bonus: Option<Bonus>,
    outcome: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<Seat>>,
}

#[derive(Serialize)]
struct Opening {
    mode: Mode,
    size: Size,
    wrap: bool,
}

#[derive(Serialize)]
struct SnakeLine<'a> {
    head: Square,
    length: usize,
    score: u32,
    alive: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    body: Option<&'a [Square]>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    moved: Option<Direction>,
}

pub fn write(out: &mut impl Write, replay: &Arc<Replay>) -> Result<()> {
    let (mut game, mut playback) = replay.rewind();
    loop {
        write_json_line(out, &line(&game.scene(), replay))?;
        if !playback.step(&mut *game) {
            return Ok(());
        }
    }
}

fn line<'a>(scene: &'a Scene, replay: &Replay) -> Line<'a> {
    let (first, last) = (scene.tick == 0, scene.tick == replay.result.ticks);
    let snake = |figure: &'a Figure| SnakeLine {
        head: figure.head(),
        length: figure.body.len(),
        score: figure.score,
        alive: figure.death.is_none(),
        body: first.then_some(&figure.body),
        moved: figure.moved,
    };
    Line {
        tick: scene.tick,
        opening: first.then(|| Opening {
            mode: replay.setup.mode(),
            size: scene.size,
            wrap: scene.wrap,
        }),
        interval_ms: scene.interval_ms,
        snakes: scene.snakes.iter().map(snake).collect(),
        food: &scene.food,
        bonus: scene.bonus,
        outcome: last.then_some(replay.result.outcome),
        winner: last.then_some(replay.result.winner),
    }
}
