use super::Options;
use crate::grid::{Direction, Map, Size, Square};
use crate::rules::Death;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Food,
    Bonus,
    Body,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bonus {
    pub at: Square,
    /// The number of coming ticks on which it can be eaten.
    pub ticks_left: u32,
}

impl Bonus {
    pub const POINTS: u32 = 3;
    pub const LIFETIME: u32 = 80;
    pub const FOODS_BETWEEN: u32 = 5;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub head: Square,
    /// The squares behind the head, neck first. A ring buffer, so a step costs the same at any length.
    pub(super) behind: VecDeque<Square>,
    /// The direction last travelled, or the fatal one.
    pub heading: Direction,
    pub score: u32,
    pub death: Option<Death>,
}

impl Snake {
    /// A new snake, three long and straight.
    pub(super) fn hatch(head: Square, heading: Direction) -> Self {
        let neck = head.toward(heading.opposite());
        let behind = [neck, neck.toward(heading.opposite())].into();
        Self { head, behind, heading, score: 0, death: None }
    }

    /// Its squares, head first.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Square> + Clone + '_ {
        std::iter::once(self.head).chain(self.behind.iter().copied())
    }

    /// [`Snake::body`] as a list, copied in blocks.
    pub fn squares(&self) -> Vec<Square> {
        let (front, back) = self.behind.as_slices();
        [&[self.head], front, back].concat()
    }

    pub fn length(&self) -> usize {
        self.behind.len() + 1
    }

    pub fn tail(&self) -> Square {
        self.behind.back().copied().unwrap_or(self.head)
    }

    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }
}

/// The visible state of a game of Snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub options: Options,
    /// The living snakes, the food and the bonus again, by square.
    pub cells: Map<Cell>,
    pub snakes: Vec<Snake>,
    pub food: Vec<Square>,
    pub bonus: Option<Bonus>,
    /// Ordinary foods eaten so far.
    pub bites: u32,
    pub tick: u32,
}

impl Board {
    pub(super) fn new(options: Options, snakes: Vec<Snake>) -> Self {
        let mut cells = Map::filled(options.size, Cell::Empty);
        for square in snakes.iter().flat_map(Snake::body) {
            cells[square] = Cell::Body;
        }
        Self { options, cells, snakes, food: Vec::new(), bonus: None, bites: 0, tick: 0 }
    }

    pub fn size(&self) -> Size {
        self.options.size
    }

    /// Where a step leads, or `None` into a wall.
    #[inline]
    pub fn step(&self, from: Square, direction: Direction) -> Option<Square> {
        self.size().step(from, direction, self.options.wrap)
    }

    /// The fewest steps between two squares, with nothing in the way.
    pub fn distance(&self, from: Square, to: Square) -> u32 {
        self.size().distance(from, to, self.options.wrap)
    }

    pub fn living(&self) -> impl Iterator<Item = &Snake> + Clone {
        self.snakes.iter().filter(|snake| snake.is_alive())
    }

    /// Squares with nothing on them.
    pub fn empty_count(&self) -> usize {
        let bodies: usize = self.living().map(Snake::length).sum();
        self.size().area() - bodies - self.food.len() - usize::from(self.bonus.is_some())
    }
}
