use crate::bots::{Bot, Skill};
use crate::grid::Size;
use crate::play::Custom;
use crate::rules::Speed;
use crate::rules::snake::Options;
use crate::rules::territory::solo::Difficulty;
use crate::scene::Look;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The player's choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// Whether Classic's edges join.
    pub wrap: bool,
    pub fullscreen: bool,
    /// As it was last closed, unless that was in full screen.
    pub window: Option<WindowShape>,
    pub speed: Speed,
    pub duel_opponent: Opponent,
    pub solo_difficulty: Difficulty,
    pub arena_bots: u8,
    pub arena_skill: Skill,
    /// A built-in maze or a file in the maze folder, by name. Empty is none.
    pub arena_maze: String,
    pub custom_maze: String,
    pub custom: Custom,
    /// What others see online.
    pub name: String,
    /// The last one typed.
    pub address: String,
    pub coach: bool,
    pub look: Look,
    /// Whether the game has offered the 1986 look because ticks ran late.
    pub offered_1986: bool,
    /// In percent.
    pub volume: u8,
    pub muted: bool,
    pub rumble: bool,
    pub reduced_motion: bool,
    pub colour_blind: bool,
    pub timing: bool,
    /// Controls that the player has changed, by the job that they do.
    pub bindings: BTreeMap<String, String>,
    pub watch_pilot: Bot,
    pub watch_size: Size,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            wrap: false,
            fullscreen: false,
            window: None,
            speed: Speed::Normal,
            duel_opponent: Opponent::Easy,
            solo_difficulty: Difficulty::Easy,
            arena_bots: 3,
            arena_skill: Skill::Easy,
            arena_maze: String::new(),
            custom_maze: String::new(),
            custom: Custom::default(),
            name: "Player".into(),
            address: String::new(),
            coach: false,
            look: Look::Neon,
            offered_1986: false,
            volume: 60,
            muted: false,
            rumble: true,
            reduced_motion: false,
            colour_blind: false,
            timing: false,
            bindings: BTreeMap::new(),
            watch_pilot: Bot::Perfect,
            watch_size: Options::STANDARD_SIZE,
        }
    }
}

/// The size of the window, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowShape {
    /// When it is not maximised.
    pub size: [u32; 2],
    pub maximised: bool,
}

/// Who has the other seat of a duel.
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
