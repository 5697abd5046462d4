//! Custom: Snake with options and a maze. The campaign and the daily game are set-ups of it.

mod campaign;
pub mod daily;
mod options;
mod stored;
mod world;

pub use campaign::Level;
pub use options::{CustomOptions, MOST_FOODS};
pub use world::World;

use super::declaration::Lineup;
use super::maze_file::goal_as_written;
use super::setup::check_rules;
use super::{
    Declaration, Help, MazeFile, MenuStyle, Mode, ModeSetup, Picks, RecordKey, Setup, SetupError,
    lone_snake, maze_name,
};
use crate::bots::{Bot, BotError};
use crate::game::{Game, Players};
use crate::grid::Size;
use crate::rules::STRAIGHT_ON;
use crate::rules::snake::{Edition, Maze, Objective, Options, SnakeGame, Twists};
use crate::scene::Scenery;
use crate::scene::messages::{self, capitalised};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use stored::Stored;

pub const DECLARATION: Declaration = Declaration {
    title: "Custom",
    blurb: "Your own board and maze, and ten twists.",
    in_short: "Eat to grow, and do not crash, on the board and with the twists that are picked.",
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
        Picked { level: Some(level), .. } => {
            // The rival takes the second seat, once someone has the first.
            let has_player = picks.people + picks.bots.len() > 0;
            let bots = picks.bots.iter().copied().chain(level.rival().filter(|_| has_player));
            return Ok((level.setup(), bots.collect()));
        }
        Picked { options, .. } => {
            let size = picks.board_size(options.size)?;
            let game = Custom::new(CustomOptions { size, ..options }, picks.maze.clone());
            Setup::Custom(Custom { twists: picks.twists(), goal: picks.goal, ..game })
        }
    };
    Ok((setup, picks.bots.clone()))
}

/// The autopilot plays no maze and no twist.
fn bots_to_watch(picks: &Picks) -> Vec<Bot> {
    let is_plain = matches!(set_up(picks), Ok((Setup::Custom(game), _)) if game.maze.is_none() && game.twists.is_empty());
    vec![if is_plain { Bot::Perfect } else { Bot::Teacher }]
}

/// A custom game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Custom {
    pub options: CustomOptions,
    pub maze: Option<Arc<Maze>>,
    pub twists: Twists,
    pub goal: Option<Objective>,
    pub edition: Edition,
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
        Self::Custom(Custom { twists, ..Custom::new(options, maze) })
    }
}

impl From<&MazeFile> for Setup {
    /// With nothing but what the file asks for.
    fn from(file: &MazeFile) -> Self {
        let game = Custom::new(CustomOptions::default(), Some(file.maze.clone()));
        Self::Custom(Custom { twists: file.twists, goal: file.goal, ..game })
    }
}

impl Custom {
    fn new(options: CustomOptions, maze: Option<Arc<Maze>>) -> Self {
        let size = maze.as_ref().map_or(options.size, |maze| maze.size());
        Self {
            options: CustomOptions { size, ..options },
            maze,
            twists: Twists::NONE,
            goal: None,
            edition: Edition::LATEST,
            occasion: Occasion::FreePlay,
        }
    }

    /// Its board and options, as phrases.
    fn traits(&self) -> Vec<String> {
        let board = match (self.level(), &self.maze) {
            (Some(level), _) => level.to_string(),
            (None, Some(maze)) => maze_name(maze),
            (None, None) => self.size().to_string(),
        };
        let rest = self.options.differences().into_iter().chain(self.twists.names());
        [board].into_iter().chain(rest).chain(self.goal.map(goal_as_written)).collect()
    }

    pub fn rules(&self) -> Options {
        let Self { twists, goal, edition, .. } = *self;
        Options { maze: self.maze.clone(), twists, goal, edition, ..self.options.rules() }
    }

    fn scenery(&self) -> Scenery {
        match self.occasion {
            Occasion::FreePlay => Scenery::default(),
            Occasion::Level(level) => level.world().scenery,
            Occasion::Daily(day) => daily::scenery(day),
        }
    }
}

impl ModeSetup for Custom {
    fn new_game(&self, seed: u64, players: &Players) -> Result<Game, BotError> {
        Ok(Game::new(SnakeGame::start(self.rules(), seed), seed, players)?.set_in(self.scenery()))
    }

    fn seats(&self) -> usize {
        if matches!(self.goal, Some(Objective::Race { .. })) { 2 } else { 1 }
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
        if !self.rules().can_hold_its_goal() {
            return Err(SetupError::Goal);
        }
        match self.day() {
            Some(day) if daily::game(day, self.edition) != *self => Err(SetupError::NotDaily(day)),
            _ => check_rules(&self.rules(), self.seats()),
        }
    }

    fn is_lone_snake(&self) -> bool {
        self.seats() == 1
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

    fn briefing(&self) -> Option<String> {
        match self.occasion {
            Occasion::Daily(day) => Some(format!("The daily game of {}", day.strftime("%-d %B"))),
            Occasion::Level(level) => {
                let goal = messages::goal_in_words(self.goal?);
                Some(format!("Level {}, {}. {goal}", level.number(), level.title()))
            }
            Occasion::FreePlay => self.goal.map(messages::goal_in_words),
        }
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
            // A list of many twists would not fit anywhere that a title goes.
            Occasion::FreePlay if self.twists.iter().count() > 3 => {
                let rest = Self { twists: Twists::NONE, ..self.clone() }.describe()?;
                Some(format!("{rest}, {} twists", self.twists.iter().count()))
            }
            Occasion::FreePlay => self.describe(),
            Occasion::Level(level) => Some(format!("Level {}: {}", level.number(), level.title())),
            Occasion::Daily(day) => Some(format!("Daily {day}")),
        }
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
        text: "Draw a maze in the editor, or type rows of . and # in a file.",
    }
}
