use super::maze::{Maze, Place};
use super::{Objective, Twist, Twists, twists};
use crate::grid::{Direction, Size, Square};
use crate::rules::Speed;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;

/// Everything that differs between Snake modes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub size: Size,
    pub wrap: bool,
    pub pace: Pace,
    /// Whether every fifth food brings a bonus.
    pub bonus: bool,
    /// How many there are for every two living snakes, or for one.
    pub foods: u8,
    /// Whether a crash only stops a lone snake.
    pub peaceful: bool,
    /// Of the board's size.
    pub maze: Option<Arc<Maze>>,
    /// What ends it with a win for the first seat, besides filling the board.
    pub goal: Option<Objective>,
    pub arena: Option<Arena>,
    pub twists: Twists,
    /// Whether it is a game of Rush, which is for one snake on the standard board.
    pub rush: bool,
    pub edition: Edition,
}

/// The rules as they stood when a game was played. A replay keeps to its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edition {
    /// That of a replay that names none. Food and the bonus fall on any empty square.
    #[default]
    First,
    /// They fall only where they can be eaten, in time, and survived.
    Second,
}

impl Edition {
    pub const LATEST: Self = Self::Second;

    pub fn is_first(&self) -> bool {
        *self == Self::First
    }
}

/// What makes a game an arena.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena {
    /// From 1 to 8, and no more than the board has columns.
    pub snakes: usize,
    /// From 0. The starting places pass round with it.
    pub round: u32,
}

impl Options {
    pub const STANDARD_SIZE: Size = Size::new(20, 20);

    pub const ARENA_SIZE: Size = Size::new(27, 18);

    /// One snake and one food, speeding up every five points.
    pub fn classic(size: Size, wrap: bool) -> Self {
        Self {
            size,
            wrap,
            pace: Pace::Ramp { start_ms: 170, points_per_gear: 5 },
            bonus: false,
            foods: 1,
            peaceful: false,
            maze: None,
            goal: None,
            arena: None,
            twists: Twists::NONE,
            rush: false,
            edition: Edition::LATEST,
        }
    }

    /// Classic with wrap and the bonus, speeding up on every point.
    pub fn arcade(size: Size) -> Self {
        let pace = Pace::Ramp { start_ms: 150, points_per_gear: 1 };
        Self { pace, bonus: true, ..Self::classic(size, true) }
    }

    /// Several snakes, at a fixed speed.
    pub fn arena(size: Size, speed: Speed, arena: Arena) -> Self {
        Self { pace: Pace::fixed(speed), arena: Some(arena), ..Self::classic(size, false) }
    }

    pub fn rush() -> Self {
        Self { rush: true, ..Self::classic(Self::STANDARD_SIZE, false) }
    }

    /// Where a step leads, or `None` into a wall.
    #[inline(always)]
    pub fn step(&self, from: Square, direction: Direction) -> Option<Square> {
        super::step(self.size, self.maze.as_deref(), self.wrap, from, direction)
    }

    /// Where each seat starts, unless a maze leaves no room for them all.
    pub fn places(&self) -> Option<Vec<Place>> {
        if self.twists.has(Twist::Mirror) {
            return twists::mirror::places(self);
        }
        match (self.arena, self.maze.as_deref()) {
            (Some(arena), maze) => super::arena::places(self.size, maze, arena),
            (None, Some(maze)) if matches!(self.goal, Some(Objective::Race { .. })) => {
                let (head, heading) = maze.start();
                Some(vec![maze.start(), (self.size.opposite(head), heading.opposite())])
            }
            (None, Some(maze)) => Some(vec![maze.start()]),
            (None, None) => Some(vec![(self.size.middle(), Direction::Right)]),
        }
    }
}

/// How the wait between ticks follows the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Fixed { ms: u32 },
    Ramp { start_ms: u32, points_per_gear: u32 },
}

impl Pace {
    const GEAR_MS: u32 = 10;
    const FASTEST_MS: u32 = 70;

    /// The pace of an arena, or of a custom game with a speed.
    pub fn fixed(speed: Speed) -> Self {
        Self::Fixed { ms: [180, 120, 80][speed as usize] }
    }

    /// The wait between ticks at this score.
    pub fn interval(self, score: u32) -> Duration {
        let ms = match self {
            Self::Fixed { ms } => ms,
            Self::Ramp { start_ms, points_per_gear } => start_ms
                .saturating_sub(Self::GEAR_MS * (score / points_per_gear))
                .max(Self::FASTEST_MS),
        };
        Duration::from_millis(ms.into())
    }
}
