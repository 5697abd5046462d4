//! One game for each UTC day. Friends' replays are checked against this, so it can never change.

use super::{Custom, CustomOptions, Level, Occasion};
use crate::modes::Setup;
use crate::rules::snake::Twists;
use crate::rules::{Rng, Speed};
use jiff::civil::Date;
use strum::VariantArray;

/// The mazes that it draws on, however many there come to be.
const MAZES: usize = 12;

/// The date's digits, such as 20270102.
pub fn seed(day: Date) -> u64 {
    let [year, month, day] = [day.year(), day.month().into(), day.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    year * 10_000 + month * 100 + day
}

/// The game of a day.
pub fn setup(day: Date) -> Setup {
    let mut rng = Rng::new(!seed(day));
    let maze = Level::VARIANTS[rng.below(MAZES)].maze();
    let options = CustomOptions {
        size: maze.size(),
        speed: [None, None, Some(Speed::Normal)][rng.below(3)],
        wrap: rng.below(3) == 0,
        foods: [1, 1, 2, 3, 5][rng.below(5)],
        bonus: rng.below(2) == 0,
        peaceful: false,
    };
    Setup::Custom(Custom {
        options,
        maze: Some(maze),
        twists: Twists::NONE,
        occasion: Occasion::Daily(day),
    })
}
