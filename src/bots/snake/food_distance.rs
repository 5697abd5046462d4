//! How far each square is from food, as if there were no snakes.

use crate::grid::{Map, Square};
use crate::rules::snake::Board;
use std::collections::VecDeque;

/// In a maze: the food that it was worked out for, and the steps round the walls and through the
/// portals. An open board needs nothing stored.
#[derive(Default)]
pub struct FoodDistance(Option<(Vec<Square>, Map<u32>)>);

impl FoodDistance {
    #[inline(always)]
    pub fn refresh(&mut self, board: &Board) {
        if board.options.maze.is_some()
            && self.0.as_ref().is_none_or(|(food, _)| *food != board.food)
        {
            self.0 = Some((board.food.clone(), steps_from_food(board)));
        }
    }

    pub fn distance(&self, board: &Board, from: Square) -> u32 {
        match &self.0 {
            Some((_, steps)) => steps[from],
            None => board.distance(from, board.nearest_food(from)),
        }
    }
}

#[inline(never)]
fn steps_from_food(board: &Board) -> Map<u32> {
    let mut steps = Map::filled(board.size(), u32::MAX);
    let mut queue: VecDeque<(Square, u32)> = board.food.iter().map(|&food| (food, 0)).collect();
    while let Some((square, count)) = queue.pop_front() {
        if steps[square] == u32::MAX {
            steps[square] = count;
            queue.extend(board.neighbours(square).map(|(_, next)| (next, count + 1)));
        }
    }
    steps
}
