//! Computer players. A pilot sees the board and nothing else.

mod explanation;
mod flight;
mod snake;
mod territory;

pub use explanation::{Appraisal, Explanation};
pub use flight::Flight;
pub use snake::{coach, neural, perfect};

use crate::grid::{Direction, Square};
use crate::rules::territory::solo::Difficulty;
use crate::rules::{Rng, Rules, Seat};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Chooses the moves of one seat. Budgets are counted in work, never in time, so that a pilot
/// plays the same game on every machine.
pub trait Pilot<Board>: Send {
    /// The next move of `seat`. It is asked once a tick, and only while that snake lives.
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction;

    /// Its view of each move that it could make now, if it scores moves at all.
    fn explain(&mut self, _board: &Board, _seat: Seat) -> Option<Explanation> {
        None
    }

    /// Plays a one-seat game on. No pilot needs its own: the point is that this one is compiled
    /// afresh for each, with `steer` inlined.
    fn fly(&mut self, flight: Flight<Board::Rules>)
    where
        Board: Hires,
    {
        flight.run(self);
    }
}

/// The built-in pilots, by name.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Bot {
    Random,
    Greedy,
    GreedyDfs,
    Cycle,
    Shortcut,
    Teacher,
    Perfect,
    Neural,
    NeuralRaw,
    Safe,
    Easy,
    Normal,
    Expert,
}

impl Bot {
    pub fn is_neural(self) -> bool {
        matches!(self, Self::Neural | Self::NeuralRaw)
    }

    /// Whether a move takes less time than reading the clock does.
    pub fn is_instant(self) -> bool {
        matches!(self, Self::Random | Self::Greedy | Self::Cycle | Self::Shortcut)
    }
}

/// One choice of opposition, for any mode.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Skill {
    Easy,
    Normal,
    Expert,
}

impl Skill {
    /// The bot that plays an arena at this skill.
    pub fn in_arena(self) -> Bot {
        [Bot::Greedy, Bot::GreedyDfs, Bot::Expert][self as usize]
    }

    /// The bot that plays a duel at this skill.
    pub fn in_duel(self) -> Bot {
        [Bot::Easy, Bot::Normal, Bot::Expert][self as usize]
    }

    /// Solo has no expert, so that counts as normal.
    pub fn in_solo(self) -> Difficulty {
        if self == Self::Easy { Difficulty::Easy } else { Difficulty::Normal }
    }
}

/// Why a bot cannot take a seat.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotError {
    #[error("{0} needs a board with an even side, or wrap: this one has no Hamiltonian cycle")]
    NoCycle(Bot),
    #[error("{0} cannot play in a maze: choose greedy, greedy-dfs, teacher or neural")]
    NoMaze(Bot),
    #[error("{0} does not play this mode: choose {1}")]
    WrongMode(Bot, &'static str),
}

/// How much a searching bot thinks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Effort {
    Low,
    #[default]
    Normal,
    High,
}

impl Effort {
    fn choose<T: Copy>(self, low_normal_high: [T; 3]) -> T {
        low_normal_high[self as usize]
    }
}

/// What it takes to seat a built-in pilot.
pub struct Hiring {
    pub bot: Bot,
    pub effort: Effort,
    /// The pilot's own, which has nothing to do with the game's.
    pub rng: Rng,
    /// For a neural pilot, in place of the built-in one.
    pub network: Option<Arc<neural::Network>>,
}

impl Hiring {
    pub fn new(bot: Bot, effort: Effort, rng: Rng) -> Self {
        Self { bot, effort, rng, network: None }
    }
}

/// A board that bots can play on.
pub trait Hires: Sized {
    type Rules: Rules<Board = Self>;

    /// A pilot for this board, at the start of a game.
    fn hire(&self, hiring: Hiring) -> Result<Box<dyn Pilot<Self>>, BotError>;

    /// The squares that a coach would warn this seat not to enter.
    fn traps(&self, _seat: Seat) -> Vec<Square> {
        Vec::new()
    }
}
