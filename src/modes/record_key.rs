//! Which record a game can set.

use super::{Level, Mode};
use crate::rules::snake::{Maze, Objective};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::fmt;
use strum::VariantArray;

/// One record. In the save and in file names it is written as in `classic-30x30`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum RecordKey {
    /// With the words that set it apart from the mode's other records.
    Mode(Mode, Vec<String>),
    Level(Level),
    Daily(Date),
    /// From a later version, or typed into the save. It is kept as it is.
    Unknown(String),
}

impl RecordKey {
    /// `traits` are phrases, such as `3 foods`, of letters, digits and hyphens.
    pub fn new(mode: Mode, traits: impl IntoIterator<Item = String>) -> Self {
        let mut words = Vec::new();
        for phrase in traits {
            words.extend(phrase.split([' ', '-']).map(String::from));
        }
        Self::Mode(mode, words)
    }

    pub fn mode(&self) -> Option<Mode> {
        match self {
            Self::Mode(mode, _) => Some(*mode),
            Self::Level(_) | Self::Daily(_) => Some(Mode::Custom),
            Self::Unknown(_) => None,
        }
    }
}

impl fmt::Display for RecordKey {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Mode(mode, words) if words.is_empty() => write!(f, "{mode}"),
            Self::Mode(mode, words) => write!(f, "{mode}-{}", words.join("-")),
            Self::Level(level) => match level.goal() {
                // The first world's are named for their set-ups.
                Objective::Eat(score) if Level::MAZES.contains(level) => {
                    write!(f, "custom-{level}-{}-goal-{score}", level.speed())
                }
                _ => write!(f, "level-{level}"),
            },
            Self::Daily(day) => write!(f, "daily-{day}"),
            Self::Unknown(name) => f.write_str(name),
        }
    }
}

impl From<RecordKey> for String {
    fn from(key: RecordKey) -> Self {
        key.to_string()
    }
}

/// The one place where a name is taken apart, as a save or a folder is read.
impl From<String> for RecordKey {
    fn from(name: String) -> Self {
        let (first, rest) = name.split_once('-').unwrap_or((&name, ""));
        let mut words = rest.split_terminator('-').map(String::from).peekable();
        let level =
            words.peek().and_then(|word| Level::VARIANTS.iter().find(|it| it.to_string() == *word));
        let guesses = [
            level.copied().map(Self::Level),
            rest.parse().ok().map(Self::Daily),
            first.parse().ok().map(|mode| Self::Mode(mode, words.collect())),
        ];
        // Only a key that would be written back in the same way can be the right one.
        let key = guesses.into_iter().flatten().find(|key| key.to_string() == name);
        key.unwrap_or(Self::Unknown(name))
    }
}

impl From<&str> for RecordKey {
    fn from(name: &str) -> Self {
        name.to_owned().into()
    }
}

/// A player's own maze is known by its picture, so that renaming its file keeps the record and
/// redrawing it does not.
pub fn maze_name(maze: &Maze) -> String {
    let own = || format!("maze{:08x}", maze.checksum());
    Level::of(maze).map_or_else(own, |level| level.to_string())
}
