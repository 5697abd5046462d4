//! A maze as a plain text picture. `docs/mazes.md` describes it for players.

use super::lines::{self, Field};
use super::marks::{ANY_START, EXIT, PAIRS, Picture, STARTS};
use super::{Fault, Maze, MazeError, Place, Tile};
use crate::grid::{Direction, Map, Size, Square};
use std::str::FromStr;

/// All that a text holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    pub maze: Maze,
    pub exit: Option<Square>,
    pub fields: Vec<Field>,
    /// What was not taken just as it was drawn.
    pub notices: Vec<String>,
}

impl FromStr for Drawing {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let (rows, fields) = lines::split(text);
        let picture = Picture::read(rows)?;
        let mut maze = Maze::sketch(&picture.marks);
        check_portals(&picture, &maze)?;
        let mut notices = Vec::new();
        if !picture.left_out.is_empty() {
            let marks: Vec<String> = picture.left_out.iter().map(char::to_string).collect();
            notices.push(format!("these were read as floor: {}", marks.join(" ")));
        }
        maze.start = settle_start(&picture, &maze, &mut notices)?;
        maze.checksum = crc32fast::hash(maze.rows().join("\n").as_bytes());

        let exit = only(&picture, |mark| mark == EXIT, Fault::SecondExit)?;
        if let Some(exit) = exit.filter(|&exit| !maze.reach(false)[exit]) {
            return Err(picture.error(exit, Fault::ExitOutOfReach));
        }
        Ok(Self { maze, exit, fields, notices })
    }
}

impl FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        text.parse().map(|drawing: Drawing| drawing.maze)
    }
}

fn only(
    picture: &Picture,
    is_wanted: impl Fn(char) -> bool,
    if_two: Fault,
) -> Result<Option<Square>, MazeError> {
    let mut found = picture.marks.size().squares().filter(|&at| is_wanted(picture.marks[at]));
    match (found.next(), found.next()) {
        (_, Some(second)) => Err(picture.error(second, if_two)),
        (first, None) => Ok(first),
    }
}

fn check_portals(picture: &Picture, maze: &Maze) -> Result<(), MazeError> {
    for letter in PAIRS.chars() {
        let ends: Vec<Square> = picture.marks.all(letter).collect();
        if ![0, 2].contains(&ends.len()) {
            let fault = Fault::Ends(letter.to_ascii_uppercase(), ends.len());
            return Err(picture.error(ends[2.min(ends.len() - 1)], fault));
        }
    }
    for ((at, twin, _), way) in maze.portals().flat_map(|end| Direction::ALL.map(|way| (end, way)))
    {
        if maze.is_floor(at.toward(way.opposite())) && !maze.is_floor(twin.toward(way)) {
            return Err(
                picture.error(at, Fault::NoExit(picture.marks[at].to_ascii_uppercase(), way))
            );
        }
    }
    Ok(())
}

/// The start that is marked, or else the nearest to it that a snake can use.
fn settle_start(
    picture: &Picture,
    maze: &Maze,
    notices: &mut Vec<String>,
) -> Result<Place, MazeError> {
    // No snake may start on the exit, or run into it.
    let mut maze = maze.clone();
    for exit in picture.marks.all(EXIT) {
        maze.tiles[exit] = Tile::Wall;
    }
    let is_start = |mark| mark == ANY_START || STARTS.contains(&mark);
    let Some(marked) = only(picture, is_start, Fault::SecondStart)? else {
        return maze.find_start().ok_or_else(|| picture.error(Square::default(), Fault::NoStart));
    };
    let way = STARTS
        .iter()
        .position(|&mark| mark == picture.marks[marked])
        .map(|way| Direction::ALL[way]);
    if let Some(place) = way
        .map(|way| (marked, way))
        .filter(|&place| maze.has_berth(place) && maze.has_round_trip(place))
    {
        return Ok(place);
    }
    let place =
        maze.start_near(marked, way).ok_or_else(|| picture.error(marked, Fault::NoStart))?;
    if place.0 != marked || way.is_some() {
        let [(line, column), (new_line, new_column)] =
            [marked, place.0].map(|at| picture.place_in_file(at));
        notices.push(format!(
            "the start at line {line}, column {column} had no room, and was moved to line {new_line}, column {new_column}, facing {}",
            place.1
        ));
    }
    Ok(place)
}

impl Maze {
    /// The walls and portals of a picture in our own marks, however faulty, to be looked at and not
    /// played. A portal with no twin leads to itself.
    pub fn sketch(marks: &Map<char>) -> Self {
        let plain = |at| if marks[at] == '#' { Tile::Wall } else { Tile::Floor };
        let mut tiles = Map::from_fn(marks.size(), plain);
        for (pair, letter) in (0..).zip(PAIRS.chars()) {
            let ends: Vec<Square> = marks.all(letter).collect();
            for (&end, &twin) in ends.iter().zip(ends.iter().rev()) {
                tiles[end] = Tile::Portal { pair, twin };
            }
        }
        Self { checksum: 0, tiles, start: (Square::default(), Direction::Right) }
    }

    /// Its picture, in lower case and with the start marked.
    pub fn rows(&self) -> Vec<String> {
        let mark = |at: Square| match self.tiles[at] {
            Tile::Floor if at == self.start.0 => STARTS[self.start.1 as usize],
            Tile::Floor => '.',
            Tile::Wall => '#',
            Tile::Portal { pair, .. } => char::from(PAIRS.as_bytes()[usize::from(pair)]),
        };
        let Size { width, height } = self.size();
        (0..height).map(|y| (0..width).map(|x| mark(Square::new(x, y))).collect()).collect()
    }
}

impl From<Maze> for Vec<String> {
    fn from(maze: Maze) -> Self {
        maze.rows()
    }
}

impl TryFrom<Vec<String>> for Maze {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        rows.join("\n").parse().map_err(|error| format!("in its maze, {error}"))
    }
}
