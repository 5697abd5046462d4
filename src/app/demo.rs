//! The game that the title screen plays when it is left alone.

use super::GamePlan;
use crate::bots::{Bot, Effort};
use crate::play::{Crew, Setup};
use crate::rules::snake::Options;
use std::time::Duration;

pub const WAIT: Duration = Duration::from_secs(30);

/// At low effort, since nobody asked for it.
pub fn plan() -> GamePlan {
    let crew = Crew { effort: Effort::Low, ..Crew::new([Some(Bot::Perfect)]) };
    GamePlan {
        crew,
        ..GamePlan::alone(Setup::Classic { size: Options::STANDARD_SIZE, wrap: false })
    }
}
