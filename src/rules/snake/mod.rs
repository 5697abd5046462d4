//! Snake: one engine, of which each Snake mode is a preset.

mod arena;
mod beat;
mod board;
mod bodies;
mod body;
mod cell;
#[cfg(test)]
pub(crate) mod custom_tests;
#[cfg(test)]
pub(crate) mod fairness_tests;
mod food;
mod maze;
mod objective;
mod options;
mod outlook;
mod peace;
pub(crate) mod picture;
mod placing;
mod rush;
mod serpent;
#[cfg(test)]
mod tests;
mod things;
mod tick;
mod turning_room;
mod twists;

pub use beat::Beat;
pub use board::{Board, Bonus};
pub use cell::{Cell, Effect};
pub use maze::{Drawing, Fault, Field, Maze, MazeError, Tile, step};
pub(crate) use maze::{EXIT, PAIRS, STARTS};
pub use objective::Objective;
pub use options::{Arena, Edition, Options, Pace};
pub use rush::Rush;
pub use serpent::Snake;
pub use things::Thing;
pub use twists::{Light, Twist, TwistError, Twists};

use super::{Event, Moves, Opening, Outcome, Rng, Rules, Seat};
use crate::grid::{Direction, Map};
use std::sync::Arc;
use std::time::Duration;

/// A game of Classic, Arcade, Arena, Custom or Rush: a board, and the generator of its food.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SnakeGame {
    board: Board,
    rng: Rng,
    outcome: Option<Outcome>,
    /// With none, a snake can turn round anywhere.
    turning_room: Option<Map<u32>>,
    wall_stage: rush::WallStage,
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
        match game.board.is_plain() {
            true => game.top_up_food::<false>(&mut Vec::new()),
            false => game.top_up_food::<true>(&mut Vec::new()),
        }
        game
    }

    /// Goes on from a board of an unfinished game, with food of its own to come.
    pub fn resume(board: Board, seed: u64) -> Self {
        let has_walls = board.options.maze.is_some() && board.options.edition >= Edition::Second;
        let turning_room = has_walls.then(|| turning_room::turning_room(&board));
        Self {
            board,
            rng: Rng::new(seed),
            outcome: None,
            turning_room,
            wall_stage: Default::default(),
        }
    }

    /// Where a new snake's food can fall in a maze.
    pub fn fertile_floor(maze: &Arc<Maze>) -> Map<bool> {
        let game = Self::start(
            Options { maze: Some(maze.clone()), ..Options::classic(maze.size(), false) },
            0,
        );
        Map::from_fn(maze.size(), |square| !game.is_dead_end(square))
    }

    /// Apart, so that a plain game's loop stays small.
    #[inline(never)]
    fn play_twisted_tick(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        self.play_tick::<true>(self.seats(), moves, events);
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
            _ if !self.board.is_plain() => self.play_twisted_tick(moves, events),
            1 => self.play_tick::<false>(1, moves, events),
            seats => self.play_tick::<false>(seats, moves, events),
        }
    }

    fn tick(&self) -> u32 {
        self.board.tick
    }

    fn interval(&self) -> Duration {
        self.board.interval()
    }

    fn race_progress(&self) -> u32 {
        self.board.rush.map_or(self.tick(), |rush| Rush::MS - rush.ms_left)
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

    fn is_choosing_a_way(&self, seat: Seat) -> bool {
        self.board.snakes[seat].beat.is_some()
    }

    fn course(&self, seat: Seat) -> Option<Direction> {
        let snake = &self.board.snakes[seat];
        let chosen = snake.beat.map(|beat| beat.course).or(snake.blocked);
        self.heading(seat).map(|heading| chosen.unwrap_or(heading))
    }
}
