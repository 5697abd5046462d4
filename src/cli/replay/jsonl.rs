//! A replay as one line of JSON for each tick.

use crate::cli::write_json_line;
use crate::grid::{Direction, Size, Square};
use crate::modes::Mode;
use crate::play::{Ending, Replay};
use crate::rules::snake::{Bonus, Rush, Twists};
use crate::rules::{Item, ItemKind, Seat};
use crate::scene::{Figure, Goal, Scene, Territory};
use anyhow::Result;
use serde::Serialize;
use std::io::Write;
use std::sync::Arc;

#[derive(Serialize)]
struct TickLine<'a> {
    tick: u32,
    #[serde(flatten)]
    opening: Option<Opening>,
    interval_ms: u32,
    snakes: Vec<SnakeLine<'a>>,
    food: Vec<Square>,
    bonus: Option<Bonus>,
    /// All but food, the bonus and balls.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    items: Vec<Item>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rush: Option<Rush>,
    #[serde(skip_serializing_if = "Option::is_none")]
    land: Option<Vec<String>>,
    #[serde(flatten)]
    solo: Option<SoloLine>,
    outcome: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<Option<Seat>>,
}

#[derive(Serialize)]
struct Opening {
    mode: Mode,
    size: Size,
    wrap: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Twists::is_empty")]
    twists: Twists,
}

#[derive(Serialize)]
struct SnakeLine<'a> {
    head: Square,
    #[serde(skip_serializing_if = "Option::is_none")]
    length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trail: Option<&'a [Square]>,
    score: u32,
    alive: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    body: Option<&'a [Square]>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    moved: Option<Direction>,
}

#[derive(Serialize)]
struct SoloLine {
    balls: Vec<Square>,
    lives: u32,
    level: u32,
}

pub fn write(out: &mut impl Write, replay: &Arc<Replay>) -> Result<()> {
    let (mut game, mut playback) = replay.start();
    loop {
        write_json_line(out, &line(&game.scene(), replay))?;
        if !playback.step(&mut game) {
            return Ok(());
        }
    }
}

fn line<'a>(scene: &'a Scene, replay: &Replay) -> TickLine<'a> {
    let first = scene.tick == 0;
    let last = scene.tick == replay.result.ticks;
    // Under twists, a body cannot be worked out from the heads and the lengths.
    let has_bodies = first || !scene.twists.is_empty();
    let territory = scene.territory.as_ref();
    let snake = |figure: &'a Figure| SnakeLine {
        head: figure.head(),
        length: territory.is_none().then_some(figure.body.len()),
        trail: territory.map(|_| &figure.trail[..]),
        score: figure.score,
        alive: figure.death.is_none(),
        body: (has_bodies && territory.is_none()).then_some(&figure.body),
        moved: figure.moved,
    };
    TickLine {
        tick: scene.tick,
        opening: first.then(|| Opening {
            mode: replay.setup.mode(),
            size: scene.size,
            wrap: scene.wrap,
            maze: scene.maze.as_ref().map(|maze| maze.rows()),
            twists: scene.twists,
        }),
        interval_ms: scene.interval_ms,
        snakes: scene.snakes.iter().map(snake).collect(),
        food: scene.squares_of(ItemKind::Food),
        bonus: scene.bonus(),
        items: scene.other_items(),
        rush: scene.rush,
        land: territory.map(land_rows),
        solo: territory.and_then(|it| match it.goal {
            Goal::Level { level, lives, .. } => {
                Some(SoloLine { balls: scene.squares_of(ItemKind::Ball), lives, level })
            }
            Goal::MostLand { .. } => None,
        }),
        outcome: last.then_some(replay.result.outcome),
        winner: last.then_some(replay.result.winner),
    }
}

fn land_rows(territory: &Territory) -> Vec<String> {
    let mark = |owner: &Option<u8>| owner.map_or('.', |seat| char::from(b'0' + seat));
    let rows = territory.land.values().chunks(territory.land.size().width.into());
    rows.map(|row| row.iter().map(mark).collect()).collect()
}
