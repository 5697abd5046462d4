//! Whole games that measure a network against its teacher.

use super::positions::fly;
use crate::bots::neural::{Network, favourite};
use crate::grid::Size;
use crate::rules::snake::{Options, SnakeGame};
use crate::rules::{Outcome, Rules};

/// The foods over which the pace of the early game is measured.
pub const EARLY_FOODS: u32 = 150;

/// Who steers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Candidate {
    /// The network only watches.
    Teacher,
    Checked,
    Raw,
}

/// How one game went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    pub moves: u32,
    pub score: u32,
    pub died: bool,
    /// The moves on which the network's favourite was the teacher's, and those on which it was not
    /// the one played.
    pub agreed: u32,
    pub overruled: u32,
    /// The moves that it took to eat [`EARLY_FOODS`], if it did.
    pub early_moves: Option<u32>,
}

/// Plays one game of Classic, of at most `limit` moves.
pub fn sit(network: &Network, candidate: Candidate, size: Size, seed: u64, limit: u32) -> Marks {
    let mut game = SnakeGame::start(Options::classic(size, false), seed);
    let mut marks = Marks::default();
    fly(&mut game, |board, position| {
        if board.bites == EARLY_FOODS {
            marks.early_moves.get_or_insert(board.tick);
        }
        if board.tick == limit {
            return None;
        }
        let outputs = network.forward(&position.features);
        let turn = match candidate {
            Candidate::Teacher => position.teachers_move(),
            Candidate::Checked => position.checked_move(outputs),
            Candidate::Raw => favourite(outputs),
        };
        marks.agreed += u32::from(favourite(outputs) == position.teachers_move());
        marks.overruled += u32::from(favourite(outputs) != turn);
        Some(turn)
    });
    Marks {
        moves: game.tick(),
        score: game.score(0),
        died: game.outcome() == Some(Outcome::Lost),
        ..marks
    }
}
