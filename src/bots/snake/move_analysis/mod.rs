//! What there is to know about a lone snake's three moves. `teacher` chooses from it by rule, and
//! the neural pilot's inputs are made from it.

mod flood;
mod plan;

pub use flood::Room;

use super::route::guide::BARRED;
use super::route::streets::{Spot, Streets};
use super::route::timeline::Timeline;
use crate::grid::{Direction, Square};
use crate::rules::Seat;
use crate::rules::snake::Board;
use flood::Flood;
use plan::Plan;

/// Costs are counted in parts of a step, this many to one.
const PARTS: f32 = 4.0;
/// The guide allows ways that cross themselves. Once the real one costs this many steps more, and the
/// plan has served this many moves, it is made again.
const LET_DOWN: f32 = 2.0;
const LEAST_SERVICE: usize = 4;
/// With room for this many times its length, a snake can wait for its tail.
const ROOMY: usize = 6;

/// A move that does not crash at once.
#[derive(Clone, Copy, Debug)]
pub struct Prospect {
    pub to: Square,
    pub room: Room,
    /// Whether the head can still get to its tail, now or once the body has moved on.
    pub keeps_tail: bool,
    pub is_with_street: bool,
    /// The cost of this step in quarter steps, once the shape that it leaves is counted.
    pub toll: u32,
    /// The same for the cheapest way on from there to food.
    pub onward: u32,
}

pub struct MoveAnalysis {
    /// Left, straight on and right.
    pub ways: [Direction; 3],
    pub prospects: [Option<Prospect>; 3],
    pub timeline: Timeline,
    /// The ticks since the snake last ate, and where its head was then.
    pub hunger: u32,
    pub last_meal: Square,
}

impl MoveAnalysis {
    /// Of the moves that keep the tail, the one with the least `rank`. Ties go straight on, then left.
    /// If none does, the one with the most room.
    pub fn best_safe<Rank: Ord>(&self, rank: impl Fn(usize, &Prospect) -> Rank) -> usize {
        let open = [1, 0, 2].into_iter().filter_map(|turn| Some((turn, self.prospects[turn]?)));
        let cramp = |it: &Prospect| if it.keeps_tail { 0 } else { u32::MAX - it.room.squares };
        open.min_by_key(|(turn, it)| (cramp(it), rank(*turn, it))).map_or(1, |(turn, _)| turn)
    }
}

pub struct MoveAnalyser {
    pub streets: Streets,
    flood: Flood,
    plan: Option<Plan>,
    /// For each direction, what the plan said would be left to pay after the last move.
    promised: [f32; 4],
    /// The snake's length after its last meal, the tick, and the square.
    last_meal: (usize, u32, Square),
}

impl MoveAnalyser {
    pub fn new(board: &Board) -> Self {
        let streets = Streets::of(board);
        let flood = Flood::new(&streets);
        Self { streets, flood, plan: None, promised: [BARRED; 4], last_meal: Default::default() }
    }

    /// It is best called on every tick, whoever steers.
    pub fn analysis(&mut self, board: &Board, seat: Seat) -> MoveAnalysis {
        let snake = &board.snakes[seat];
        let tick = board.tick;
        let has_eaten = self.last_meal.0 != snake.length();
        if has_eaten {
            self.last_meal = (snake.length(), tick, snake.head);
        }
        let timeline = Timeline::of(&self.streets, snake);
        let ways = snake.heading.onward();
        let meals = board.items().map(|item| item.at).filter(|&at| board.cells[at].is_edible());
        let meals: Vec<Spot> = meals.map(|meal| self.streets.place(meal)).collect();
        let mut prospects = self.look(board, snake.head, ways, &timeline, &meals);
        self.shun_the_empty_twin(board, &mut prospects);
        let hunger = tick - self.last_meal.1;
        let last_meal = self.last_meal.2;
        let mut analysis = MoveAnalysis { ways, prospects, timeline, hunger, last_meal };

        let promised = self.promised[snake.heading as usize];
        let old = self.plan.take();
        let stands = |plan: &Plan| {
            !has_eaten && !plan.has_run_out(tick) && {
                let cheapest = self.price(&mut analysis, plan, tick);
                plan.age(tick) < LEAST_SERVICE || cheapest <= promised + LET_DOWN
            }
        };
        self.plan = if old.as_ref().is_some_and(stands) {
            old
        } else {
            let foods = &meals[..board.food.len()];
            let plan = Plan::new(&self.streets, &analysis.timeline, foods, (tick, hunger), old);
            self.price(&mut analysis, &plan, tick);
            Some(plan)
        };
        analysis
    }

    /// The room that each move leaves, with no costs yet.
    fn look(
        &mut self,
        board: &Board,
        head: Square,
        ways: [Direction; 3],
        timeline: &Timeline,
        meals: &[Spot],
    ) -> [Option<Prospect>; 3] {
        let streets = &self.streets;
        let is_on_streets = streets.is_one_way && timeline.steps_to_streets(streets) == 0;
        self.flood.look_at(timeline);
        let is_last_meal = board.empty_count() + meals.len() == 1;
        // Food whose twin is body is in nobody's way.
        let meals_in_the_way: Vec<Spot> =
            meals.iter().copied().filter(|&meal| timeline.free_at[meal] == 0).collect();
        let mut open_room: Option<Room> = None;
        ways.map(|way| {
            let to =
                board.step(head, way).filter(|&to| timeline.free_at[streets.place(to)] <= 1)?;
            let spot = streets.place(to);
            let is_with_street =
                streets.onward(timeline.body[0]).any(|next| next == spot) && to == head.toward(way);
            let eats = board.cells[to].is_edible();
            // A meal on the twin of the tail leaves the head no way on.
            if eats && timeline.free_at[spot] > 0 && !is_last_meal {
                return None;
            }
            // The flood takes the corner for its twin, which has more ways out. Only on the streets is that the same.
            let is_corner = streets.twins.is_some_and(|twins| twins.corner == to);
            if is_corner && !is_on_streets && !Self::has_room_past(streets, timeline, spot) {
                return None;
            }
            // Most often all three moves lead to one region, which has the tail on its edge.
            let known = open_room.filter(|_| !eats && self.flood.covers(spot));
            let room = known
                .unwrap_or_else(|| self.flood.room(streets, timeline, spot, &meals_in_the_way));
            open_room = (room.has_tail && !eats).then_some(room);
            let wins = eats && is_last_meal;
            // In a maze, even a short snake shuts a corridor behind it as it turns a corner.
            let is_roomy =
                board.options.maze.is_some() && room.squares as usize > ROOMY * timeline.body.len();
            let keeps_tail = room.has_tail
                || room.has_door
                || is_roomy
                || (is_on_streets && is_with_street)
                || wins;
            Some(Prospect { to, room, keeps_tail, is_with_street, toll: 0, onward: 0 })
        })
    }

    /// Whether the two squares along the street from `spot` are empty, so that the head can go on there.
    fn has_room_past(streets: &Streets, timeline: &Timeline, spot: Spot) -> bool {
        let street = std::iter::successors(Some(spot), |&spot| streets.onward(spot).next());
        street.skip(1).take(2).all(|spot| timeline.free_at[spot] == 0)
    }

    /// Of two twins, one with food is as safe as the other, and the costs cannot tell them apart.
    fn shun_the_empty_twin(&self, board: &Board, prospects: &mut [Option<Prospect>; 3]) {
        let is_twin = |it: &Prospect| self.streets.is_twin(self.streets.place(it.to));
        let has_meal = |it: &Prospect| board.cells[it.to].is_edible();
        if prospects.iter().flatten().any(|it| is_twin(it) && has_meal(it) && it.keeps_tail) {
            for prospect in prospects {
                prospect.take_if(|it| is_twin(it) && !has_meal(it));
            }
        }
    }

    /// Fills in the costs, and returns that of the cheapest move that keeps the tail.
    fn price(&mut self, analysis: &mut MoveAnalysis, plan: &Plan, tick: u32) -> f32 {
        let mut cheapest = BARRED;
        for (way, prospect) in analysis.ways.into_iter().zip(&mut analysis.prospects) {
            let Some(prospect) = prospect else { continue };
            let spot = self.streets.place(prospect.to);
            let is_astray = self.streets.is_one_way && !prospect.is_with_street;
            let toll = plan.toll(&self.streets, &analysis.timeline, tick, spot, is_astray);
            // Against its street, the place of the twins may be the one with no food.
            let misses = is_astray && self.streets.is_twin(spot);
            let onward = if misses { BARRED } else { plan.onward(tick, spot) };
            [prospect.toll, prospect.onward] =
                [toll, onward].map(|cost| (cost * PARTS).round() as u32);
            self.promised[way as usize] = onward;
            if prospect.keeps_tail {
                cheapest = cheapest.min(toll + onward);
            }
        }
        cheapest
    }
}
