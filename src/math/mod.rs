//! Arithmetic that is not particular to the game.

pub(crate) mod float;
pub mod timings;
