use crate::bots::Bot;
use crate::grid::Size;
use crate::rules::Speed;
use crate::rules::snake::Options;
use crate::rules::territory::solo::Difficulty;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Whether Classic's edges join.
    pub wrap: bool,
    pub fullscreen: bool,
    pub speed: Speed,
    pub duel_opponent: Opponent,
    pub solo_difficulty: Difficulty,
    pub coach: bool,
    pub watch_pilot: Bot,
    pub watch_size: Size,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            wrap: false,
            fullscreen: false,
            speed: Speed::Normal,
            duel_opponent: Opponent::Easy,
            solo_difficulty: Difficulty::Easy,
            coach: false,
            watch_pilot: Bot::Perfect,
            watch_size: Options::STANDARD_SIZE,
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    #[default]
    Easy,
    Normal,
    Expert,
    Friend,
}

impl Opponent {
    pub fn bot(self) -> Option<Bot> {
        match self {
            Self::Easy => Some(Bot::Easy),
            Self::Normal => Some(Bot::Normal),
            Self::Expert => Some(Bot::Expert),
            Self::Friend => None,
        }
    }
}
