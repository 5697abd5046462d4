//! What the host of a room picks.

use super::SceneMessage;
use crate::game::Players;
use crate::modes::{
    ChoiceMap, Level, MazeFile, Mode, ModeOption, Offer, Picks, Place, Setup, SetupError, Values,
    twist_picture,
};
use crate::rules::snake::Twist;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::sync::Arc;
use strum::VariantArray;

/// A mode, and the options of every mode, so that switching between them loses nothing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub mode: Mode,
    /// Shared, since a room copies and compares its state on every tick.
    #[serde(flatten)]
    options: Arc<ChoiceMap>,
    /// The text of the host's own maze. A built-in one, if that is chosen too, comes first.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_maze: Option<Arc<str>>,
}

impl Default for Choices {
    fn default() -> Self {
        let arena = Self { mode: Mode::Arena, options: Arc::default(), own_maze: None };
        arena.with("bots", 2.into()).with("skill", "normal".into())
    }
}

impl Choices {
    /// With one option changed, by its key.
    pub fn with(&self, key: &str, value: Value) -> Self {
        let mut changed = self.clone();
        Arc::make_mut(&mut changed.options).set(key, value);
        changed.with_mode(self.mode)
    }

    pub fn with_mode(&self, mode: Mode) -> Self {
        Self {
            mode,
            options: self.options.completed(mode, Place::Room).into(),
            own_maze: self.own_maze.clone(),
        }
    }

    /// With the host's own maze, or a built-in one, or none.
    pub fn with_maze(&self, file: Option<&MazeFile>) -> Self {
        let is_bare = |file: &&MazeFile| file.twists.is_empty() && file.goal.is_none();
        let built_in = file.filter(is_bare).and_then(|file| Level::of(&file.maze));
        let own_maze = file.filter(|_| built_in.is_none()).map(|file| file.text().into());
        Self { own_maze, ..self.with(ModeOption::MAZE.name, serde_json::json!(built_in)) }
    }

    pub fn maze(&self) -> Option<MazeFile> {
        let built_in =
            self.options.get(ModeOption::MAZE.name).and_then(|name| Level::deserialize(name).ok());
        built_in.map(|level| level.maze().into()).or_else(|| self.own_maze.as_ref()?.parse().ok())
    }

    /// For choices from a client: the same, with whatever it left out or made up put right.
    pub fn checked(mut self) -> Result<Self, String> {
        if let Some(text) = &self.own_maze {
            let file: MazeFile = text.parse().map_err(|error| format!("In that maze, {error}."))?;
            self.own_maze = Some(file.text().into());
        }
        match self.options.check(Place::Room) {
            Ok(()) => Ok(self.with_mode(self.mode)),
            Err((option, cause)) => Err(format!("{} cannot be that: {cause}.", option.label)),
        }
    }

    pub fn picks(&self, people: usize) -> Picks {
        let mut picks = Picks::new(self.mode, &self.options, Place::Room, people);
        if self.mode.declaration().takes_a_maze()
            && let Some(file) = self.maze()
        {
            picks.use_maze(&file);
        }
        picks
    }

    /// The wins that take a match, or 0 if there is to be none.
    pub fn first_to(&self) -> u32 {
        Picks::new(self.mode, &self.options, Place::Room, 1).first_to()
    }

    /// The game that they make for this many people.
    pub fn set_up(&self, people: usize) -> Result<(Setup, Players), SetupError> {
        self.mode.set_up(&self.picks(people))
    }
}

/// A mode's controls in the web page's lobby.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LobbyMode {
    name: Mode,
    title: &'static str,
    /// How it is played, and by how many.
    about: String,
    controls: Vec<LobbyControl>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct LobbyControl {
    key: &'static str,
    label: &'static str,
    offers: Vec<Offer>,
    is_set_by_maze: bool,
    /// If any of the offers can be had together, each of which is a list: a picture for each.
    pictures: Vec<SceneMessage>,
}

impl From<Mode> for LobbyMode {
    fn from(mode: Mode) -> Self {
        let control = |option: &ModeOption| {
            Some(LobbyControl {
                key: option.in_rooms_as?,
                label: option.label,
                offers: option.offers(Place::Room, 1),
                is_set_by_maze: option.values == Values::Size,
                pictures: match option.values {
                    Values::Twists => {
                        Twist::VARIANTS.iter().map(|&it| (&*twist_picture(it)).into()).collect()
                    }
                    _ => Vec::new(),
                },
            })
        };
        let controls = mode.declaration().options.iter().filter_map(control).collect();
        let about =
            format!("{} {}", mode.declaration().in_short, mode.declaration().seats_in_words());
        Self { name: mode, title: mode.title(), about, controls }
    }
}
