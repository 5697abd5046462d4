//! One game for each day. Friends' replays are checked against it, so what an edition deals can never change.

use super::{Custom, CustomOptions, Level, Occasion};
use crate::grid::Size;
use crate::modes::Setup;
use crate::rules::snake::{Edition, Twist, Twists};
use crate::rules::{Rng, Speed};
use crate::scene::Scenery;
use jiff::civil::Date;
use strum::VariantArray;

/// The twists that it draws on, however many there come to be, each with how it scales the medals, in percent.
const TWISTS: [(Twist, u32); 10] = [
    (Twist::Poison, 80),
    (Twist::Rubble, 75),
    (Twist::Warp, 135),
    (Twist::Runaway, 85),
    (Twist::Flip, 100),
    (Twist::Keys, 70),
    (Twist::Shed, 90),
    (Twist::Mirror, 85),
    (Twist::Dark, 90),
    (Twist::PowerUps, 115),
];
/// From Monday. The week gets harder, as a crossword's does.
const TWISTS_BY_WEEKDAY: [usize; 7] = [1, 1, 2, 2, 2, 3, 2];
/// The score for silver with no twist in each of [`Level::MAZES`], and then with no maze.
/// With the percentages, it fits three quarters of the median of the campaign's model of a person.
const SILVER: [u32; 13] = [35, 31, 25, 38, 22, 25, 24, 26, 23, 17, 18, 17, 32];

/// However hard the mix.
const LEAST_SILVER: u32 = 10;

/// A prize for a daily score.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::VariantArray,
)]
pub enum Medal {
    Bronze,
    Silver,
    Gold,
}

/// The date's digits, such as 20270102.
pub fn seed(day: Date) -> u64 {
    let [year, month, day] = [day.year(), day.month().into(), day.day().into()]
        .map(|part| u64::from(part.unsigned_abs()));
    year * 10_000 + month * 100 + day
}

/// The game of a day.
pub fn setup(day: Date) -> Setup {
    Setup::Custom(game(day, Edition::LATEST))
}

/// The score for each of the day's medals.
pub fn medal_scores(day: Date) -> [(Medal, u32); 3] {
    let game = game(day, Edition::LATEST);
    let maze = game.maze.as_deref().and_then(Level::of);
    let mut hundredths = 100 * SILVER[maze.map_or(Level::MAZES.len(), |level| level as usize)];
    for (_, percent) in TWISTS.into_iter().filter(|&(twist, _)| game.twists.has(twist)) {
        hundredths = hundredths * percent / 100;
    }
    for (has, percent) in
        [(game.options.bonus, 120), (game.options.wrap, 150), (game.options.foods > 1, 120)]
    {
        hundredths = hundredths * if has { percent } else { 100 } / 100;
    }
    [(Medal::Bronze, 45), (Medal::Silver, 100), (Medal::Gold, 170)]
        .map(|(medal, percent)| (medal, hundredths.max(100 * LEAST_SILVER) * percent / 10_000))
}

pub fn medal_for(day: Date, score: u32) -> Option<Medal> {
    medal_scores(day).into_iter().rev().find(|&(_, needed)| score >= needed).map(|(medal, _)| medal)
}

pub(super) fn scenery(day: Date) -> Scenery {
    Scenery::VARIANTS[day.day_of_year() as usize % Scenery::VARIANTS.len()]
}

/// What an edition of the rules deals on a day.
pub fn game(day: Date, edition: Edition) -> Custom {
    let mut rng = Rng::new(!seed(day));
    let (maze, options, twists) = match edition {
        Edition::First => {
            let level = Level::MAZES[rng.below(Level::MAZES.len())];
            (Some(level), deal_options(&mut rng, [1, 1, 2, 3, 5]), Twists::NONE)
        }
        Edition::Second => {
            // A quarter of the days have no maze.
            let level = Level::MAZES.get(rng.below(16)).copied();
            (level, deal_options(&mut rng, [1, 1, 1, 2, 3]), deal_twists(&mut rng, day, level))
        }
    };
    let maze = maze.map(Level::maze);
    let size = maze.as_ref().map_or(Size::new(20, 16), |maze| maze.size());
    Custom {
        options: CustomOptions { size, ..options },
        maze,
        twists,
        goal: None,
        edition,
        occasion: Occasion::Daily(day),
    }
}

fn deal_options(rng: &mut Rng, foods: [u8; 5]) -> CustomOptions {
    CustomOptions {
        speed: [None, None, Some(Speed::Normal)][rng.below(3)],
        wrap: rng.below(3) == 0,
        foods: foods[rng.below(5)],
        bonus: rng.below(2) == 0,
        ..CustomOptions::default()
    }
}

fn deal_twists(rng: &mut Rng, day: Date, maze: Option<Level>) -> Twists {
    let mut pack: Vec<Twist> = TWISTS.iter().map(|&(twist, _)| twist).collect();
    // Not every maze looks the same upside down.
    pack.retain(|&twist| twist != Twist::Mirror || maze.is_none());
    let count = TWISTS_BY_WEEKDAY[day.weekday().to_monday_zero_offset() as usize];
    (0..count).map(|_| pack.remove(rng.below(pack.len()))).collect()
}
