//! The built-in mazes, in the order that the campaign plays them.

use super::{Custom, CustomOptions, Occasion};
use crate::modes::Setup;
use crate::rules::Speed::{self, Fast, Normal, Slow};
use crate::rules::snake::{Maze, Twists};
use crate::scene::messages::capitalised;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, LazyLock};
use strum::VariantArray;

/// A built-in maze.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
    strum::VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Level {
    Pillars,
    Corners,
    Lanes,
    Gates,
    Diamond,
    Crossing,
    Rooms,
    Islands,
    Comb,
    Rings,
    Lattice,
    Citadel,
}

/// For each level: its picture, the score that clears it, and its speed.
const LEVELS: [(&str, u32, Speed); Level::VARIANTS.len()] = [
    (include_str!("../../../assets/mazes/pillars.txt"), 8, Slow),
    (include_str!("../../../assets/mazes/corners.txt"), 10, Slow),
    (include_str!("../../../assets/mazes/lanes.txt"), 12, Slow),
    (include_str!("../../../assets/mazes/gates.txt"), 14, Slow),
    (include_str!("../../../assets/mazes/diamond.txt"), 15, Normal),
    (include_str!("../../../assets/mazes/crossing.txt"), 18, Normal),
    (include_str!("../../../assets/mazes/rooms.txt"), 20, Normal),
    (include_str!("../../../assets/mazes/islands.txt"), 20, Normal),
    (include_str!("../../../assets/mazes/comb.txt"), 22, Normal),
    (include_str!("../../../assets/mazes/rings.txt"), 25, Normal),
    (include_str!("../../../assets/mazes/lattice.txt"), 25, Normal),
    (include_str!("../../../assets/mazes/citadel.txt"), 25, Fast),
];

impl Level {
    pub fn maze(self) -> Arc<Maze> {
        static MAZES: LazyLock<[Arc<Maze>; LEVELS.len()]> = LazyLock::new(|| {
            LEVELS.map(|(text, ..)| Arc::new(text.parse().expect("a test reads each")))
        });
        MAZES[self as usize].clone()
    }

    /// The level whose maze this is.
    pub fn of(maze: &Maze) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|level| *level.maze() == *maze)
    }

    /// The score that clears it.
    pub fn goal(self) -> u32 {
        LEVELS[self as usize].1
    }

    pub fn speed(self) -> Speed {
        LEVELS[self as usize].2
    }

    /// Its name, for a menu.
    pub fn title(self) -> String {
        capitalised(&self.to_string())
    }

    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// The one that clearing it opens.
    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self.number()).copied()
    }

    /// The game that the campaign plays in it.
    pub fn setup(self) -> Setup {
        Setup::Custom(self.game())
    }

    pub(super) fn game(self) -> Custom {
        let maze = self.maze();
        let speed = Some(self.speed());
        let options = CustomOptions { size: maze.size(), speed, ..CustomOptions::default() };
        Custom { options, maze: Some(maze), twists: Twists::NONE, occasion: Occasion::Level(self) }
    }
}
