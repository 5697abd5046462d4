//! The one place that knows which engine runs which mode.

use super::game::{Crew, Game, seat};
use crate::bots::BotError;
use crate::grid::Size;
use crate::rules::snake::{Options, SnakeGame};
use serde::{Deserialize, Serialize};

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
}

impl Mode {
    pub fn title(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Arcade => "Arcade",
        }
    }
}

/// A mode with its options. With a seed, it fixes the start of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "lowercase", deny_unknown_fields)]
pub enum Setup {
    Classic { size: Size, wrap: bool },
    Arcade { size: Size },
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
        }
    }

    pub fn size(&self) -> Size {
        match *self {
            Self::Classic { size, .. } | Self::Arcade { size } => size,
        }
    }

    pub fn seats(&self) -> usize {
        1
    }

    /// The name under which its best score is kept.
    pub fn record_name(&self) -> String {
        match self.size() {
            Options::STANDARD_SIZE => self.mode().to_string(),
            size => format!("{}-{size}", self.mode()),
        }
    }
}
