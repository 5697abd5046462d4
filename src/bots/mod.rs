//! Computer players. A pilot sees the board and nothing else.

mod explanation;
mod flight;
mod snake;
mod territory;

pub use explanation::{Appraisal, Explanation};
pub use flight::Flight;
pub use snake::{coach, neural, perfect};

use crate::grid::{Direction, Square};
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

    /// Plays a one-seat game on, as a loop over `steer` would. No pilot needs its own. It is here so
    /// that a boxed pilot gets a loop that is compiled for it alone, which is twice as fast.
    fn fly(&mut self, flight: Flight<Board::Rules>)
    where
        Board: HasPilots,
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
    /// Strongest first, as the Autopilot page lists them.
    pub const FOR_ONE_SNAKE: &[Self] = &[
        Self::Perfect,
        Self::Neural,
        Self::NeuralRaw,
        Self::Teacher,
        Self::Shortcut,
        Self::Cycle,
        Self::GreedyDfs,
        Self::Greedy,
        Self::Random,
    ];
    /// Those of them that understand twists. So does Arena's expert.
    pub const FOR_TWISTS: &[Self] = &[Self::Teacher, Self::GreedyDfs, Self::Greedy];
    pub const FOR_DUEL: &[Self] =
        &[Self::Random, Self::Safe, Self::Easy, Self::Normal, Self::Expert];

    /// One line on how it plays.
    pub fn blurb(self) -> &'static str {
        match self {
            Self::Perfect => "Cannot lose, and wastes few steps.",
            Self::Neural => "A small neural network, with a safety check.",
            Self::NeuralRaw => "The same network, with nothing to stop a mistake.",
            Self::Teacher => "Takes the cheapest move that keeps its tail in reach.",
            Self::Shortcut => "Follows a cycle, and cuts across it when it can.",
            Self::Cycle => "Follows one fixed route through every square.",
            Self::GreedyDfs => "Finds a way to the food, with no thought for after.",
            Self::Greedy => "Heads for the food, come what may.",
            Self::Random => "Has no idea.",
            Self::Safe => "Wanders, but keeps off its own trail.",
            Self::Easy => "Often asleep at the wheel.",
            Self::Normal => "Cuts any trail that it can reach.",
            Self::Expert => "Looks several moves ahead.",
        }
    }

    pub fn is_neural(self) -> bool {
        matches!(self, Self::Neural | Self::NeuralRaw)
    }

    /// Whether a move takes less time than reading the clock does.
    pub fn is_instant(self) -> bool {
        matches!(self, Self::Random | Self::Greedy | Self::Cycle | Self::Shortcut)
    }
}

/// Why a bot cannot take a seat.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BotError {
    #[error("{0} needs a board with an even side, or wrap: this one has no Hamiltonian cycle")]
    NoCycle(Bot),
    #[error("{0} cannot play in a maze: choose greedy, greedy-dfs, teacher or neural")]
    NoMaze(Bot),
    #[error(
        "{0} cannot play with twists: choose greedy, greedy-dfs, teacher or, in an arena, expert"
    )]
    NoTwists(Bot),
    #[error("{0} does not play this mode: choose {names}", names = listed(.1))]
    WrongMode(Bot, &'static [Bot]),
    #[error("{0} does not play this mode: its pilot is for another kind of board")]
    WrongBoard(String),
}

fn listed(bots: &[Bot]) -> String {
    bots.iter().map(Bot::to_string).collect::<Vec<_>>().join(", ")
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
pub struct PilotRequest {
    pub bot: Bot,
    pub effort: Effort,
    /// The pilot's own, which has nothing to do with the game's.
    pub rng: Rng,
    /// For a neural pilot, in place of the built-in one.
    pub network: Option<Arc<neural::Network>>,
}

impl PilotRequest {
    pub fn new(bot: Bot, effort: Effort, rng: Rng) -> Self {
        Self { bot, effort, rng, network: None }
    }
}

/// A board that bots can play on.
pub trait HasPilots: Sized {
    type Rules: Rules<Board = Self>;

    /// A pilot for this board, at the start of a game.
    fn new_pilot(&self, request: PilotRequest) -> Result<Box<dyn Pilot<Self>>, BotError>;

    /// The squares that a coach would warn this seat not to enter.
    fn traps(&self, _seat: Seat) -> Vec<Square> {
        Vec::new()
    }
}
