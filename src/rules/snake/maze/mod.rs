//! Walls and portals inside a board.

#[cfg(test)]
mod tests;
mod text;

pub use text::{Fault, MazeError};

use crate::grid::{Direction, Map, Size, Square};
use serde::{Deserialize, Serialize};

/// How many free squares lie ahead of a new snake.
const RUNWAY: usize = 3;
/// How many starts with no way round are tried before giving up, so that a big maze fails quickly.
const HOPELESS_STARTS: usize = 32;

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
    tiles: Map<Tile>,
    start: Place,
}

/// The squares of a new snake, and those ahead of it that must be free.
pub fn berth((head, heading): Place) -> impl Iterator<Item = Square> + Clone {
    let tail = head.toward(heading.opposite()).toward(heading.opposite());
    std::iter::successors(Some(tail), move |square| Some(square.toward(heading))).take(3 + RUNWAY)
}

impl Maze {
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    pub fn tile(&self, square: Square) -> Tile {
        self.tiles[square]
    }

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
        let (mut headings, mut stack) = (Map::filled(self.size(), [false; 4]), vec![start]);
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

    /// Its reach, if a snake that starts here can come round to where it was. Then it can also get to
    /// all of that reach again, from anywhere but a dead end.
    fn round_trip(&self, place: Place) -> Option<Map<bool>> {
        Some(self.reach_from(place, false)).filter(|reach| berth(place).all(|square| reach[square]))
    }

    /// The start nearest the middle, in the part of the maze with the most room.
    fn find_start(&self) -> Option<Place> {
        let (size, mut failures) = (self.size(), 0);
        let ways = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];
        let places = size.squares().flat_map(|head| ways.map(|way| (head, way)));
        let mut places: Vec<Place> = places.filter(|&place| self.has_berth(place)).collect();
        places.sort_by_key(|&(head, _)| size.distance(head, size.middle(), false));
        let (mut best, mut most, mut judged) = (None, 0, Map::filled(size, false));
        for place in places {
            if judged[place.0] || failures == HOPELESS_STARTS {
                continue;
            }
            let Some(reach) = self.round_trip(place) else {
                failures += 1;
                continue;
            };
            let room = size
                .squares()
                .filter(|&square| reach[square])
                .inspect(|&square| judged[square] = true)
                .count();
            if room > most {
                (best, most) = (Some(place), room);
            }
        }
        best
    }
}
