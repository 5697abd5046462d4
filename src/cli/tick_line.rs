//! One tick as a line of JSON, for `replay --jsonl` and for bots that are programs.

use crate::grid::{Direction, Size, Square};
use crate::modes::Mode;
use crate::play::Ending;
use crate::rules::snake::{Bonus, Rush, Twists};
use crate::rules::{Item, ItemKind, Seat};
use crate::scene::{Figure, Goal, Scene, Territory};
use serde::Serialize;

#[derive(Serialize)]
pub struct TickLine<'a> {
    tick: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    you: Option<Seat>,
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

/// `end` is the ending and the winner, on a game's last line. A line for a bot, which is in the seat
/// `you`, leaves out nothing that an earlier line has told.
pub fn line<'a>(
    scene: &'a Scene,
    mode: Mode,
    end: Option<(Ending, Option<Seat>)>,
    you: Option<Seat>,
) -> TickLine<'a> {
    let is_whole = scene.tick == 0 || you.is_some();
    // Under twists, a body cannot be worked out from the heads and the lengths.
    let has_bodies = is_whole || !scene.twists.is_empty();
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
        you,
        opening: is_whole.then(|| Opening {
            mode,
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
        outcome: end.map(|(ending, _)| ending),
        winner: end.map(|(_, winner)| winner),
    }
}

fn land_rows(territory: &Territory) -> Vec<String> {
    let mark = |owner: &Option<u8>| owner.map_or('.', |seat| char::from(b'0' + seat));
    let rows = territory.land.values().chunks(territory.land.size().width.into());
    rows.map(|row| row.iter().map(mark).collect()).collect()
}
