//! The one place that knows which engine runs which mode.

use super::game::{Crew, Game, seat};
use crate::bots::BotError;
use crate::grid::Size;
use crate::rules::snake::{Arena, Options, SnakeGame};
use crate::rules::territory::duel::{self, Duel};
use crate::rules::territory::solo::{self, Difficulty, Solo};
use crate::rules::{MAX_SEATS, Speed};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantNames,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Classic,
    Arcade,
    Arena,
    Duel,
    Solo,
}

impl Mode {
    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Arcade => "Arcade",
            Self::Arena => "Arena",
            Self::Duel => "Territory Duel",
            Self::Solo => "Territory Solo",
        }
    }
}

/// A mode with its options. With a seed, it fixes the start of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "lowercase", deny_unknown_fields)]
pub enum Setup {
    Classic {
        size: Size,
        wrap: bool,
    },
    Arcade {
        size: Size,
    },
    Arena {
        size: Size,
        snakes: u8,
        speed: Speed,
        round: u32,
    },
    /// With no `rounds`, two minutes' worth.
    Duel {
        speed: Speed,
        rounds: Option<NonZeroU32>,
    },
    Solo {
        speed: Speed,
        difficulty: Difficulty,
    },
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a board of {size} holds 1 to {most} snakes, not {asked}")]
pub struct SeatsError {
    size: Size,
    most: usize,
    asked: usize,
}

impl Setup {
    /// Starts a game in which `crew`'s bots are seated.
    pub fn start_with(&self, seed: u64, crew: &Crew) -> Result<Box<dyn Game>, BotError> {
        match *self {
            Self::Classic { size, wrap } => {
                seat(SnakeGame::start(Options::classic(size, wrap), seed), seed, crew)
            }
            Self::Arcade { size } => {
                seat(SnakeGame::start(Options::arcade(size), seed), seed, crew)
            }
            Self::Arena { size, snakes, speed, round } => {
                let options = Options::arena(size, speed, Arena { snakes: snakes.into(), round });
                seat(SnakeGame::start(options, seed), seed, crew)
            }
            Self::Duel { speed, rounds } => {
                seat(Duel::start(speed, rounds.map(u32::from)), seed, crew)
            }
            Self::Solo { speed, difficulty } => {
                seat(Solo::start(speed, difficulty, seed), seed, crew)
            }
        }
    }

    /// Starts a game whose moves all come from outside.
    pub fn start(&self, seed: u64) -> Box<dyn Game> {
        self.start_with(seed, &Crew::default()).expect("only a bot can be refused")
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Classic { .. } => Mode::Classic,
            Self::Arcade { .. } => Mode::Arcade,
            Self::Arena { .. } => Mode::Arena,
            Self::Duel { .. } => Mode::Duel,
            Self::Solo { .. } => Mode::Solo,
        }
    }

    pub fn size(&self) -> Size {
        match *self {
            Self::Classic { size, .. } | Self::Arcade { size } | Self::Arena { size, .. } => size,
            Self::Duel { .. } => duel::Squares::SIZE,
            Self::Solo { .. } => solo::Squares::SIZE,
        }
    }

    pub fn seats(&self) -> usize {
        match *self {
            Self::Arena { snakes, .. } => snakes.into(),
            Self::Duel { .. } => 2,
            _ => 1,
        }
    }

    /// A set-up that comes from outside must pass this before it is started.
    pub fn check(&self) -> Result<(), SeatsError> {
        let most = MAX_SEATS.min(self.size().width.into());
        (1..=most).contains(&self.seats()).then_some(()).ok_or(SeatsError {
            size: self.size(),
            most,
            asked: self.seats(),
        })
    }

    /// The same again, with an arena's starting places passed round.
    pub fn next_round(&self) -> Self {
        match *self {
            Self::Arena { size, snakes, speed, round } => {
                Self::Arena { size, snakes, speed, round: round.wrapping_add(1) }
            }
            _ => self.clone(),
        }
    }

    /// The name under which the best score of a person in `crew` is kept.
    pub fn record_name(&self, crew: &Crew) -> String {
        let variant = match self {
            Self::Solo { difficulty, .. } => Some(difficulty.to_string()),
            Self::Duel { .. } => crew.seats.iter().flatten().next().map(ToString::to_string),
            Self::Arena { size: Options::ARENA_SIZE, .. } => None,
            Self::Arena { size, .. } => Some(size.to_string()),
            _ => (self.size() != Options::STANDARD_SIZE).then(|| self.size().to_string()),
        };
        variant.map_or(self.mode().to_string(), |variant| format!("{}-{variant}", self.mode()))
    }
}
