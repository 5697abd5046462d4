//! The events of the live page. `docs/formats.md` describes them.

use super::SceneMessage;
use crate::bots::Explanation;
use crate::grid::{Direction, Square};
use crate::rules::ItemKind;
use crate::scene::Scene;
use serde::Serialize;

/// What a viewer is sent.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum LiveEvent<'a> {
    Snapshot {
        tick: u32,
        best: u32,
        viewers: usize,
        vetoes: u32,
        scene: Box<SceneMessage>,
    },
    /// Oldest first. `tick` is that of the newest.
    Moves {
        tick: u32,
        moves: &'a [LiveMove],
    },
}

/// What a move changed, and what the network thought before it.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LiveMove {
    head: Square,
    heading: Direction,
    length: usize,
    score: u32,
    food: Vec<Square>,
    /// In per cent, for left, straight on and right.
    outputs: Vec<u8>,
    /// The places of the outputs that the safety check refused.
    pub vetoed: Vec<usize>,
}

impl LiveMove {
    pub fn new(after: &Scene, thought: &Explanation) -> Self {
        let snake = &after.snakes[0];
        let moves = &thought.moves;
        Self {
            head: snake.head(),
            heading: snake.heading,
            length: snake.body.len(),
            score: snake.score,
            food: after.squares_of(ItemKind::Food),
            outputs: moves.iter().map(|it| it.score.round() as u8).collect(),
            vetoed: (0..moves.len()).filter(|&place| moves[place].vetoed).collect(),
        }
    }
}

impl LiveEvent<'_> {
    /// As a server-sent event.
    pub fn framed(&self) -> String {
        format!("data: {}\n\n", serde_json::json!(self))
    }
}
