//! `neural` and `neural-raw`: a small network that learned from `teacher`. See `docs/neural.md`.

mod features;
mod network;
#[cfg(test)]
mod tests;

pub use features::{Features, INPUTS};
pub use network::{Layer, Network, OUTPUTS, favourite, softmax};

use super::move_analysis::{MoveAnalyser, MoveAnalysis};
use super::teacher;
use crate::bots::{Appraisal, Explanation, Pilot};
use crate::grid::Direction;
use crate::rules::Seat;
use crate::rules::snake::Board;
use std::sync::Arc;

/// A board as the network and its teacher see it. Moves are 0 for left, 1 for straight, 2 for right.
pub struct Position {
    pub features: Features,
    analysis: MoveAnalysis,
}

impl Position {
    /// The way on the board that a move leads.
    pub fn direction(&self, turn: usize) -> Direction {
        self.analysis.ways[turn]
    }

    /// The label that the network learns from.
    pub fn teachers_move(&self) -> usize {
        teacher::choose(&self.analysis)
    }

    /// Whether each would crash, or lose the tail.
    pub fn risky_moves(&self) -> [bool; OUTPUTS] {
        self.analysis.prospects.map(|prospect| !prospect.is_some_and(|it| it.keeps_tail))
    }

    /// The move with the highest output among those that keep the tail in reach.
    pub fn checked_move(&self, outputs: [f32; OUTPUTS]) -> usize {
        let rank = |turn: usize| outputs.iter().filter(|&&other| other > outputs[turn]).count();
        self.analysis.best_safe(|turn, _| rank(turn))
    }
}

/// Turns the boards of one game into [`Position`]s. It must see every tick.
pub struct Eye(MoveAnalyser);

impl Eye {
    pub fn new(board: &Board) -> Self {
        Self(MoveAnalyser::new(board))
    }

    /// It is called once a tick, whoever steers.
    pub fn look(&mut self, board: &Board, seat: Seat) -> Position {
        let analysis = self.0.analysis(board, seat);
        Position {
            features: Features::of(board, &board.snakes[seat], &self.0.streets, &analysis),
            analysis,
        }
    }
}

#[derive(Clone, Copy)]
struct Decision {
    tick: u32,
    outputs: [f32; OUTPUTS],
    turn: usize,
}

/// The pilot, with or without its safety check.
pub struct Neural {
    /// With none, the built-in one is read for the first move, away from the screen.
    network: Option<Arc<Network>>,
    eye: Eye,
    is_checked: bool,
    last: Option<Decision>,
}

impl Neural {
    pub fn new(board: &Board, network: impl Into<Option<Arc<Network>>>, is_checked: bool) -> Self {
        Self { network: network.into(), eye: Eye::new(board), is_checked, last: None }
    }

    /// Once a tick, so that asking why never changes what it does.
    fn decide(&mut self, board: &Board, seat: Seat) -> Decision {
        let known = self.last.filter(|last| last.tick == board.tick);
        let decision = known.unwrap_or_else(|| {
            let position = self.eye.look(board, seat);
            let outputs =
                self.network.get_or_insert_with(Network::built_in).forward(&position.features);
            let turn =
                if self.is_checked { position.checked_move(outputs) } else { favourite(outputs) };
            Decision { tick: board.tick, outputs, turn }
        });
        *self.last.insert(decision)
    }
}

impl Pilot<Board> for Neural {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        board.snakes[seat].heading.onward()[self.decide(board, seat).turn]
    }

    fn explain(&mut self, board: &Board, seat: Seat) -> Option<Explanation> {
        let Decision { outputs, turn, .. } = self.decide(board, seat);
        let ways = board.snakes[seat].heading.onward();
        let shares = softmax(outputs);
        let appraise = |place: usize| Appraisal {
            direction: ways[place],
            values: Vec::new(),
            score: 100.0 * shares[place],
            vetoed: outputs[place] > outputs[turn],
        };
        let moves: Vec<Appraisal> = (0..OUTPUTS).map(appraise).collect();
        let remark = moves.iter().any(|it| it.vetoed).then_some("Vetoed: it would lose its tail.");
        Some(Explanation { terms: &[], moves, remark })
    }
}
