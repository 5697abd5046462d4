//! Pixel Snake: the rules, bots, renderers and screens behind the `snake` binary.
//!
//! # Write your own bot
//!
//! A bot is a [`Pilot`](bots::Pilot): it sees the board, and gives a direction.
//!
//! ```
#![doc = include_str!("../examples/own_bot.rs")]
//! ```
//!
//! # Where things are
//!
//! The modules are layers, and each imports only from those above it.
//!
//! | module | has |
//! |---|---|
//! | [`grid`] | Squares, directions and sizes. |
//! | [`rules`] | The three engines, behind [`Rules`](rules::Rules). |
//! | [`bots`], [`scene`] | The built-in pilots; what there is to draw. |
//! | [`play`] | Any mode from a [`Setup`](play::Setup) and a seed, in real time or as a replay. |
//! | [`render`], [`store`], [`protocol`] | Frames, files and messages. |
//! | [`app`], `server`, `train` | The screens, with no window; rooms; training. |
//! | `desktop`, [`cli`] | The window, and the command line. |

pub mod app;
pub mod bots;
pub mod calendar;
pub mod cli;
#[cfg(feature = "desktop")]
pub mod desktop;
mod float;
pub mod grid;
pub mod play;
pub mod protocol;
pub mod render;
pub mod rules;
pub mod scene;
#[cfg(feature = "server")]
pub mod server;
#[cfg(feature = "server")]
mod signals;
pub mod store;
pub mod terminal;
pub mod timings;
#[cfg(feature = "train")]
pub mod train;

/// Property tests draw the same cases on every run.
#[cfg(test)]
fn seeded_cases(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1986),
        failure_persistence: None,
        ..proptest::test_runner::Config::with_cases(cases)
    }
}
