//! How well a snake is laid: close against body that will stay, with the free squares in one piece.
//!
//! Regions are counted with the Euler characteristic, free squares less free edges plus free 2x2
//! blocks. That is a sum of local terms, so one more square of body changes it in O(1). Each term
//! is weighted by how long it lasts, which counts regions at every time to come in a single pass.

use super::streets::{Spot, Streets};
use super::timeline::{NEVER, Timeline};
use super::weights::Weights;
use crate::math::float::{least, most};
use std::ops::Range;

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
        let worth = |&opens: &u16| worth(weights, timeline, opens, steps);
        let (contact, barrier) = timeline.free_at.iter().map(worth).unzip();
        let fresh = (weights.contact.of(1.0), weights.region.of(1.0));
        let anchored = timeline.body.iter().find(|&&spot| streets.is_by_wall(spot));
        let anchorage = weights.anchor
            * (fresh.1 - anchored.map_or(0.0, |&spot| worth(&timeline.free_at[spot]).1));
        Self { streets, weights, contact, barrier, fresh, anchorage }
    }

    /// The cost of a step to `spot`. `is_path` says which of its neighbours the path has laid.
    #[inline]
    pub fn step_cost(&self, spot: Spot, is_path: impl Fn(Spot) -> bool) -> f32 {
        let worth = |spot: Spot| {
            if is_path(spot) { self.fresh } else { (self.contact[spot], self.barrier[spot]) }
        };
        step_cost(self.weights, self.streets.ring(spot).map(|spots| spots.map(worth)), self.fresh)
    }

    /// The cost of entering each of `spots` by a step `way`, knowing nothing of the path before it.
    #[inline(always)]
    pub fn tolls(&self, spots: Range<Spot>, way: usize) -> Vec<f32> {
        let count = spots.len();
        let ring = self.streets.ring_in_array(spots.start);
        let [contact, barrier] = [&self.contact, &self.barrier]
            .map(|worths| ring.map(|starts| starts.map(|start| &worths[start..][..count])));
        let mut tolls = vec![0.0; count];
        for (at, toll) in tolls.iter_mut().enumerate() {
            let mut ring = [[self.fresh; 4]; 2];
            for side in 0..4 {
                if side != (way + 2) % 4 {
                    ring[0][side] = (contact[0][side][at], barrier[0][side][at]);
                }
                ring[1][side].1 = barrier[1][side][at];
            }
            *toll = most(step_cost(self.weights, ring, self.fresh), self.weights.least_toll);
        }
        tolls
    }

    /// The cost of a step that touches nothing.
    pub fn open_toll(&self) -> f32 {
        1.0 + self.weights.wear
    }

    /// The cost of the whole board, give or take a constant.
    pub fn total(&self) -> f32 {
        const LANES: usize = 8;
        let stride = self.streets.stride;
        let count = self.contact.len() - self.streets.stride - 1;
        let [contact, contact_right, contact_down] =
            [0, 1, stride].map(|by| &self.contact[by..][..count]);
        let [here, right, down, across] =
            [0, 1, stride, stride + 1].map(|by| &self.barrier[by..][..count]);
        let counts = &self.streets.seams.counts[..count];
        let cost = |at: usize| {
            let row = most(here[at], right[at]);
            let column = most(here[at], down[at]);
            let regions = row + column - here[at] - most(row, most(down[at], across[at]));
            let contacts =
                [contact_right[at], contact_down[at]].map(|other| least(contact[at], other));
            (regions - contacts[0] - contacts[1]) * f32::from(counts[at])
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

/// What a spot that `opens` then is worth in `steps`: as a contact, and as a barrier between regions.
#[inline(always)]
pub fn worth(weights: &Weights, timeline: &Timeline, opens: u16, steps: u16) -> (f32, f32) {
    let share = f32::from(opens.saturating_sub(steps)) * (1.0 / timeline.body.len() as f32);
    let wall = if opens == NEVER { weights.wall } else { 1.0 };
    (weights.contact.of(share) * wall, weights.region.of(share))
}

/// The cost of a step to a spot, from the [`worth`] of its ring and of the square just `left`.
#[inline(always)]
pub fn step_cost(
    weights: &Weights,
    [sides, corners]: [[(f32, f32); 4]; 2],
    left: (f32, f32),
) -> f32 {
    // The square just left is no contact.
    let mut contacts = -left.0;
    let mut regions = -left.1;
    for side in 0..4 {
        contacts += sides[side].0;
        regions +=
            most(most(sides[side].1, corners[side].1), sides[(side + 1) % 4].1) - sides[side].1;
    }
    1.0 + weights.wear + regions - contacts
}

/// How many more regions there are once `spot` is blocked.
#[inline]
pub fn regions_made(streets: &Streets, spot: Spot, is_blocked: impl Fn(Spot) -> bool) -> i32 {
    let [sides, corners] = streets.ring(spot).map(|spots| spots.map(&is_blocked));
    // Each run of free squares round it ends at a free side that is followed by something blocked.
    (0..4)
        .map(|side| i32::from(!sides[side] & (corners[side] | sides[(side + 1) % 4])))
        .sum::<i32>()
        - 1
}

/// The regions of free squares, give or take a constant.
pub fn regions(streets: &Streets, timeline: &Timeline) -> i32 {
    let stride = streets.stride;
    let count = streets.spots() - streets.stride - 1;
    let [here, right, down, across] =
        [0, 1, stride, stride + 1].map(|by| &timeline.free_at[by..][..count]);
    let counts = &streets.seams.counts[..count];
    let term = |at: usize| {
        let [here, right, down, across] =
            [here[at], right[at], down[at], across[at]].map(|opens| i16::from(opens == 0));
        (here - (here & right) - (here & down) + (here & right & down & across))
            * i16::from(counts[at])
    };
    (0..count).map(term).sum::<i16>().into()
}
