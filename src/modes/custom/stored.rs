//! A custom game as a replay has it. It holds the whole game, so it plays the same whatever becomes of the campaign.

use super::{Custom, CustomOptions, Level, Occasion};
use crate::modes::ModeSetup;
use crate::rules::snake::{Edition, Maze, Objective, Twists};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stored {
    options: CustomOptions,
    maze: Option<Arc<Maze>>,
    goal: Option<Objective>,
    day: Option<Date>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    level: Option<Level>,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    twists: Twists,
    #[serde(default, skip_serializing_if = "Edition::is_first")]
    edition: Edition,
}

impl From<Custom> for Stored {
    fn from(custom: Custom) -> Self {
        let Custom { options, twists, goal, edition, .. } = custom;
        Self {
            options,
            goal,
            day: custom.day(),
            level: custom.level(),
            twists,
            edition,
            maze: custom.maze,
        }
    }
}

impl From<Stored> for Custom {
    fn from(Stored { options, maze, goal, day, level, twists, edition }: Stored) -> Self {
        // The first edition did not name its levels.
        let level = level.or_else(|| Level::of(maze.as_deref().filter(|_| edition.is_first())?));
        let game = Self { options, maze, twists, goal, edition, occasion: Occasion::FreePlay };
        let is_this = |level: &Level| {
            Self { edition, occasion: game.occasion, ..level.game().clone() } == game
        };
        let occasion = match (day, level.filter(is_this)) {
            (Some(day), _) => Occasion::Daily(day),
            (None, Some(level)) => Occasion::Level(level),
            (None, None) => Occasion::FreePlay,
        };
        Self { occasion, ..game }
    }
}
