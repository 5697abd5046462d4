//! What the shape of a snake is worth, in steps, as the board fills.

use crate::grid::Size;

pub const TERMS: usize = 15;
pub const STAGES: usize = 6;

/// A row of terms for an empty board, a fifth full, two fifths and so on. `Weights::new` names
/// them. They are for 20x20, and `examples/tune_autopilot.rs` chose them.
pub type WeightTable = [[f32; TERMS]; STAGES];

#[rustfmt::skip]
pub const TUNED: WeightTable = [
    [0.030, 0.038, 0.047, 0.571, 0.334, 0.240, 0.175, 0.032, 0.094, 1.257, 0.046, 0.435, 0.217, 0.514, 0.338],
    [0.040, 0.159, 0.161, 1.362, 0.212, 0.933, 0.454, 0.099, 0.329, 0.897, 0.244, 0.568, 0.235, 0.532, 0.309],
    [0.063, 0.349, 0.392, 1.034, 1.121, 1.597, 1.596, 5.858, 1.148, 0.710, 0.573, 0.360, 0.408, 0.649, 0.180],
    [0.099, 0.857, 0.458, 0.795, 7.288, 1.498, 1.906, 3.819, 1.080, 0.529, 1.088, 0.542, 0.374, 0.596, 0.174],
    [0.109, 0.324, 1.632, 0.435, 115.105, 2.727, 2.775, 9.130, 1.307, 0.120, 1.913, 0.362, 0.566, 0.206, 0.186],
    [0.126, 0.385, 0.390, 0.869, 40.335, 2.683, 1.230, 41.429, 1.419, 0.605, 2.353, 0.569, 0.453, 0.788, 0.166],
];

/// For streets that cross all four edges. With no wall to close it against, a region is seldom shut for long.
pub fn without_walls(table: WeightTable) -> WeightTable {
    const FACTORS: [f32; TERMS] =
        [1.0, 1.0, 1.0, 1.0, 0.15, 0.5, 0.5, 0.4, 1.3, 1.3, 1.0, 1.0, 1.0, 1.0, 1.0];
    table.map(|row| std::array::from_fn(|term| row[term] * FACTORS[term]))
}

#[derive(Clone, Copy)]
pub struct Weights {
    /// The reward for two squares of body that touch.
    pub contact: Lasting,
    /// How much a touch of the wall counts, against one of the body.
    pub wall: f32,
    /// The charge for each separate region of free squares.
    pub region: Lasting,
    /// The further charge for each that there is now.
    pub region_now: f32,
    /// The charge for a step against a street.
    pub astray: f32,
    /// The charge for each step of the mean way to the next food: by streets, and by any way.
    pub street_reach: f32,
    pub free_reach: f32,
    /// The contacts that the tail loses on a step, which the search cannot see as it goes.
    pub wear: f32,
    /// The least that the guide may charge for a step, or it would gain by going in circles.
    pub least_toll: f32,
    /// How much of a region's charge is waived for the first touch of the wall, which cuts nothing off.
    pub anchor: f32,
}

/// A value that grows with how long a feature of the board will last.
#[derive(Clone, Copy)]
pub struct Lasting {
    /// For being there at all, over the first part of a body's length, and over the rest.
    parts: [f32; 3],
    knee: f32,
}

impl Lasting {
    /// For a feature that lasts this share of the snake's length.
    #[inline]
    pub fn of(self, share: f32) -> f32 {
        let [present, early, late] = self.parts;
        let value = present
            + early / self.knee * share.min(self.knee)
            + late / (1.0 - self.knee) * (share.min(1.0) - self.knee).max(0.0);
        if share > 0.0 { value } else { 0.0 }
    }
}

impl Weights {
    /// For a pilot that follows the guide with no search. It must mind regions more, since it cannot
    /// see those that its own path will close, and it keeps off the streets for longer.
    pub fn unsearched(size: Size, length: usize) -> Self {
        const ASTRAY: [f32; STAGES] = [0.0, 0.0, 20.0, 20.0, 40.0, 80.0];
        let mut table = TUNED;
        for (row, astray) in table.iter_mut().zip(ASTRAY) {
            let [
                touch,
                touch_early,
                touch_late,
                _,
                _,
                region_early,
                region_late,
                charge,
                _,
                _,
                wear,
                ..,
            ] = row;
            for term in [touch, touch_early, touch_late, wear] {
                *term *= 1.5;
            }
            for term in [region_early, region_late] {
                *term *= 3.0;
            }
            *charge = astray;
        }
        // A short snake that hugs the wall only makes its way longer.
        table[0][3] = 0.0;
        Self::new(&table, size, length)
    }

    pub fn new(table: &WeightTable, size: Size, length: usize) -> Self {
        let stage = length as f32 / size.area() as f32 * (STAGES - 1) as f32;
        let before = (stage as usize).min(STAGES - 2);
        let row: [f32; TERMS] = std::array::from_fn(|term| {
            table[before][term]
                + (table[before + 1][term] - table[before][term]) * (stage - before as f32)
        });
        let [
            touch,
            touch_early,
            touch_late,
            wall,
            region_now,
            region_early,
            region_late,
            astray,
            ..,
        ] = row;
        let [.., street_reach, free_reach, wear, touch_knee, region_knee, least_toll, anchor] = row;
        // A detour costs more on a bigger board.
        let side = (size.area() as f32).sqrt() / 20.0;
        let touch_scale = side.sqrt();
        let region_scale = side * side.sqrt();
        let lasting = |parts: [f32; 3], scale: f32, knee: f32| Lasting {
            parts: parts.map(|part| part * scale),
            knee: knee.min(0.9),
        };
        Self {
            contact: lasting([touch, touch_early, touch_late], touch_scale, touch_knee),
            wall,
            region: lasting([0.0, region_early, region_late], region_scale, region_knee),
            region_now: region_now * region_scale,
            astray,
            street_reach,
            free_reach,
            wear: wear * touch_scale,
            least_toll,
            anchor,
        }
    }
}
