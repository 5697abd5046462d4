use super::{Cell, Objective, Options, Rush, Snake, Thing, Twist, twists};
use crate::grid::{Direction, Map, Size, Square};
use crate::rules::{Item, ItemKind, MAX_SEATS, Seat, Timer};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The food that is worth more, and does not wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Bonus {
    pub at: Square,
    /// The number of coming ticks on which it can be eaten.
    pub ticks_left: u32,
}

impl Bonus {
    pub const POINTS: u32 = 3;
    pub const LIFETIME: u32 = 80;
    pub const FOODS_BETWEEN: u32 = 5;

    pub fn item(self) -> Item {
        let timer = Timer { left: self.ticks_left, total: Self::LIFETIME };
        Item::timed(ItemKind::Bonus, self.at, timer)
    }
}

/// The visible state of a game of Snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub options: Options,
    /// The living snakes, the food, the bonus and the things again, by square. With twins, each is
    /// also on its [`Board::image`], since what a twin meets there happens to its snake.
    pub cells: Map<Cell>,
    pub snakes: ArrayVec<Snake, MAX_SEATS>,
    pub food: Vec<Square>,
    pub bonus: Option<Bonus>,
    /// Ordinary foods eaten so far.
    pub bites: u32,
    pub tick: u32,
    /// How many squares are not closed.
    pub floor: usize,
    /// What twists and Rush have put down. Of two on a square, the later lies on top.
    pub things: Vec<Thing>,
    /// A square is here once for each piece of body on it beyond the first.
    pub(super) crossings: Vec<Square>,
    pub rush: Option<Rush>,
    /// Worked out once, since every tick asks.
    is_plain: bool,
}

impl Board {
    pub(super) fn new(options: Options, snakes: impl IntoIterator<Item = Snake>) -> Self {
        let mut cells = Map::filled(options.size, Cell::Empty);
        let mut floor = options.size.area();
        if let Some(maze) = &options.maze {
            let reach = maze.reach(options.wrap);
            for square in options.size.squares().filter(|&square| !reach[square]) {
                cells[square] = Cell::Closed;
                floor -= 1;
            }
        }
        let mut board = Self {
            rush: options.rush.then(Rush::default),
            is_plain: options.twists.is_empty()
                && !options.rush
                && !options.goal.is_some_and(Objective::changes_the_board),
            options,
            cells,
            snakes: ArrayVec::new(),
            food: Vec::new(),
            bonus: None,
            bites: 0,
            tick: 0,
            floor,
            things: Vec::new(),
            crossings: Vec::new(),
        };
        for snake in snakes {
            for square in snake.body() {
                board.set(square, Cell::Body);
            }
            board.snakes.push(snake);
        }
        board.set_up_objective();
        for rule in board.options.twists.rules() {
            rule.set_up(&mut board);
        }
        board
    }

    /// Whether snakes, food and a maze are all that there can be on it.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// Where a snake's twin is when the snake is on this square. With no twins, the square itself.
    #[inline]
    pub fn image(&self, square: Square) -> Square {
        if self.options.twists.has(Twist::Mirror) { self.size().opposite(square) } else { square }
    }

    /// Whether to be on one square is to be on the other.
    #[inline]
    pub fn coincide(&self, one: Square, other: Square) -> bool {
        one == other || self.image(one) == other
    }

    #[inline]
    pub(super) fn set(&mut self, square: Square, cell: Cell) {
        let image = self.image(square);
        self.cells[square] = cell;
        self.cells[image] = cell;
    }

    /// The wait before the next tick.
    pub fn interval(&self) -> Duration {
        match self.rush {
            Some(rush) => rush.interval(),
            None => {
                twists::power_ups::slowed(self, self.options.pace.interval(self.snakes[0].score))
            }
        }
    }

    pub fn size(&self) -> Size {
        self.options.size
    }

    /// Where a step leads, or `None` into a wall.
    #[inline(always)]
    pub fn step(&self, from: Square, direction: Direction) -> Option<Square> {
        self.options.step(from, direction)
    }

    /// Each step that leads anywhere, in the order of [`Direction::ALL`].
    #[inline(always)]
    pub fn neighbours(&self, from: Square) -> impl Iterator<Item = (Direction, Square)> + Clone {
        // Spelled out, so that the compiler asks about the maze once and not four times.
        let [up, right, down, left] = Direction::ALL;
        let step = |way| Some((way, self.step(from, way)?));
        [step(up), step(right), step(down), step(left)].into_iter().flatten()
    }

    /// Whether a square is safe for this seat to enter. Its own tail's is, since that is about to leave.
    #[inline]
    pub fn is_open(&self, square: Square, seat: Seat) -> bool {
        !self.cells[square].is_deadly()
            || if self.is_plain {
                square == self.snakes[seat].tail()
            } else {
                self.gives_way(square, seat)
            }
    }

    /// The fewest steps between two squares, with nothing in the way and no portal.
    pub fn distance(&self, from: Square, to: Square) -> u32 {
        self.size().distance(from, to, self.options.wrap)
    }

    /// By [`Board::distance`]. On a full board it is `from` itself.
    pub fn nearest_food(&self, from: Square) -> Square {
        self.food.iter().copied().min_by_key(|&food| self.distance(from, food)).unwrap_or(from)
    }

    /// All that there is to see on it but snakes and a maze, from the bottom up.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let food = self.food.iter().map(|&at| Item::lasting(ItemKind::Food, at));
        let things = self.things.iter().map(|thing| thing.item);
        let extras = self.options.twists.rules().flat_map(|rule| rule.extra_items(self));
        food.chain(self.bonus.map(Bonus::item)).chain(things).chain(extras).chain(self.beacons())
    }

    /// The snakes that are still on the board.
    pub fn living(&self) -> impl Iterator<Item = &Snake> + Clone {
        self.snakes.iter().filter(|snake| snake.is_alive())
    }

    /// Squares with nothing on them.
    pub fn empty_count(&self) -> usize {
        if !self.is_plain() {
            return self.cells.values().iter().filter(|&&cell| cell == Cell::Empty).count();
        }
        let bodies: usize = self.living().map(Snake::length).sum();
        self.floor - bodies - self.food.len() - usize::from(self.bonus.is_some())
    }
}
