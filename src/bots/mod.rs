//! Computer players. A pilot sees the board and nothing else.

pub mod snake;

use crate::grid::Direction;
use crate::rules::{Rng, Seat};
use serde::{Deserialize, Serialize};

/// Chooses the moves of one seat. Budgets are counted in work, never in time, so that a pilot
/// plays the same game on every machine.
pub trait Pilot<Board>: Send {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction;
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
    Cycle,
}

impl Bot {
    /// Whether a move takes less time than reading the clock does.
    pub fn is_instant(self) -> bool {
        matches!(self, Self::Random | Self::Greedy | Self::Cycle)
    }
}

/// Why a bot cannot take a seat.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotError {
    #[error("{0} needs a board with an even side, or wrap: this one has no Hamiltonian cycle")]
    NoCycle(Bot),
}

/// A board that bots can play on.
pub trait Hires: Sized {
    /// `rng` is the pilot's own, and has nothing to do with the game's.
    fn hire(&self, bot: Bot, rng: Rng) -> Result<Box<dyn Pilot<Self>>, BotError>;
}
