//! How well a snake is laid: close against body that will stay, with the free squares in one piece.
//!
//! Regions are counted with the Euler characteristic, free squares less free edges plus free 2x2
//! blocks. That is a sum of local terms, so one more square of body changes it in O(1). Each term
//! is weighted by how long it lasts, which counts regions at every time to come in a single pass.

use super::streets::{Spot, Streets};
use super::timeline::{NEVER, Timeline};
use super::weights::Weights;
use crate::float::{least, most};

pub struct Shape<'a> {
    streets: &'a Streets,
    weights: &'a Weights,
    /// What each spot is worth to a neighbour, as a contact and as a barrier between regions.
    contact: Vec<f32>,
    barrier: Vec<f32>,
    /// The same for a square of the path being laid.
    fresh: (f32, f32),
    /// What the path saves on its first touch of the wall.
    pub anchorage: f32,
}

impl<'a> Shape<'a> {
    /// The board as it will be in `steps`.
    pub fn new(
        streets: &'a Streets,
        weights: &'a Weights,
        timeline: &Timeline,
        steps: u16,
    ) -> Self {
        let per_step = 1.0 / timeline.body.len() as f32;
        let share = |&opens: &u16| f32::from(opens.saturating_sub(steps)) * per_step;
        let contact = timeline.free_at.iter().map(|opens| {
            weights.contact.of(share(opens)) * if *opens == NEVER { weights.wall } else { 1.0 }
        });
        let barrier = timeline.free_at.iter().map(|opens| weights.region.of(share(opens)));
        let fresh = (weights.contact.of(1.0), weights.region.of(1.0));
        let anchored = timeline.body.iter().find(|&&spot| streets.is_by_wall(spot));
        let anchorage = weights.anchor
            * (fresh.1
                - anchored.map_or(0.0, |&spot| weights.region.of(share(&timeline.free_at[spot]))));
        Self {
            streets,
            weights,
            contact: contact.collect(),
            barrier: barrier.collect(),
            fresh,
            anchorage,
        }
    }

    /// The cost of a step to `spot`. `is_path` says which of its neighbours the path has laid.
    #[inline]
    pub fn step_cost(&self, spot: Spot, is_path: impl Fn(Spot) -> bool) -> f32 {
        let [up, right, down, left] = self.streets.around(spot);
        let worth = |spot: Spot| {
            if is_path(spot) { self.fresh } else { (self.contact[spot], self.barrier[spot]) }
        };
        let (sides, corners) =
            ([up, right, down, left].map(worth), [up + 1, down + 1, down - 1, up - 1].map(worth));
        // The square just left is no contact.
        let (mut contacts, mut regions) = (-self.fresh.0, -self.fresh.1);
        for side in 0..4 {
            contacts += sides[side].0;
            regions +=
                most(most(sides[side].1, corners[side].1), sides[(side + 1) % 4].1) - sides[side].1;
        }
        1.0 + self.weights.wear + regions - contacts
    }

    /// The cost of a step that knows nothing of the path before it.
    #[inline]
    pub fn toll(&self, from: Spot, to: Spot) -> f32 {
        most(self.step_cost(to, |spot| spot == from), self.weights.least_toll)
    }

    /// The cost of the whole board, give or take a constant.
    pub fn total(&self) -> f32 {
        const LANES: usize = 8;
        let (stride, count) = (self.streets.stride, self.contact.len() - self.streets.stride - 1);
        let [contact, contact_right, contact_down] =
            [0, 1, stride].map(|by| &self.contact[by..][..count]);
        let [here, right, down, across] =
            [0, 1, stride, stride + 1].map(|by| &self.barrier[by..][..count]);
        let cost = |at: usize| {
            let (row, column) = (most(here[at], right[at]), most(here[at], down[at]));
            let regions = row + column - here[at] - most(row, most(down[at], across[at]));
            regions - least(contact[at], contact_right[at]) - least(contact[at], contact_down[at])
        };
        // Separate sums let the compiler use vector instructions.
        let costs: Vec<f32> = (0..count).map(cost).collect();
        let (blocks, rest) = costs.as_chunks::<LANES>();
        let sums = blocks
            .iter()
            .fold([0.0; LANES], |sums, block| std::array::from_fn(|lane| sums[lane] + block[lane]));
        sums.iter().chain(rest).sum::<f32>() + self.anchorage
    }
}

/// How many more regions there are once `spot` is blocked.
#[inline]
pub fn regions_made(streets: &Streets, spot: Spot, is_blocked: impl Fn(Spot) -> bool) -> i32 {
    let [up, right, down, left] = streets.around(spot);
    let (sides, corners) = (
        [up, right, down, left].map(&is_blocked),
        [up + 1, down + 1, down - 1, up - 1].map(&is_blocked),
    );
    // Each run of free squares round it ends at a free side that is followed by something blocked.
    (0..4)
        .map(|side| i32::from(!sides[side] & (corners[side] | sides[(side + 1) % 4])))
        .sum::<i32>()
        - 1
}

/// The regions of free squares, give or take a constant.
pub fn regions(streets: &Streets, timeline: &Timeline) -> i32 {
    let (stride, count) = (streets.stride, streets.spots() - streets.stride - 1);
    let [here, right, down, across] =
        [0, 1, stride, stride + 1].map(|by| &timeline.free_at[by..][..count]);
    let term = |at: usize| {
        let [here, right, down, across] =
            [here[at], right[at], down[at], across[at]].map(|opens| i16::from(opens == 0));
        here - (here & right) - (here & down) + (here & right & down & across)
    };
    (0..count).map(term).sum::<i16>().into()
}
