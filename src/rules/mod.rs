//! The rules of play: pure and deterministic, so that a seed and the moves fix a whole game.

mod event;
mod item;
mod picture;
mod rng;
pub mod snake;
mod speed;
pub mod territory;

pub use event::{Cause, Death, Event};
pub use item::{Item, ItemKind, Timer};
pub use rng::Rng;
pub use speed::Speed;

use crate::grid::Direction;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A player's place in a game, from 0.
pub type Seat = usize;

pub const MAX_SEATS: usize = 8;

/// The longest game: twice what the slowest sure way needs to fill the largest board, at its unluckiest.
pub const MAX_TICKS: u32 = 100_000_000;

/// What every seat asks for on one tick. `None` is straight on.
///
/// Keys, pads, bots and replays all come down to this.
pub type Moves = [Option<Direction>; MAX_SEATS];

/// No seat steers.
pub const STRAIGHT_ON: Moves = [None; MAX_SEATS];

/// How the rules ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Won(Seat),
    Lost,
    Draw,
}

/// What comes before the first step, and after a pause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    WaitForPress,
    Countdown,
}

/// A spell in which play stands still, so that the player can take in what just happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub time: Duration,
    pub skippable: bool,
}

/// A game in progress.
pub trait Rules: Send + 'static {
    /// All that a player can see. The generator is not in it, so bots cannot know the future.
    type Board
    where
        Self: Sized;

    /// What a player can see now.
    fn board(&self) -> &Self::Board
    where
        Self: Sized;

    /// Plays one tick, adding what happened to `events`. Does nothing once there is an outcome.
    fn step(&mut self, moves: &Moves, events: &mut Vec<Event>);

    /// The number of the last tick played.
    fn tick(&self) -> u32;

    /// How far the game has got, in a measure that is fair between two runs that race.
    fn race_progress(&self) -> u32 {
        self.tick()
    }

    /// The wait before the next tick.
    fn interval(&self) -> Duration;

    /// What a person gets before the first step.
    fn opening(&self) -> Opening;

    /// The hold that the last tick calls for.
    fn hold(&self) -> Option<Hold> {
        None
    }

    /// `None` while the game goes on.
    fn outcome(&self) -> Option<Outcome>;

    /// How many play, the dead included.
    fn seats(&self) -> usize;

    /// Points, or in a duel squares of land.
    fn score(&self, seat: Seat) -> u32;

    /// The direction last travelled, or `None` for a dead snake.
    fn heading(&self, seat: Seat) -> Option<Direction>;

    /// Where it will try to go if nobody steers. Only a snake that stands still has one that is
    /// not its heading.
    fn course(&self, seat: Seat) -> Option<Direction> {
        self.heading(seat)
    }

    /// Whether it stands still for a moment, and will leave by whichever way was asked for last.
    fn is_choosing_a_way(&self, _seat: Seat) -> bool {
        false
    }

    /// Whether the rules would take this move on the next tick.
    fn allows(&self, seat: Seat, direction: Direction) -> bool {
        self.heading(seat).is_some_and(|heading| direction != heading.opposite())
            || self.is_choosing_a_way(seat)
    }
}
