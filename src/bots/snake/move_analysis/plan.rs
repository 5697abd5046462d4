//! The cost of every way to the food, worked out once and read on each move until it goes stale.

use crate::bots::snake::route::guide::{self, BARRED, Guide, PathRequest};
use crate::bots::snake::route::shape::{self, Shape};
use crate::bots::snake::route::streets::{Spot, Streets};
use crate::bots::snake::route::timeline::Timeline;
use crate::bots::snake::route::weights::Weights;
use crate::math::float::most;
use crate::rules::Rng;

/// The most that a square's square_cost is jolted by, in steps, once the snake is starving.
const JOLT: usize = 12;
/// The ticks, beyond two lengths of the body, that it may go without getting nearer to food.
const PATIENCE: usize = 20;

pub struct Plan {
    made_at: u32,
    /// The fewest steps to food when it was made, and the most that it looks ahead.
    earliest: u16,
    horizon: usize,
    weights: Weights,
    square_costs: Vec<f32>,
    guide: Guide,
    /// The nearest that the snake has been to food since it last ate, in steps, and the tick.
    closest: (u16, u32),
}

impl Plan {
    pub fn new(
        streets: &Streets,
        timeline: &Timeline,
        foods: &[Spot],
        (tick, hunger): (u32, u32),
        old: Option<Self>,
    ) -> Self {
        let weights = Weights::unsearched(streets.size, timeline.body.len());
        let arrivals = timeline.arrivals(streets, false);
        let nearest = foods.iter().copied().min_by_key(|&food| arrivals[food]);
        let nearest = nearest.unwrap_or(timeline.body[0]);
        let earliest = arrivals[nearest].min(guide::MAX_HORIZON);
        let horizon = guide::horizon(streets, timeline, earliest);

        let mut square_costs = square_costs(streets, timeline.body.len());
        let before = old.as_ref().filter(|_| hunger > 0).map(|old| old.closest);
        let closest = (arrivals[nearest], tick).min(before.unwrap_or((u16::MAX, tick)));
        // In a maze the way may be long, so hunger alone says nothing.
        let is_stuck = match streets.is_one_way {
            true => hunger as usize > streets.size.area() / 4 + 2 * timeline.body.len(),
            false => (tick - closest.1) as usize > PATIENCE + 2 * timeline.body.len(),
        };
        // The same loop would keep the food out of reach for ever, so each plan is now different.
        if is_stuck {
            let mut rng = Rng::new(tick.into());
            for square_cost in square_costs.iter_mut() {
                *square_cost = rng.below(JOLT) as f32;
            }
        }
        let astray = if streets.is_one_way { weights.astray } else { 0.0 };
        let request = PathRequest { foods, astray, square_costs: &square_costs, horizon };
        let shape = Shape::new(streets, &weights, timeline, earliest);
        // Only a long way is cut short by the horizon, and needs the true distances beyond it.
        let beyond = (horizon == usize::from(guide::MAX_HORIZON))
            .then(|| Timeline::new(streets, vec![nearest]).arrivals(streets, false));
        let distance = |spot: Spot| match &beyond {
            Some(steps) => steps[spot].into(),
            None => streets.distance(spot, nearest),
        };
        let mut guide = old.map_or(Guide::default(), |old| old.guide);
        guide.build(streets, timeline, &shape, &request, |spot| {
            JOLT * (distance(spot) + streets.stride)
        });
        Self { made_at: tick, earliest, horizon, weights, square_costs, guide, closest }
    }

    /// The moves made since it was worked out.
    pub fn age(&self, tick: u32) -> usize {
        (tick - self.made_at) as usize
    }

    pub fn has_run_out(&self, tick: u32) -> bool {
        self.age(tick) + 2 >= self.horizon
    }

    /// The cost of the next step, to `spot`. Unlike the guide, it sees the body laid since the plan.
    pub fn toll(
        &self,
        streets: &Streets,
        timeline: &Timeline,
        tick: u32,
        spot: Spot,
        is_astray: bool,
    ) -> f32 {
        let steps_left = self.earliest.saturating_sub(self.age(tick) as u16);
        let worth = |spot: Spot| {
            let opens = timeline.free_at[spot];
            let is_new = usize::from(opens) + self.age(tick) >= timeline.body.len();
            shape::worth(&self.weights, timeline, opens, if is_new { 0 } else { steps_left })
        };
        let ring = streets.ring(spot).map(|spots| spots.map(worth));
        let cost = shape::step_cost(&self.weights, ring, worth(timeline.body[0]));
        most(cost, self.weights.least_toll)
            + self.square_costs[spot]
            + if is_astray { self.weights.astray } else { 0.0 }
    }

    /// The cost of the cheapest way on from the next step, to `spot`.
    pub fn onward(&self, tick: u32, spot: Spot) -> f32 {
        self.guide.at(self.age(tick) + 1, spot).min(BARRED)
    }
}

/// Body in the middle of the board is in the way of more paths than body by a wall, so the middle
/// costs more. Past half full there is no keeping it clear.
fn square_costs(streets: &Streets, length: usize) -> Vec<f32> {
    let size = streets.size;
    let fill = length as f32 / streets.size.area() as f32;
    let top = (4.0 * fill + 30.0 * fill * fill).min(2.0).min(10.0 * (0.6 - fill)).max(0.0);
    let hump = |place: u8, side: u8| {
        let along = (f32::from(place) + 0.5) / f32::from(side);
        4.0 * along * (1.0 - along)
    };
    let across: Vec<f32> = (0..size.width).map(|x| top * hump(x, size.width)).collect();
    let mut square_costs = vec![0.0; streets.spots()];
    for (y, row) in
        (0..size.height).zip(square_costs[streets.stride + 1..].chunks_mut(streets.stride))
    {
        for (square_cost, across) in row.iter_mut().zip(&across) {
            *square_cost = across * hump(y, size.height);
        }
    }
    square_costs
}
