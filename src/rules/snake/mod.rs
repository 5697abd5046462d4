//! Snake: one engine, of which each Snake mode is a preset.

mod arena;
mod board;
mod body;
mod food;
mod options;
pub(crate) mod picture;
#[cfg(test)]
mod tests;
mod tick;

pub use board::{Board, Bonus, Cell, Snake};
pub use options::{Arena, Options, Pace};

use super::{Event, Moves, Opening, Outcome, Rng, Rules, Seat};
use crate::grid::{Direction, Square};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakeGame {
    board: Board,
    rng: Rng,
    outcome: Option<Outcome>,
}

impl SnakeGame {
    pub fn start(options: Options, seed: u64) -> Self {
        let size = options.size;
        let snakes: Vec<Snake> = match options.arena {
            Some(Arena { snakes, round }) => {
                (0..snakes).map(|seat| arena::hatch(size, snakes, round, seat)).collect()
            }
            None => vec![Snake::hatch(
                Square::new(size.width / 2, size.height / 2),
                Direction::Right,
                size,
            )],
        };
        let board = Board::new(options, snakes);
        let mut game = Self { board, rng: Rng::new(seed), outcome: None };
        game.top_up_food(&mut Vec::new());
        game
    }

    /// Goes on from a board of an unfinished game, with food of its own to come.
    pub fn resume(board: Board, seed: u64) -> Self {
        Self { board, rng: Rng::new(seed), outcome: None }
    }
}

impl Rules for SnakeGame {
    type Board = Board;

    fn board(&self) -> &Board {
        &self.board
    }

    #[inline(always)]
    fn step(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        if self.outcome.is_none() {
            self.play_tick(moves, events);
        }
    }

    fn tick(&self) -> u32 {
        self.board.tick
    }

    fn interval(&self) -> Duration {
        self.board.options.pace.interval(self.score(0))
    }

    fn opening(&self) -> Opening {
        if self.board.options.arena.is_some() { Opening::Countdown } else { Opening::WaitForPress }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn seats(&self) -> usize {
        self.board.snakes.len()
    }

    fn score(&self, seat: Seat) -> u32 {
        self.board.snakes[seat].score
    }

    fn heading(&self, seat: Seat) -> Option<Direction> {
        let snake = &self.board.snakes[seat];
        snake.is_alive().then_some(snake.heading)
    }
}
