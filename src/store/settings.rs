use super::{Symmetry, Tool};
use crate::bots::Bot;
use crate::grid::Size;
use crate::modes::{ChoiceMap, Place};
use crate::rules::snake::Options;
use crate::scene::{Look, Palette, ScreenPad, Skin};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The player's choices.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// For the options that the modes declare.
    #[serde(flatten, deserialize_with = "checked_choices")]
    pub choices: ChoiceMap,
    pub fullscreen: bool,
    /// As it was last closed, unless that was in full screen.
    pub window: Option<WindowShape>,
    /// What others see online.
    pub name: String,
    /// The last one typed.
    pub address: String,
    /// So that a game that was closed gets its place in that room back.
    pub last_place: Option<PlaceInRoom>,
    pub coach: bool,
    pub look: Look,
    pub palette: Palette,
    pub scanlines: bool,
    /// Whether the game has offered the 1986 look because ticks ran late.
    pub offered_1986: bool,
    /// Of the effects, in percent.
    pub volume: u8,
    /// Of the tunes and jingles.
    pub music_volume: u8,
    pub muted: bool,
    pub rumble: bool,
    pub reduced_motion: bool,
    pub colour_blind: bool,
    pub timing: bool,
    /// Controls that the player has changed, by the job that they do.
    pub bindings: BTreeMap<String, String>,
    pub watch_pilot: Bot,
    pub watch_size: Size,
    pub skin: Skin,
    pub editor_tool: Tool,
    pub editor_symmetry: Symmetry,
    /// What the editor saves as.
    pub maze_name: String,
    /// On a touch screen.
    #[serde(skip_serializing_if = "ScreenPad::is_default")]
    pub screen_pad: ScreenPad,
}

impl Settings {
    /// Without the window's shape, or the key to a place in a room.
    pub fn for_another_machine(&self) -> Self {
        Self { fullscreen: false, window: None, last_place: None, ..self.clone() }
    }
}

/// What a room's welcome gave someone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlaceInRoom {
    /// As its link has it.
    pub server: String,
    pub code: String,
    /// As it was asked for.
    pub name: String,
    pub token: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            choices: ChoiceMap::default(),
            fullscreen: false,
            window: None,
            name: "Player".into(),
            address: String::new(),
            last_place: None,
            coach: false,
            look: Look::default(),
            palette: Palette::default(),
            scanlines: false,
            offered_1986: false,
            volume: 60,
            music_volume: 50,
            muted: false,
            rumble: true,
            reduced_motion: false,
            colour_blind: false,
            timing: false,
            bindings: BTreeMap::new(),
            watch_pilot: Bot::Perfect,
            watch_size: Options::STANDARD_SIZE,
            skin: Skin::default(),
            editor_tool: Tool::default(),
            editor_symmetry: Symmetry::default(),
            maze_name: "my maze".into(),
            screen_pad: ScreenPad::default(),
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

/// It gets every field that the settings have no place for, known or not.
fn checked_choices<'de, D: serde::Deserializer<'de>>(fields: D) -> Result<ChoiceMap, D::Error> {
    let choices = ChoiceMap::deserialize(fields)?;
    choices.check(Place::Save).map_err(|(_, cause)| serde::de::Error::custom(cause))?;
    Ok(choices)
}
