//! A running game of any mode: its set-up, its clock, its turn queues and its replay.
//!
//! Time is handed in from outside, so nothing here reads a clock.

mod campaign;
mod custom;
#[cfg(test)]
mod custom_tests;
pub mod daily;
mod driver;
mod game;
mod live;
mod mode;
mod record;
mod replay;
mod result;
mod setup;
#[cfg(test)]
mod tests;
mod track;
mod turns;

pub use campaign::Level;
pub use custom::Custom;
pub use driver::{Cue, Driver, Nobody};
pub use game::{Crew, Game};
pub use live::{Advance, Phase, Play};
pub use mode::Mode;
pub use record::maze_name;
pub use replay::{Playback, Replay, ReplayError};
pub use result::{Ending, GameResult};
pub use setup::{Setup, SetupError};
pub use track::Track;
pub use turns::TurnQueue;
