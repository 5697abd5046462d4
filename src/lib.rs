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
//! | [`grid`], [`math`] | Squares, directions and sizes; timings. |
//! | [`rules`] | The three engines, behind [`Rules`](rules::Rules). |
//! | [`bots`], [`scene`] | The built-in pilots; what there is to draw. |
//! | [`game`] | Any engine and its bots, as one type. |
//! | [`modes`] | What each mode declares. A [`Setup`](modes::Setup) and a seed start a game. |
//! | [`play`] | A game in real time, or as a replay. |
//! | [`render`], [`store`], [`protocol`] | Frames, the save, and what rooms say. |
//! | [`app`] | The screens, with no window. |
//! | [`os`], [`disk`] | The first to touch the machine: its date and terminal; its files. |
//! | `server`, `train` | Rooms; training. |
//! | `desktop`, `browser`, [`cli`] | The window, the web page, and the command line. |

// The browser's build is made for size, but for the few functions that touch every pixel.
#![cfg_attr(target_family = "wasm", feature(optimize_attribute))]

pub mod app;
pub mod bots;
#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
#[cfg(feature = "desktop")]
pub mod desktop;
#[cfg(not(target_family = "wasm"))]
pub mod disk;
pub mod game;
pub mod grid;
pub mod math;
pub mod modes;
#[cfg(not(target_family = "wasm"))]
pub mod os;
pub mod play;
pub mod protocol;
pub mod render;
pub mod rules;
pub mod scene;
#[cfg(feature = "server")]
pub mod server;
pub mod store;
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
