//! A Hamiltonian cycle, cut short wherever that is certain to be safe.
//!
//! The body lies in the cycle's order, one square to a place, so every place after the head and
//! before the tail is free. A move into that stretch keeps it so. If there is no such stretch, the
//! head follows the tail. No jump passes the food, so the snake always comes to it.
//!
//! On two odd sides with walls, two squares are twins: they share one place. That takes two more
//! rules, marked in `steer`. `docs/autopilot.md` has the whole argument.

use crate::bots::Pilot;
use crate::grid::{Direction, Map, Square, near_tour, tour};
use crate::rules::Seat;
use crate::rules::snake::{Board, Cell};

pub struct Shortcut {
    /// Each square's place on the cycle. Twins have the same one.
    places: Map<usize>,
    lap: usize,
}

impl Shortcut {
    pub fn new(board: &Board) -> Self {
        let size = board.size();
        let (ways, spare) = match tour(size, board.options.wrap) {
            Some(ways) => (ways, None),
            None => {
                let (ways, corner) = near_tour(size);
                (ways, Some(corner))
            }
        };
        let lap = size.area() - usize::from(spare.is_some());
        let next = |&square: &Square| board.step(square, ways[square]);
        let mut places = Map::filled(size, 0);
        for (place, square) in
            std::iter::successors(Some(board.snakes[0].head), next).take(lap).enumerate()
        {
            places[square] = place;
        }
        if let Some((spare, after)) = spare.and_then(|spare| Some((spare, next(&spare)?))) {
            places[spare] = places[after] - 1;
        }
        Self { places, lap }
    }
}

impl Pilot<Board> for Shortcut {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = &board.snakes[seat];
        // From 1 for the next place, up to a whole lap.
        let ahead = |square: Square| {
            (self.places[square] + self.lap - self.places[snake.head] - 1) % self.lap + 1
        };
        let tail = snake.tail();
        let tail_ahead = ahead(tail);
        let food_ahead = board.food.iter().map(|&food| ahead(food)).min().unwrap_or(self.lap);
        // Past half full, the gaps that a jump leaves behind cost more than it saves.
        let may_jump = 2 * snake.length() < self.lap;
        let furthest = if may_jump { food_ahead.min(tail_ahead - 1).max(1) } else { 1 };
        let is_last_meal = snake.length() + 1 == board.floor;

        let mut best_way = snake.heading;
        let mut best_rank = (0, false);
        for (way, to) in board.neighbours(snake.head) {
            let to_ahead = ahead(to);
            if to_ahead > furthest || !board.is_open(to, seat) {
                continue;
            }
            // A meal on the tail's twin holds the tail back, and leaves the head no way on.
            if to_ahead == tail_ahead && board.cells[to].is_edible() && !is_last_meal {
                continue;
            }
            // A jump to the food's twin passes the food, and might do so on every lap.
            let has_food = board.cells[to] == Cell::Food;
            if to_ahead > 1 && to_ahead == food_ahead && !has_food {
                continue;
            }
            // As far as it may go, and of two twins the one with food.
            let rank = (to_ahead, has_food);
            if rank >= best_rank {
                best_way = way;
                best_rank = rank;
            }
        }
        best_way
    }
}
