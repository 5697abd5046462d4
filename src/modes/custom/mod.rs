//! Custom: Snake with options and a maze. The campaign and the daily game are set-ups of it.

mod campaign;
pub mod daily;
mod options;

pub use campaign::Level;
pub use options::{CustomOptions, MOST_FOODS};

use super::declaration::Lineup;
use super::setup::check_rules;
use super::{
    Declaration, Help, MenuStyle, Mode, ModeSetup, Picks, RecordKey, Setup, SetupError, lone_snake,
    maze_name,
};
use crate::bots::{Bot, BotError};
use crate::game::{Game, Players};
use crate::grid::Size;
use crate::rules::STRAIGHT_ON;
use crate::rules::snake::{Maze, Options, SnakeGame, Twists};
use crate::scene::messages::capitalised;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

pub const DECLARATION: Declaration = Declaration {
    title: "Custom",
    blurb: "Your own board and maze, and ten twists.",
    menu: MenuStyle::Preview,
    help,
    options: options::OPTIONS,
    command_line_uses_saved: false,
    set_up,
    bots_to_watch,
    ..lone_snake::DECLARATION
};

#[derive(Deserialize)]
struct Picked {
    #[serde(flatten)]
    options: CustomOptions,
    level: Option<Level>,
    daily: Option<Date>,
}

fn set_up(picks: &Picks) -> Result<Lineup, SetupError> {
    let setup = match picks.read() {
        Picked { daily: Some(day), .. } => daily::setup(day),
        Picked { level: Some(level), .. } => level.setup(),
        Picked { options, .. } => {
            let size = picks.board_size(options.size)?;
            Setup::twisted(CustomOptions { size, ..options }, picks.maze.clone(), picks.twists())
        }
    };
    Ok((setup, picks.bots.clone()))
}

/// The autopilot plays no maze and no twist.
fn bots_to_watch(picks: &Picks) -> Vec<Bot> {
    let has_maze = set_up(picks).is_ok_and(|(setup, _)| setup.maze().is_some());
    vec![if has_maze || !picks.twists().is_empty() { Bot::Teacher } else { Bot::Perfect }]
}

/// A custom game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Custom {
    pub options: CustomOptions,
    pub maze: Option<Arc<Maze>>,
    pub twists: Twists,
    pub occasion: Occasion,
}

/// What a custom game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    FreePlay,
    Level(Level),
    Daily(Date),
}

impl Setup {
    /// On the maze's board, if there is a maze.
    pub fn custom(options: CustomOptions, maze: Option<Arc<Maze>>) -> Self {
        Self::twisted(options, maze, Twists::NONE)
    }

    /// [`Setup::custom`], with twists.
    pub fn twisted(options: CustomOptions, maze: Option<Arc<Maze>>, twists: Twists) -> Self {
        let size = maze.as_ref().map_or(options.size, |maze| maze.size());
        let options = CustomOptions { size, ..options };
        Self::Custom(Custom { options, maze, twists, occasion: Occasion::FreePlay })
    }
}

impl Custom {
    /// Its board and options, as phrases.
    fn traits(&self) -> Vec<String> {
        let board = self.maze.as_ref().map_or(self.size().to_string(), |maze| maze_name(maze));
        let goal = self.level().map(|level| format!("goal {}", level.goal()));
        [board]
            .into_iter()
            .chain(self.options.differences())
            .chain(self.twists.names())
            .chain(goal)
            .collect()
    }

    fn rules(&self) -> Options {
        let goal = self.level().map(Level::goal);
        Options { maze: self.maze.clone(), goal, twists: self.twists, ..self.options.rules() }
    }
}

impl ModeSetup for Custom {
    fn new_game(&self, seed: u64, players: &Players) -> Result<Game, BotError> {
        Game::new(SnakeGame::start(self.rules(), seed), seed, players)
    }

    fn size(&self) -> Size {
        self.options.size
    }

    fn record_key(&self, _: &Players) -> RecordKey {
        match self.occasion {
            Occasion::FreePlay => RecordKey::new(Mode::Custom, self.traits()),
            Occasion::Level(level) => RecordKey::Level(level),
            Occasion::Daily(day) => RecordKey::Daily(day),
        }
    }

    fn check(&self) -> Result<(), SetupError> {
        if !(1..=MOST_FOODS).contains(&self.options.foods) {
            return Err(SetupError::Foods(self.options.foods));
        }
        if let Some(maze) = self.maze.as_ref().filter(|maze| maze.size() != self.size()) {
            return Err(SetupError::MazeSize(self.size(), maze.size()));
        }
        match self.day() {
            Some(day) if daily::setup(day) != Setup::Custom(self.clone()) => {
                Err(SetupError::NotDaily(day))
            }
            _ => check_rules(&self.rules(), 1),
        }
    }

    fn is_lone_snake(&self) -> bool {
        true
    }

    fn maze(&self) -> Option<&Arc<Maze>> {
        self.maze.as_ref()
    }

    fn level(&self) -> Option<Level> {
        if let Occasion::Level(level) = self.occasion { Some(level) } else { None }
    }

    fn day(&self) -> Option<Date> {
        if let Occasion::Daily(day) = self.occasion { Some(day) } else { None }
    }

    fn fixed_seed(&self) -> Option<u64> {
        self.day().map(daily::seed)
    }

    fn describe(&self) -> Option<String> {
        let mut traits = self.traits();
        traits[0] = capitalised(&traits[0]);
        Some(traits.join(", "))
    }

    fn own_title(&self) -> Option<String> {
        match self.occasion {
            Occasion::FreePlay => self.describe(),
            Occasion::Level(level) => Some(format!("Maze {}: {}", level.number(), level.title())),
            Occasion::Daily(day) => Some(format!("Daily {day}")),
        }
    }
}

/// As a replay has it, which gives a level's goal and not its name.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    options: CustomOptions,
    maze: Option<Arc<Maze>>,
    goal: Option<u32>,
    day: Option<Date>,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    twists: Twists,
}

impl From<Custom> for Stored {
    fn from(custom: Custom) -> Self {
        let goal = custom.level().map(Level::goal);
        Self {
            goal,
            day: custom.day(),
            options: custom.options,
            maze: custom.maze,
            twists: custom.twists,
        }
    }
}

impl TryFrom<Stored> for Custom {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        if stored.goal.is_none() {
            let occasion = stored.day.map_or(Occasion::FreePlay, Occasion::Daily);
            return Ok(Self {
                options: stored.options,
                maze: stored.maze,
                twists: stored.twists,
                occasion,
            });
        }
        let level = stored.maze.as_deref().and_then(Level::of).map(Level::game);
        level
            .filter(|level| Stored::from(level.clone()) == stored)
            .ok_or("it has a goal, but is not a level of the campaign")
    }
}

fn help() -> Help {
    let maze = "........
                .a..#...
                ....#...
                ....#...
                ..>...a.
                ........";
    let mut game =
        Setup::custom(CustomOptions::default(), maze.parse().ok().map(Arc::new)).start(2);
    let mut after = |ticks: u32, caption: &str| {
        for _ in 0..ticks {
            game.step(&STRAIGHT_ON);
        }
        (Arc::new(game.scene()), caption.into())
    };
    Help {
        pictures: vec![
            after(2, "Go into a portal..."),
            after(2, "...and come out of its twin."),
            after(2, "A maze's walls are as hard as the edge."),
        ],
        text: "To draw a maze, type rows of . for floor and # for wall, with two of a letter from A to H for a portal.",
    }
}
