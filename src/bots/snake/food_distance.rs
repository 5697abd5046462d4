//! How far each square is from food, or from whatever has to be fetched first, as if there were no snakes.

use crate::grid::{Map, Square};
use crate::rules::snake::Board;
use std::collections::VecDeque;

/// Further than any way, and yet better than a crash.
const OFF_THE_WAY: u32 = u32::MAX - 2;

/// A plain board with no maze needs nothing stored.
#[derive(Default)]
pub struct FoodDistance(Option<Steps>);

/// The steps round all that is in the way and through the portals, and what they were worked out for.
struct Steps {
    goals: Vec<Square>,
    obstacles: Vec<Square>,
    from_goals: Map<u32>,
}

impl FoodDistance {
    #[inline(always)]
    pub fn refresh(&mut self, board: &Board) {
        if !board.is_plain() || board.options.maze.is_some() {
            self.work_out_if_stale(board);
        }
    }

    pub fn distance(&self, board: &Board, from: Square) -> u32 {
        match &self.0 {
            Some(steps) => steps.from_goals[from],
            None => board.distance(from, board.nearest_food(from)),
        }
    }

    #[cold]
    #[inline(never)]
    fn work_out_if_stale(&mut self, board: &Board) {
        if board.is_plain() && self.0.as_ref().is_some_and(|it| it.goals == board.food) {
            return;
        }
        let goals: Vec<Square> = board.goals().collect();
        let obstacles: Vec<Square> = board.obstacles().map(|(square, _)| square).collect();
        if self.0.as_ref().is_some_and(|it| it.goals == goals && it.obstacles == obstacles) {
            return;
        }
        let mut from_goals = Map::filled(board.size(), OFF_THE_WAY);
        let mut queue: VecDeque<(Square, u32)> = goals.iter().map(|&goal| (goal, 0)).collect();
        while let Some((square, count)) = queue.pop_front() {
            if from_goals[square] == OFF_THE_WAY && !board.cells[square].is_in_the_way() {
                from_goals[square] = count;
                queue.extend(board.neighbours(square).map(|(_, next)| (next, count + 1)));
            }
        }
        // A hazard is worse than floor that leads nowhere.
        for &square in &obstacles {
            from_goals[square] = OFF_THE_WAY + 1;
        }
        self.0 = Some(Steps { goals, obstacles, from_goals });
    }
}
