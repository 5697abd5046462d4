//! Pixel Snake: the rules, bots, renderers and screens behind the `snake` binary.
//!
//! The modules are layers, and each imports only from those before it:
//! [`grid`], [`rules`], [`bots`] and [`scene`], [`play`], [`render`], [`protocol`] and [`store`],
//! [`app`] and `server`,
//! `desktop`, [`cli`].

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
