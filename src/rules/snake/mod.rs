//! Snake: one engine, of which each Snake mode is a preset.

mod arena;
mod board;
mod body;
#[cfg(test)]
pub(crate) mod custom_tests;
mod food;
mod maze;
mod options;
mod peace;
pub(crate) mod picture;
#[cfg(test)]
mod tests;
mod tick;

pub use board::{Board, Bonus, Cell, Effect, Snake};
pub use maze::{Fault, Maze, MazeError, Tile, step};
pub use options::{Arena, Options, Pace};

use super::{Event, Moves, Opening, Outcome, Rng, Rules, Seat};
use crate::grid::Direction;
use std::time::Duration;

/// A game of Classic, Arcade, Arena or Custom: a board, and the generator of its food.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakeGame {
    board: Board,
    rng: Rng,
    outcome: Option<Outcome>,
}

impl SnakeGame {
    /// # Panics
    ///
    /// Unless [`Options::places`] has room for the snakes.
    pub fn start(options: Options, seed: u64) -> Self {
        let places = options.places().expect("the snakes fit");
        let size = options.size;
        let snakes = places.into_iter().map(|(head, heading)| Snake::hatch(head, heading, size));
        let mut game = Self::resume(Board::new(options, snakes), seed);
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
        if self.outcome.is_some() {
            return;
        }
        // The same call twice: told that there is one seat, the compiler drops the loops over seats.
        match self.seats() {
            1 => self.play_tick(1, moves, events),
            seats => self.play_tick(seats, moves, events),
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

    fn course(&self, seat: Seat) -> Option<Direction> {
        self.heading(seat).map(|heading| self.board.snakes[seat].blocked.unwrap_or(heading))
    }
}
