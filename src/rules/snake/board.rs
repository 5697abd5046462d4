use super::Options;
use super::body::Body;
use super::tick::Aim;
use crate::grid::{Direction, Map, Size, Square};
use crate::rules::{Death, Item, ItemKind, MAX_SEATS, Seat, Timer};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Food,
    Bonus,
    Body,
    /// A wall, a portal, or floor that no snake can reach.
    Closed,
}

/// What entering a square does to a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Nothing,
    Kills,
    /// A meal that `waits` stays until it is eaten, so it is worth planning for.
    Feeds {
        points: u32,
        waits: bool,
    },
}

impl Cell {
    /// The rules and the bots all go by this, so a new kind of cell is explained to them here alone.
    #[inline]
    pub fn effect(self) -> Effect {
        match self {
            Self::Empty => Effect::Nothing,
            Self::Food => Effect::Feeds { points: 1, waits: true },
            Self::Bonus => Effect::Feeds { points: Bonus::POINTS, waits: false },
            Self::Body | Self::Closed => Effect::Kills,
        }
    }

    #[inline]
    pub fn is_deadly(self) -> bool {
        self.effect() == Effect::Kills
    }

    #[inline]
    pub fn is_edible(self) -> bool {
        matches!(self.effect(), Effect::Feeds { .. })
    }

    #[inline]
    pub fn is_worth_chasing(self) -> bool {
        matches!(self.effect(), Effect::Feeds { waits: true, .. })
    }
}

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
        Item { kind: ItemKind::Bonus, at: self.at, timer: Some(timer) }
    }
}

/// One player's snake, alive or dead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub head: Square,
    body: Body,
    /// The direction last travelled, or the fatal one.
    pub heading: Direction,
    /// While a peaceful crash has it stopped: the way that it is trying to go.
    pub blocked: Option<Direction>,
    pub score: u32,
    pub death: Option<Death>,
    /// Set at the start of each tick.
    pub(super) aim: Aim,
}

impl Snake {
    /// From its squares, head first.
    pub(super) fn new(squares: &[Square], heading: Direction, size: Size) -> Self {
        let body = Body::new(squares.iter().copied(), size.area());
        Self {
            head: squares[0],
            body,
            heading,
            blocked: None,
            score: 0,
            death: None,
            aim: Aim::Stay,
        }
    }

    /// A new snake, three long and straight.
    pub(super) fn hatch(head: Square, heading: Direction, size: Size) -> Self {
        let neck = head.toward(heading.opposite());
        Self::new(&[head, neck, neck.toward(heading.opposite())], heading, size)
    }

    /// The square that it enters on this tick, unless it has crashed or is stopped.
    #[inline]
    pub(super) fn destination(&self) -> Option<Square> {
        match self.aim {
            Aim::Enter(square) if self.is_alive() => Some(square),
            _ => None,
        }
    }

    /// Moves the head on, and returns the square that the tail leaves.
    #[inline(always)]
    pub(super) fn advance(&mut self, to: Square, grows: bool) -> Option<Square> {
        self.head = to;
        self.body.advance(to, grows)
    }

    /// Its squares, head first.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Square> + Clone + '_ {
        let [first, second] = self.body.pieces();
        first.iter().chain(second).copied()
    }

    /// [`Snake::body`] as a list, copied in blocks.
    pub fn squares(&self) -> Vec<Square> {
        self.body.pieces().concat()
    }

    pub fn length(&self) -> usize {
        self.body.length()
    }

    /// The square that it will leave next.
    pub fn tail(&self) -> Square {
        self.body.at(self.length() - 1)
    }

    /// Whether a peaceful crash is holding it still.
    pub fn is_stopped(&self) -> bool {
        self.blocked.is_some() && self.is_alive()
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
    pub snakes: ArrayVec<Snake, MAX_SEATS>,
    pub food: Vec<Square>,
    pub bonus: Option<Bonus>,
    /// Ordinary foods eaten so far.
    pub bites: u32,
    pub tick: u32,
    /// How many squares are not closed.
    pub floor: usize,
}

impl Board {
    pub(super) fn new(options: Options, snakes: impl IntoIterator<Item = Snake>) -> Self {
        let snakes: ArrayVec<Snake, MAX_SEATS> = snakes.into_iter().collect();
        let mut cells = Map::filled(options.size, Cell::Empty);
        let mut floor = options.size.area();
        if let Some(maze) = &options.maze {
            let reach = maze.reach(options.wrap);
            for square in options.size.squares().filter(|&square| !reach[square]) {
                cells[square] = Cell::Closed;
                floor -= 1;
            }
        }
        for square in snakes.iter().flat_map(Snake::body) {
            cells[square] = Cell::Body;
        }
        Self { options, cells, snakes, food: Vec::new(), bonus: None, bites: 0, tick: 0, floor }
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
        !self.cells[square].is_deadly() || square == self.snakes[seat].tail()
    }

    /// The fewest steps between two squares, with nothing in the way and no portal.
    pub fn distance(&self, from: Square, to: Square) -> u32 {
        self.size().distance(from, to, self.options.wrap)
    }

    /// By [`Board::distance`]. On a full board it is `from` itself.
    pub fn nearest_food(&self, from: Square) -> Square {
        self.food.iter().copied().min_by_key(|&food| self.distance(from, food)).unwrap_or(from)
    }

    /// All that lies on it.
    pub fn items(&self) -> impl Iterator<Item = Item> {
        let food = self.food.iter().map(|&at| Item::lasting(ItemKind::Food, at));
        food.chain(self.bonus.map(Bonus::item))
    }

    /// The snakes that are still on the board.
    pub fn living(&self) -> impl Iterator<Item = &Snake> + Clone {
        self.snakes.iter().filter(|snake| snake.is_alive())
    }

    /// Squares with nothing on them.
    pub fn empty_count(&self) -> usize {
        let bodies: usize = self.living().map(Snake::length).sum();
        self.floor - bodies - self.food.len() - usize::from(self.bonus.is_some())
    }
}
