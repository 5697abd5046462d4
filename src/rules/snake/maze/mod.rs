//! Walls and portals inside a board.

mod fault;
mod lines;
mod marks;
#[cfg(test)]
mod tests;
mod text;

pub use fault::{Fault, MazeError};
pub use lines::Field;
pub(crate) use marks::{EXIT, PAIRS, STARTS};
pub use text::Drawing;

use crate::grid::{Direction, Map, Size, Square};
use serde::{Deserialize, Serialize};

/// How many free squares lie ahead of a new snake.
const RUNWAY: usize = 3;

/// What one square of a maze is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    /// Nothing ever stands on one: a step into it comes out on the far side of its `twin`.
    Portal {
        pair: u8,
        twin: Square,
    },
}

/// A head, and the way that it faces.
pub type Place = (Square, Direction);

/// In JSON it is the rows of its picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub struct Maze {
    /// First, so that two mazes that differ are told apart at once.
    checksum: u32,
    tiles: Map<Tile>,
    start: Place,
}

/// The squares of a new snake, and those ahead of it that must be free.
pub fn berth((head, heading): Place) -> impl Iterator<Item = Square> + Clone {
    let tail = head.toward(heading.opposite()).toward(heading.opposite());
    std::iter::successors(Some(tail), move |square| Some(square.toward(heading))).take(3 + RUNWAY)
}

/// Where a step leads on a board that may have a maze, or `None` into a wall.
#[inline(always)]
pub fn step(
    size: Size,
    maze: Option<&Maze>,
    wrap: bool,
    from: Square,
    way: Direction,
) -> Option<Square> {
    match maze {
        Some(maze) => {
            std::hint::cold_path();
            maze.step(from, way, wrap)
        }
        None => size.step(from, way, wrap),
    }
}

impl Maze {
    /// The CRC-32 of its picture, with a newline between rows.
    pub fn checksum(&self) -> u32 {
        self.checksum
    }

    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    pub fn tile(&self, square: Square) -> Tile {
        self.tiles[square]
    }

    /// Where a lone snake starts.
    pub fn start(&self) -> Place {
        self.start
    }

    /// Each end of each portal, with its twin and the number of the pair.
    pub fn portals(&self) -> impl Iterator<Item = (Square, Square, u8)> {
        self.size().squares().filter_map(|square| match self.tiles[square] {
            Tile::Portal { pair, twin } => Some((square, twin, pair)),
            _ => None,
        })
    }

    pub fn walls(&self) -> impl Iterator<Item = Square> {
        self.size().squares().filter(|&square| self.is_wall(square))
    }

    /// Off the board there is no wall.
    pub fn is_wall(&self, square: Square) -> bool {
        self.size().contains(square) && self.tiles[square] == Tile::Wall
    }

    fn is_floor(&self, square: Square) -> bool {
        self.size().contains(square) && self.tiles[square] == Tile::Floor
    }

    /// Where a step leads, or `None` into a wall.
    // Inlined, it would slow the bots on boards that have no maze.
    #[inline(never)]
    pub fn step(&self, from: Square, way: Direction, wrap: bool) -> Option<Square> {
        let to = self.size().step(from, way, wrap)?;
        match self.tiles[to] {
            Tile::Floor => Some(to),
            Tile::Wall => None,
            Tile::Portal { twin, .. } => {
                self.size().step(twin, way, wrap).filter(|&exit| self.is_floor(exit))
            }
        }
    }

    /// The squares that a snake can get to from the start.
    pub fn reach(&self, wrap: bool) -> Map<bool> {
        self.reach_from(self.start, wrap)
    }

    /// A snake cannot reverse, so the search is over squares and headings.
    fn reach_from(&self, start: Place, wrap: bool) -> Map<bool> {
        let mut headings = Map::filled(self.size(), [false; 4]);
        let mut stack = vec![start];
        while let Some((from, heading)) = stack.pop() {
            for way in heading.onward() {
                let is_new =
                    |to: &Square| !std::mem::replace(&mut headings[*to][way as usize], true);
                stack.extend(self.step(from, way, wrap).filter(is_new).map(|to| (to, way)));
            }
        }
        Map::from_fn(self.size(), |square| headings[square].contains(&true))
    }

    fn has_berth(&self, place: Place) -> bool {
        berth(place).all(|square| self.is_floor(square))
    }

    /// Whether a snake that starts here can come round to where it was. Then it can also get to all
    /// of its reach again, from anywhere but a dead end.
    fn has_round_trip(&self, place: Place) -> bool {
        let reach = self.reach_from(place, false);
        berth(place).all(|square| reach[square])
    }

    /// The floor that is left once every dead end is filled in. A snake there can always go on.
    fn loops(&self) -> Map<bool> {
        let mut left = Map::from_fn(self.size(), |square| self.is_floor(square));
        let mut doubtful: Vec<Square> = self.size().squares().collect();
        while let Some(square) = doubtful.pop() {
            let exits = Direction::ALL.into_iter().filter_map(|way| self.step(square, way, false));
            if left[square] && exits.clone().filter(|&exit| left[exit]).count() < 2 {
                left[square] = false;
                doubtful.extend(exits);
            }
        }
        left
    }

    /// Every place that has a berth, and a way on from it for ever.
    pub fn safe_places(&self) -> Vec<Place> {
        let loops = self.loops();
        let ways = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
        let is_safe = |&place: &Place| {
            self.has_berth(place) && berth(place).skip(2).any(|square| loops[square])
        };
        self.size().squares().flat_map(|head| ways.map(|way| (head, way))).filter(is_safe).collect()
    }

    /// The safe place that is nearest to a square, and in the same part of the maze. It faces the way
    /// that is wanted, unless another is much nearer.
    fn start_near(&self, square: Square, way: Option<Direction>) -> Option<Place> {
        let mut part = Map::filled(self.size(), false);
        let mut stack = vec![square];
        while let Some(from) = stack.pop() {
            if !std::mem::replace(&mut part[from], true) {
                stack.extend(
                    Direction::ALL.into_iter().filter_map(|way| self.step(from, way, false)),
                );
            }
        }
        let cost = |&(head, heading): &Place| {
            self.size().distance(head, square, false)
                + if way.is_some_and(|it| it != heading) { 4 } else { 0 }
        };
        self.safe_places().into_iter().filter(|&(head, _)| part[head]).min_by_key(cost)
    }

    /// The start nearest the middle, in the part of the maze with the most room.
    fn find_start(&self) -> Option<Place> {
        let size = self.size();
        let mut places = self.safe_places();
        places.sort_by_key(|&(head, _)| size.distance(head, size.middle(), false));
        let mut best = None;
        let mut most = 0;
        let mut counted = Map::filled(size, false);
        for place in places {
            if !counted[place.0] {
                let reach = self.reach_from(place, false);
                let part = size.squares().filter(|&square| reach[square]);
                let room = part.inspect(|&square| counted[square] = true).count();
                if room > most {
                    best = Some(place);
                    most = room;
                }
            }
        }
        best
    }
}
