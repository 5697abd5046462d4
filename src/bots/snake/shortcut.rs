//! A Hamiltonian cycle, cut short wherever that is certain to be safe.
//!
//! The body always lies in the cycle's order, so all from the head on to the tail is empty. A jump
//! that lands in that stretch keeps it so, and the next square of the cycle is then always safe.

use crate::bots::Pilot;
use crate::grid::{Direction, Map, Square, near_tour, tour};
use crate::rules::Seat;
use crate::rules::snake::Board;

pub struct Shortcut {
    /// Each square's place on the cycle. On an odd board with walls two squares share one place.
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
        // From 1 for the next square, up to a whole lap.
        let ahead = |square: Square| {
            (self.places[square] + self.lap - self.places[snake.head] - 1) % self.lap + 1
        };
        let food = match board.food[..] {
            [food] => food,
            _ => board.food.iter().copied().min_by_key(|&food| ahead(food)).unwrap_or(snake.head),
        };
        let tail = snake.tail();
        // Past half full, the gaps that a jump leaves behind cost more than it saves.
        let furthest =
            if 2 * snake.length() < self.lap { ahead(food).min(ahead(tail) - 1).max(1) } else { 1 };
        // Of two squares that share a place, the one with the food.
        board
            .neighbours(snake.head)
            .filter(|&(_, to)| ahead(to) <= furthest && board.is_open(to, seat))
            .max_by_key(|&(_, to)| (ahead(to), to == food))
            .map_or(snake.heading, |(way, _)| way)
    }
}
