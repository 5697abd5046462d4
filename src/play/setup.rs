//! The one place that knows which engine runs which mode.

use super::game::{Crew, Game, seat};
use super::{Custom, Mode, daily};
use crate::bots::BotError;
use crate::grid::Size;
use crate::rules::snake::{Arena, Maze, Options, SnakeGame};
use crate::rules::territory::duel::{self, Duel};
use crate::rules::territory::solo::{self, Difficulty, Solo};
use crate::rules::{MAX_SEATS, Speed};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;
use std::sync::Arc;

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
    Arena {
        size: Size,
        snakes: u8,
        speed: Speed,
        round: u32,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        maze: Option<Arc<Maze>>,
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
    Custom {
        options: Custom,
        maze: Option<Arc<Maze>>,
        /// The score that clears a level of the campaign.
        goal: Option<u32>,
        /// If it is a daily game.
        day: Option<Date>,
    },
}

/// Why a set-up cannot be started.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a board of {size} holds 1 to {most} snakes, not {asked}")]
    Seats { size: Size, most: usize, asked: usize },
    #[error("this maze has no room to start {0} snakes, each with three squares ahead")]
    Crowded(usize),
    #[error("the board is {0}, but its maze is {1}")]
    MazeSize(Size, Size),
    #[error("there can be 1 to {most} foods, not {0}", most = Custom::FOODS.end())]
    Foods(u8),
    #[error("it is not the daily game of {0}")]
    NotDaily(Date),
}

impl Setup {
    /// On the maze's board, if there is a maze.
    pub fn custom(options: Custom, maze: Option<Arc<Maze>>) -> Self {
        let size = maze.as_ref().map_or(options.size, |maze| maze.size());
        Self::Custom { options: Custom { size, ..options }, maze, goal: None, day: None }
    }

    /// The first round, on the maze's board or else the usual one.
    pub fn arena(snakes: u8, speed: Speed, maze: Option<Arc<Maze>>) -> Self {
        let size = maze.as_ref().map_or(Options::ARENA_SIZE, |maze| maze.size());
        Self::Arena { size, snakes, speed, round: 0, maze }
    }

    /// Starts a game in which `crew`'s bots are seated.
    pub fn start_with(&self, seed: u64, crew: &Crew) -> Result<Box<dyn Game>, BotError> {
        match *self {
            Self::Duel { speed, rounds } => {
                seat(Duel::start(speed, rounds.map(u32::from)), seed, crew)
            }
            Self::Solo { speed, difficulty } => {
                seat(Solo::start(speed, difficulty, seed), seed, crew)
            }
            _ => {
                let options = self.snake_options().expect("every other mode is Snake");
                seat(SnakeGame::start(options, seed), seed, crew)
            }
        }
    }

    fn snake_options(&self) -> Option<Options> {
        let maze = self.maze().cloned();
        Some(match *self {
            Self::Classic { size, wrap } => Options::classic(size, wrap),
            Self::Arcade { size } => Options::arcade(size),
            Self::Arena { size, snakes, speed, round, .. } => Options {
                maze,
                ..Options::arena(size, speed, Arena { snakes: snakes.into(), round })
            },
            Self::Custom { options, goal, .. } => Options { maze, goal, ..options.options() },
            Self::Duel { .. } | Self::Solo { .. } => return None,
        })
    }

    /// Starts a game whose moves all come from outside.
    pub fn start(&self, seed: u64) -> Box<dyn Game> {
        self.start_with(seed, &Crew::default()).expect("only a bot can be refused")
    }

    pub fn mode(&self) -> Mode {
        match self {
            Self::Classic { .. } => Mode::Classic,
            Self::Arcade { .. } => Mode::Arcade,
            Self::Arena { .. } => Mode::Arena,
            Self::Duel { .. } => Mode::Duel,
            Self::Solo { .. } => Mode::Solo,
            Self::Custom { .. } => Mode::Custom,
        }
    }

    pub fn size(&self) -> Size {
        match *self {
            Self::Classic { size, .. } | Self::Arcade { size } | Self::Arena { size, .. } => size,
            Self::Custom { options, .. } => options.size,
            Self::Duel { .. } => duel::Squares::SIZE,
            Self::Solo { .. } => solo::Squares::SIZE,
        }
    }

    /// How many play.
    pub fn seats(&self) -> usize {
        match *self {
            Self::Arena { snakes, .. } => snakes.into(),
            Self::Duel { .. } => 2,
            _ => 1,
        }
    }

    pub fn maze(&self) -> Option<&Arc<Maze>> {
        match self {
            Self::Arena { maze, .. } | Self::Custom { maze, .. } => maze.as_ref(),
            _ => None,
        }
    }

    /// The day whose daily game it is.
    pub fn day(&self) -> Option<Date> {
        if let Self::Custom { day, .. } = *self { day } else { None }
    }

    /// A daily game has only one.
    pub fn fixed_seed(&self) -> Option<u64> {
        self.day().map(daily::seed)
    }

    /// A set-up that comes from outside must pass this before it is started.
    pub fn check(&self) -> Result<(), SetupError> {
        let (size, asked) = (self.size(), self.seats());
        let most = MAX_SEATS.min(size.width.into());
        let Some(options) = self.snake_options() else { return Ok(()) };
        match (self.maze().map(|maze| maze.size()), self.day()) {
            _ if !(1..=most).contains(&asked) => Err(SetupError::Seats { size, most, asked }),
            _ if !Custom::FOODS.contains(&options.foods) => Err(SetupError::Foods(options.foods)),
            (Some(maze), _) if maze != size => Err(SetupError::MazeSize(size, maze)),
            (_, Some(day)) if *self != daily::setup(day) => Err(SetupError::NotDaily(day)),
            _ => options.places().map(drop).ok_or(SetupError::Crowded(asked)),
        }
    }

    /// Itself, if it passes [`Setup::check`].
    pub fn checked(self) -> Result<Self, SetupError> {
        self.check().map(|()| self)
    }

    /// The same again, with an arena's starting places passed round.
    pub fn next_round(&self) -> Self {
        self.clone().rounds_later(1)
    }

    /// The same, with an arena's starting places passed round this many times.
    pub fn rounds_later(mut self, rounds: u32) -> Self {
        if let Self::Arena { round, .. } = &mut self {
            *round = round.wrapping_add(rounds);
        }
        self
    }
}
