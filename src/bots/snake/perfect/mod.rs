//! `perfect`: it never dies, and it fills the board quickly. `docs/autopilot.md` has the argument.
//!
//! Safety comes from `streets`, `escape` and `fallback_route`. The rest only chooses among safe paths.

mod beam;
mod escape;
mod fallback_route;
#[cfg(test)]
mod tests;

pub use super::route::weights::{TUNED, WeightTable};

use super::route::guide::{self, BARRED, Guide, PathRequest};
use super::route::shape::{self, Shape};
use super::route::streets::{Spot, Streets};
use super::route::timeline::Timeline;
use super::route::weights::{Weights, without_walls};
use crate::bots::{Effort, Pilot};
use crate::grid::{Direction, Square};
use crate::rules::{Seat, snake::Board};
use beam::{Found, Search};
use escape::Escape;

/// On a board fuller than this, leaving the streets costs more than it saves.
const STRAY_PERCENT: usize = 35;
/// On a bigger board the streets cost too small a share of the way to be worth leaving.
const BIG_AREA: usize = 30 * 30;
/// How many of the best paths are checked for a way back to the streets.
const ESCAPE_TRIES: usize = 24;

/// The autopilot.
pub struct Perfect {
    streets: Streets,
    table: WeightTable,
    /// The length up to which it looks at paths against the streets.
    stray_until: usize,
    width: usize,
    guide: Guide,
    /// The squares still to walk, last first.
    plan: Vec<Spot>,
    /// While the body is off the streets: the way back from the end of the plan.
    escape: Escape,
    /// The snake's length when it last ate, and the tick.
    last_meal: (usize, u32),
}

impl Perfect {
    /// For a new game with no maze.
    pub fn new(board: &Board, effort: Effort, table: WeightTable) -> Self {
        // Big boards get a narrower beam, so that their games still end in minutes.
        let area = board.size().area().max(BIG_AREA);
        let width = effort.choose([4, 512, 2048]) * BIG_AREA / area * BIG_AREA / area;
        let streets = Streets::new(board.size(), board.options.wrap);
        Self {
            table: if streets.seams.wraps == [true; 2] { without_walls(table) } else { table },
            streets,
            // An escape allows for one unknown food, and a bonus or a second food would make two.
            stray_until: if board.options.bonus
                || board.options.foods > 1
                || effort == Effort::Low
                || area > BIG_AREA
            {
                0
            } else {
                board.size().area() * STRAY_PERCENT / 100
            },
            width: width.max(4),
            guide: Guide::default(),
            plan: Vec::new(),
            escape: Escape::default(),
            last_meal: (0, 0),
        }
    }

    /// How many steps nearer than average the food has fallen. Its mean is zero, so a tuner can add
    /// it to a game's steps to take out much of the luck.
    pub fn luck(&self, board: &Board) -> f32 {
        let timeline = self.timeline(board);
        let arrival = timeline.arrivals(&self.streets, false)[self.streets.place(board.food[0])];
        timeline.mean_arrival(&self.streets, false) - f32::from(arrival)
    }

    fn timeline(&self, board: &Board) -> Timeline {
        Timeline::of(&self.streets, &board.snakes[0])
    }

    fn make_plan(&mut self, board: &Board) -> Vec<Spot> {
        let is_starving = (board.tick - self.last_meal.1) as usize > 2 * board.size().area();
        // A starving snake must keep to one food, or it might turn from each to another for ever.
        let food =
            if is_starving { board.food[0] } else { board.nearest_food(board.snakes[0].head) };
        let timeline = self.timeline(board);
        let food = self.streets.place(food);
        // With twins, the snake takes every place before its last meal, and has no choice to make.
        let has_choice = timeline.body.len() + 1 < self.streets.floor;
        if !is_starving
            && has_choice
            && let Some(path) = self.quick_plan(&timeline, food)
        {
            path
        } else if timeline.steps_to_streets(&self.streets) == 0 {
            fallback_route::path(&self.streets, &timeline.body, food)
        } else {
            self.escape.retreat(food)
        }
    }

    /// Searches by any way if the snake is short, and then by the streets alone.
    fn quick_plan(&mut self, timeline: &Timeline, food: Spot) -> Option<Vec<Spot>> {
        let weights = Weights::new(&self.table, self.streets.size, timeline.body.len());
        if timeline.body.len() <= self.stray_until
            && let Found::Arrivals(paths) = self.search(timeline, &weights, food, weights.astray)
            && let Some(path) = self.choose(timeline, &weights, paths)
        {
            return Some(path);
        }
        match self.search(timeline, &weights, food, BARRED) {
            Found::Arrivals(paths) => self.choose(timeline, &weights, paths),
            Found::Partial(path) if timeline.steps_to_streets(&self.streets) == 0 => {
                Some(path[..path.len().div_ceil(2)].to_vec())
            }
            Found::Partial(_) | Found::Nothing => None,
        }
    }

    fn search(&mut self, timeline: &Timeline, weights: &Weights, food: Spot, astray: f32) -> Found {
        let streets = &self.streets;
        let width = self.width;
        let earliest = timeline.arrivals(streets, astray == BARRED)[food].min(guide::MAX_HORIZON);
        let shape = Shape::new(streets, weights, timeline, earliest);
        let horizon = guide::horizon(streets, timeline, earliest);
        let request = PathRequest { foods: &[food], astray, square_costs: &[], horizon };
        self.guide.build(streets, timeline, &shape, &request, |spot| streets.distance(spot, food));
        let guide = &self.guide;
        let region_now = weights.region_now;
        Search { streets, timeline, shape: &shape, guide, food, astray, region_now, horizon, width }
            .run()
    }

    /// The path that leaves the best position, among those from which there is a way back.
    fn choose(
        &mut self,
        timeline: &Timeline,
        weights: &Weights,
        paths: Vec<Vec<Spot>>,
    ) -> Option<Vec<Spot>> {
        let streets = &self.streets;
        let may_stray = timeline.body.len() <= self.stray_until;
        let cost = |path: &[Spot]| {
            let after = timeline.after_eating(streets, path);
            let links = std::iter::once(&timeline.body[0]).chain(path).zip(path);
            let astray =
                links.filter(|&(&from, &to)| streets.onward(from).all(|next| next != to)).count();
            path.len() as f32
                + weights.astray * astray as f32
                + Shape::new(streets, weights, &after, 0).total()
                + weights.region_now * shape::regions(streets, &after) as f32
                + weights.street_reach * after.mean_arrival(streets, true)
                + if may_stray {
                    weights.free_reach * after.mean_arrival(streets, false)
                } else {
                    0.0
                }
        };
        let is_contest = paths.len() > 1;
        let mut ranked: Vec<_> = paths
            .into_iter()
            .map(|path| (if is_contest { cost(&path) } else { 0.0 }, path))
            .collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        ranked.into_iter().take(ESCAPE_TRIES).find_map(|(_, path)| {
            self.escape = Escape::find(streets, &timeline.after_eating(streets, &path))?;
            Some(path)
        })
    }
}

impl Pilot<Board> for Perfect {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = &board.snakes[seat];
        if snake.length() != self.last_meal.0 {
            // Any meal on the way holds the tail back, so the rest of a plan may not fit.
            self.last_meal = (snake.length(), board.tick);
            self.plan.clear();
        }
        if self.plan.is_empty() {
            self.plan = self.make_plan(board);
            self.plan.reverse();
        }
        let next = self.plan.pop();
        let ways =
            board.neighbours(snake.head).filter(|&(_, to)| Some(self.streets.place(to)) == next);
        ways.max_by_key(|&(_, to)| twin_rank(board, seat, to)).map_or(snake.heading, |(way, _)| way)
    }
}

/// Which of two twins to take. A meal on the tail's twin would hold the tail back, and leave the head
/// no way on, so only the board's last meal comes before the tail.
fn twin_rank(board: &Board, seat: Seat, to: Square) -> (bool, bool, bool) {
    let snake = &board.snakes[seat];
    let is_last_meal = board.cells[to].is_edible() && snake.length() + 1 == board.floor;
    (is_last_meal, to == snake.tail(), board.food.contains(&to))
}
