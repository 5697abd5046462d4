//! A running game of any mode: its set-up, its clock, its turn queues and its replay.
//!
//! Time is handed in from outside, so nothing here reads a clock.

mod driver;
mod game;
mod live;
mod replay;
mod result;
mod setup;
#[cfg(test)]
mod tests;
mod track;
mod turns;

pub use driver::{Cue, Driver, Nobody};
pub use game::{Crew, Game};
pub use live::{Advance, Phase, Play};
pub use replay::{Playback, Replay, ReplayError};
pub use result::{Ending, GameResult};
pub use setup::{Mode, SeatsError, Setup};
pub use track::Track;
pub use turns::TurnQueue;
