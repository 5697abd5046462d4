//! Territory: leave your land, lay a trail, and come home to capture what it encloses.

pub mod duel;
pub(crate) mod picture;
pub mod solo;
#[cfg(test)]
mod tests;
mod walker;

pub use walker::Walker;

use super::Speed;
use std::time::Duration;

/// The wait between ticks, in Duel and Solo.
pub fn interval(speed: Speed) -> Duration {
    Duration::from_millis(match speed {
        Speed::Slow => 400,
        Speed::Normal => 280,
        Speed::Fast => 180,
    })
}
