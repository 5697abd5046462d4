//! The cheapest way on to the food from every square at every step, for a path that may cross
//! itself. It is close enough to the truth that a narrow beam, or none, finds good paths.

use super::shape::Shape;
use super::streets::{Spot, Streets};
use super::timeline::Timeline;
use crate::math::float::least;

pub const BARRED: f32 = 1e9;
/// The most steps that a guide looks ahead, which bounds its memory.
pub const MAX_HORIZON: u16 = 512;

/// How far to look, for a food that can be reached in `earliest` steps at best.
pub fn horizon(streets: &Streets, timeline: &Timeline, earliest: u16) -> usize {
    // Long detours only pay on a crowded board.
    let lap = 2 * (usize::from(streets.size.width) + usize::from(streets.size.height));
    let detour = (lap * 2 * timeline.body.len() / streets.size.area()).clamp(lap / 4, lap);
    (usize::from(earliest) + detour).min(MAX_HORIZON.into())
}

pub struct PathRequest<'a> {
    pub foods: &'a [Spot],
    /// The charge for a step against a street, which may be [`BARRED`].
    pub astray: f32,
    /// A further charge for entering each spot, or nothing.
    pub square_costs: &'a [f32],
    pub horizon: usize,
}

#[derive(Default)]
pub struct Guide {
    spots: usize,
    /// A layer of spots for each step.
    costs: Vec<f32>,
}

impl Guide {
    /// A path that has not arrived at the horizon is charged for its `distance`, and then some.
    pub fn build(
        &mut self,
        streets: &Streets,
        timeline: &Timeline,
        shape: &Shape,
        request: &PathRequest,
        distance: impl Fn(Spot) -> usize,
    ) {
        self.spots = streets.spots();
        let end = self.spots * (request.horizon + 1);
        self.costs.resize(end.max(self.costs.len()), BARRED);
        let last = &mut self.costs[end - self.spots..end];
        for (spot, (cost, &opens)) in last.iter_mut().zip(&timeline.free_at).enumerate() {
            *cost = match usize::from(opens) <= request.horizon {
                true => (3 * distance(spot) + 2 * streets.stride) as f32,
                false => BARRED,
            };
        }
        mark_foods(last, request.horizon, timeline, request);
        streets.seams.fill_echoes(last);
        work_back(&mut self.costs[..end], streets, timeline, shape, request);
    }

    #[inline]
    pub fn at(&self, step: usize, spot: Spot) -> f32 {
        self.costs[step * self.spots + spot]
    }
}

/// Food on a twin shares its place with body on the other. A meal holds the tail back, so it must
/// wait until a step after that has gone.
#[inline(always)]
fn mark_foods(layer: &mut [f32], step: usize, timeline: &Timeline, request: &PathRequest) {
    for &food in request.foods {
        layer[food] = if usize::from(timeline.free_at[food]) < step { 0.0 } else { BARRED };
    }
}

/// Fills in every layer from the last. The rows of wall above and below the board stay barred.
#[multiversion::multiversion(targets = "simd")]
fn work_back(
    costs: &mut [f32],
    streets: &Streets,
    timeline: &Timeline,
    shape: &Shape,
    request: &PathRequest,
) {
    let spots = streets.spots();
    let stride = streets.stride;
    let inner = stride + 1..spots - stride - 1;
    let count = inner.len();
    let opens = &timeline.free_at[inner.clone()];
    let sides = streets.ring_in_array(inner.start)[0];
    let mut tolls = [(); 4].map(|()| vec![BARRED; spots]);
    for (way, tolls) in tolls.iter_mut().enumerate() {
        let mut entering = shape.tolls(inner.clone(), way);
        let square_costs = request.square_costs.iter().skip(inner.start);
        for (toll, square_cost) in entering.iter_mut().zip(square_costs) {
            *toll += square_cost;
        }
        let astray = |exits: u8| if exits >> way & 1 == 1 { 0.0 } else { request.astray };
        // A toll is kept at the spot that the step leaves.
        let back = (way + 2) % 4;
        let leaving = tolls[sides[back]..].iter_mut().zip(&streets.exits[sides[back]..]);
        for ((toll, &exits), entering) in leaving.zip(&entering) {
            *toll = entering + astray(exits);
        }
        for &(_, to) in streets.seams.echoes.iter().filter(|&&(_, to)| streets.exits[to] != 0) {
            let from = streets.around(to)[back];
            tolls[from] = entering[to - inner.start] + astray(streets.exits[from]);
        }
        if let Some(twins) = streets.twins {
            for from in [twins.place, streets.around(twins.place)[back]] {
                if !streets.runs(from, way) {
                    tolls[from] = BARRED;
                }
            }
        }
    }
    let [go_up, go_right, go_down, go_left] =
        tolls.each_ref().map(|tolls| &tolls[inner.start..][..count]);
    for step in (1..request.horizon).rev() {
        let (layer, later) = costs[step * spots..].split_at_mut(spots);
        let [up, right, down, left] = sides.map(|start| &later[start..][..count]);
        let costs = &mut layer[inner.start..][..count];
        for at in 0..count {
            let best = least(
                least(up[at] + go_up[at], down[at] + go_down[at]),
                least(left[at] + go_left[at], right[at] + go_right[at]),
            );
            costs[at] = if opens[at] <= step as u16 { best } else { BARRED };
        }
        for &(from, to) in &streets.jumps {
            if timeline.free_at[from] <= step as u16 {
                layer[from] = least(layer[from], later[to] + shape.open_toll() + request.astray);
            }
        }
        mark_foods(layer, step, timeline, request);
        streets.seams.fill_echoes(layer);
    }
}
