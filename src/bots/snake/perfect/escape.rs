//! The licence to leave the streets: a way back to them, wherever the next food may fall.

use crate::bots::snake::route::streets::{Spot, Streets};
use crate::bots::snake::route::timeline::Timeline;

/// A route may go against the streets for this many steps at its start.
const FREE_STEPS: usize = 30;
const MAX_ROUTES: usize = 12;
const STEMS: [usize; 4] = [0, 2, 5, 12];
/// How far it follows a route before it looks for the food again.
const RETREAT_STEPS: usize = 4;

/// A stem that can be walked even with food on its every square, and then a choice of routes.
///
/// Each route ends with the whole body on the streets, and no square where food could be is on all
/// of them. So one of them misses the food, eats nothing, and goes exactly as planned.
#[derive(Clone, Default)]
pub struct Escape {
    stem: Vec<Spot>,
    routes: Vec<Vec<Spot>>,
}

impl Escape {
    /// A snake that is on the streets, or has won, needs only an empty one.
    pub fn find(streets: &Streets, timeline: &Timeline) -> Option<Self> {
        if timeline.steps_to_streets(streets) == 0 || timeline.body.len() == streets.floor {
            return Some(Self::default());
        }
        let way_out = find_route(streets, timeline, &[])?;
        let empty = way_out.iter().take_while(|&&spot| timeline.free_at[spot] == 0).count();
        STEMS.into_iter().take_while(|&length| length <= empty).find_map(|length| {
            let stem = way_out[..length].to_vec();
            // The worst case. Had it eaten less, its body would be a part of this one.
            let gorged =
                Timeline::new(streets, stem.iter().rev().chain(&timeline.body).copied().collect());
            Some(Self { routes: routes(streets, &gorged, length)?, stem })
        })
    }

    /// The next few steps. Only the last of them can be the food.
    pub fn retreat(&mut self, food: Spot) -> Vec<Spot> {
        if !self.stem.is_empty() {
            return vec![self.stem.remove(0)];
        }
        self.routes.retain(|route| !route.contains(&food));
        self.routes.truncate(1);
        let route = self.routes.first_mut().expect("no food can be on every route");
        route.drain(..RETREAT_STEPS.min(route.len())).collect()
    }
}

/// Food may be on an empty square, on one of the last `doubtful` of the body, or on a twin of the body.
fn routes(streets: &Streets, timeline: &Timeline, doubtful: usize) -> Option<Vec<Vec<Spot>>> {
    let mut routes = vec![find_route(streets, timeline, &[])?];
    let may_hold_food =
        |&spot: &Spot| usize::from(timeline.free_at[spot]) <= doubtful || streets.is_twin(spot);
    let mut common: Vec<Spot> = routes[0].iter().copied().filter(may_hold_food).collect();
    while !common.is_empty() {
        let route = find_route(streets, timeline, &common).filter(|_| routes.len() < MAX_ROUTES)?;
        let mut on_route = vec![false; streets.spots()];
        for &spot in route.iter() {
            on_route[spot] = true;
        }
        common.retain(|&spot| on_route[spot]);
        routes.push(route);
    }
    Some(routes)
}

/// Depth-first, never entering the first of `shunned`, and the rest only for want of better.
/// It tries each square once, so it is quick, and may miss a route that exists.
fn find_route(streets: &Streets, timeline: &Timeline, shunned: &[Spot]) -> Option<Vec<Spot>> {
    let mut tried = vec![false; streets.spots()];
    let mut is_shunned = vec![false; streets.spots()];
    for &spot in shunned.iter() {
        is_shunned[spot] = true;
    }
    for &spot in shunned.iter().take(1) {
        tried[spot] = true;
    }
    // Each square of the route, with the length that the route must reach from there.
    let mut route = vec![(timeline.body[0], timeline.steps_to_streets(streets))];
    while let Some(&(from, needed)) = route.last() {
        let step = route.len();
        if step > needed {
            return Some(route[1..].iter().map(|&(spot, _)| spot).collect());
        }
        let options = streets
            .around(from)
            .into_iter()
            .enumerate()
            .map(|(way, to)| (to, streets.runs(from, way)));
        let choice = options
            .filter(|&(to, on_street)| {
                let may_stray =
                    step <= FREE_STEPS && !streets.is_twin(from) && !streets.is_twin(to);
                (on_street || may_stray) && !tried[to] && usize::from(timeline.free_at[to]) <= step
            })
            .min_by_key(|&(to, on_street)| (is_shunned[to], !on_street, timeline.free_at[to] == 0));
        match choice {
            Some((to, on_street)) => {
                tried[to] = true;
                route.push((to, if on_street { needed } else { step + timeline.body.len() - 1 }));
            }
            None => drop(route.pop()),
        }
    }
    None
}
