//! The one place that knows which engine runs which mode.

use super::game::{Crew, Game, seat};
use crate::bots::BotError;
use crate::grid::Size;
use crate::rules::Speed;
use crate::rules::snake::{Options, SnakeGame};
use crate::rules::territory::duel::{self, Duel};
use crate::rules::territory::solo::{self, Difficulty, Solo};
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
    Duel,
    Solo,
}

impl Mode {
    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Arcade => "Arcade",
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
            Self::Duel { .. } => Mode::Duel,
            Self::Solo { .. } => Mode::Solo,
        }
    }

    pub fn size(&self) -> Size {
        match *self {
            Self::Classic { size, .. } | Self::Arcade { size } => size,
            Self::Duel { .. } => duel::Squares::SIZE,
            Self::Solo { .. } => solo::Squares::SIZE,
        }
    }

    pub fn seats(&self) -> usize {
        if self.mode() == Mode::Duel { 2 } else { 1 }
    }

    /// The name under which the best score of a person in `crew` is kept.
    pub fn record_name(&self, crew: &Crew) -> String {
        let variant = match self {
            Self::Solo { difficulty, .. } => Some(difficulty.to_string()),
            Self::Duel { .. } => crew.seats.iter().flatten().next().map(ToString::to_string),
            _ => (self.size() != Options::STANDARD_SIZE).then(|| self.size().to_string()),
        };
        variant.map_or(self.mode().to_string(), |variant| format!("{}-{variant}", self.mode()))
    }
}
