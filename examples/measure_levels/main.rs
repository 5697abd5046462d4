//! How hard each level of the campaign is, by how often a clumsy player loses it.
//!
//! `cargo run --release --example measure_levels [FOLDER]` also writes the quickest win of each that it
//! finds to `FOLDER`, as `tests/pars` has them.

mod clumsy;
mod tries;

use anyhow::{Context, Result};
use pixel_snake::modes::Level;
use pixel_snake::store::replay_json;
use strum::VariantArray;

/// The levels were tuned on the player's first 1,000 seeds.
const TRIES: std::ops::Range<u64> = 1000..1400;

fn main() -> Result<()> {
    println!("level            lost  median steps   par  hard par  quickest  teacher");
    for &level in Level::VARIANTS {
        let setup = level.setup();
        let (lost, median) = tries::difficulty(&setup, level.seed(), TRIES);
        let quickest = tries::quickest(&setup, level.seed())
            .with_context(|| format!("nobody clears {level}"))?;
        let teacher = tries::by_teacher(&setup, level.seed()).result;
        let [par, hard_par] = level.pars();
        let name = format!("{} {level}", level.number());
        println!(
            "{name:<15} {:>4.0}% {median:>13} {par:>5} {hard_par:>9} {:>9}  {}",
            100.0 * lost,
            quickest.result.ticks,
            teacher.outcome
        );
        if let Some(folder) = std::env::args().nth(1) {
            std::fs::write(format!("{folder}/{level}.json"), replay_json::encode(&quickest)?)?;
        }
    }
    Ok(())
}
