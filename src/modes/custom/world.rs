use super::Level;
use crate::scene::Scenery;
use strum::VariantArray;

/// A run of the campaign's levels, with a look of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct World {
    pub name: &'static str,
    pub scenery: Scenery,
    /// Few enough that one star a level will do, with two levels left out.
    pub stars_to_open: u32,
    first: Level,
    last: Level,
}

impl World {
    pub const ALL: [Self; 5] = [
        Self::new("The Brickyard", Scenery::Bricks, 0, Level::Pillars, Level::Citadel),
        Self::new("The Garden", Scenery::Garden, 10, Level::Orchard, Level::Picnic),
        Self::new("The Dunes", Scenery::Dunes, 17, Level::Oasis, Level::Sphinx),
        Self::new("The Glacier", Scenery::Glacier, 24, Level::Rink, Level::Yeti),
        Self::new("The Volcano", Scenery::Volcano, 31, Level::Ashfall, Level::Dragon),
    ];

    const fn new(
        name: &'static str,
        scenery: Scenery,
        stars_to_open: u32,
        first: Level,
        last: Level,
    ) -> Self {
        Self { name, scenery, stars_to_open, first, last }
    }

    pub fn levels(self) -> &'static [Level] {
        &Level::VARIANTS[self.first as usize..=self.last as usize]
    }
}
