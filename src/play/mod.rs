//! A running game of any mode: its clock, its turn queues and its replay.
//!
//! Time is handed in from outside, so nothing here reads a clock.

mod feats;
mod move_source;
mod real_time;
mod replay;
mod result;
#[cfg(test)]
mod tests;
mod track;
mod turns;

pub use feats::{Feat, FeatWatcher};
pub use move_source::{MoveSource, NextMoves, Nobody};
pub use real_time::{Advance, FLAT_OUT, Phase, Play};
pub use replay::{Playback, Replay, ReplayError};
pub use result::{Ending, GameResult};
pub use track::Track;
pub use turns::TurnQueue;
#[cfg(test)]
mod custom_tests;
#[cfg(test)]
mod daily_tests;
#[cfg(test)]
mod feat_tests;
#[cfg(test)]
mod twist_tests;
