//! The cheapest way on to the food from every square at every step, for a path that may cross
//! itself. It is close enough to the truth that a narrow beam finds good paths.

use super::shape::Shape;
use super::streets::{Spot, Streets};
use super::timeline::Timeline;
use crate::float::least;

pub const BARRED: f32 = 1e9;

#[derive(Default)]
pub struct Guide {
    spots: usize,
    /// A layer of spots for each step.
    costs: Vec<f32>,
}

impl Guide {
    /// `astray` is the charge for a step against a street, and may be [`BARRED`].
    pub fn build(
        &mut self,
        streets: &Streets,
        timeline: &Timeline,
        shape: &Shape,
        food: Spot,
        astray: f32,
        horizon: usize,
    ) {
        let (spots, stride) = (streets.spots(), streets.stride);
        let inner = stride + 1..spots - stride - 1;
        let opens_in_time = |spot: Spot| usize::from(timeline.free_at[spot]) <= horizon;
        let tolls: [Vec<f32>; 4] = std::array::from_fn(|way| {
            let toll = |from: Spot| {
                let (to, extra) =
                    (streets.around(from)[way], if streets.runs(from, way) { 0.0 } else { astray });
                let is_open = extra < BARRED && opens_in_time(from) && opens_in_time(to);
                if is_open { shape.toll(from, to) + extra } else { BARRED }
            };
            inner.clone().map(toll).collect()
        });

        self.spots = spots;
        self.costs.clear();
        self.costs.resize(spots * (horizon + 1), BARRED);
        // At the horizon, a path that has not arrived is charged for its distance and then some.
        for spot in inner.clone().filter(|&spot| opens_in_time(spot)) {
            let distance = (spot / stride).abs_diff(food / stride)
                + ((spot - 1) % stride).abs_diff((food - 1) % stride);
            self.costs[horizon * spots + spot] =
                if spot == food { 0.0 } else { (3 * distance + 2 * stride) as f32 };
        }
        for step in (1..horizon).rev() {
            let (layer, later) = self.costs[step * spots..].split_at_mut(spots);
            let count = inner.len();
            let [up, right, down, left] =
                streets.around(inner.start).map(|start| &later[start..][..count]);
            let [go_up, go_right, go_down, go_left] = tolls.each_ref().map(|tolls| &tolls[..count]);
            let (costs, opens) =
                (&mut layer[inner.start..][..count], &timeline.free_at[inner.start..][..count]);
            for at in 0..count {
                let best = least(
                    least(up[at] + go_up[at], down[at] + go_down[at]),
                    least(left[at] + go_left[at], right[at] + go_right[at]),
                );
                costs[at] = if opens[at] <= step as u16 { best } else { BARRED };
            }
            layer[food] = 0.0;
        }
    }

    #[inline]
    pub fn at(&self, step: usize, spot: Spot) -> f32 {
        self.costs[step * self.spots + spot]
    }
}
