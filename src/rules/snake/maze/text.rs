//! A maze as a plain text picture. `docs/mazes.md` describes it for players.

use super::{Maze, Place, Tile};
use crate::grid::{Direction, Map, Size, Square};
use std::str::FromStr;

const PAIRS: &str = "abcdefgh";
/// In the order of [`Direction::ALL`].
const STARTS: [char; 4] = ['^', '>', 'v', '<'];
const COMMENT: char = ';';

/// What is wrong with a picture, and where. Both count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
pub struct MazeError {
    pub line: usize,
    pub column: usize,
    pub fault: Fault,
}

/// What can be wrong with a picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(
        "{0:?} is not part of a maze: use . for floor, # for wall, A to H for portals and one of ^ > v < for the start"
    )]
    Unknown(char),
    #[error("this row has {0} squares, and the first has {1}")]
    Ragged(usize, usize),
    #[error("a maze has 6 to 100 {0}, not {1}")]
    Side(&'static str, usize),
    #[error("portal {0} needs two ends, not {1}")]
    Ends(char, usize),
    #[error("a snake that goes {1} into portal {0} would not come out on floor")]
    NoExit(char, Direction),
    #[error("there is a start already")]
    SecondStart,
    #[error("the start needs two squares of floor behind it and three ahead")]
    Cramped,
    #[error("a snake that starts here has no room to come round again")]
    DeadEnd,
    #[error(
        "no place was found to start: it needs six squares of floor in a line, and a loop to turn in"
    )]
    NoStart,
}

/// The squares of a picture, which remembers where in the file each was.
struct Picture {
    marks: Map<char>,
    /// The line and column of each row's first square.
    origins: Vec<(usize, usize)>,
}

impl Picture {
    fn read(text: &str) -> Result<Self, MazeError> {
        let mut rows = Vec::<Vec<char>>::new();
        let mut origins = Vec::new();
        for (line, whole) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let row = whole.split(COMMENT).next().unwrap_or_default().trim();
            if row.is_empty() {
                continue;
            }
            let start = 1 + whole.chars().take_while(|mark| mark.is_whitespace()).count();
            let fail =
                |column: usize, fault| Err(MazeError { line, column: start + column, fault });
            if let Some((column, mark)) = row.chars().enumerate().find(|&(_, mark)| !is_known(mark))
            {
                return fail(column, Fault::Unknown(mark));
            }
            match rows.first().map(Vec::len) {
                None if !is_side(row.len()) => return fail(0, Fault::Side("columns", row.len())),
                Some(first) if first != row.len() => {
                    return fail(first.min(row.len()), Fault::Ragged(row.len(), first));
                }
                _ => rows.push(row.to_ascii_lowercase().chars().collect()),
            }
            origins.push((line, start));
        }
        if !is_side(rows.len()) {
            let (line, column) = origins.last().copied().unwrap_or((1, 1));
            return Err(MazeError { line, column, fault: Fault::Side("rows", rows.len()) });
        }
        let size = Size::new(rows[0].len() as u8, rows.len() as u8);
        Ok(Self {
            marks: Map::from_fn(size, |at| rows[usize::from(at.y)][usize::from(at.x)]),
            origins,
        })
    }

    fn error(&self, at: Square, fault: Fault) -> MazeError {
        let (line, start) = self.origins[usize::from(at.y)];
        MazeError { line, column: start + usize::from(at.x), fault }
    }

    fn tiles(&self) -> Result<Map<Tile>, MazeError> {
        let plain = |at| if self.marks[at] == '#' { Tile::Wall } else { Tile::Floor };
        let mut tiles = Map::from_fn(self.marks.size(), plain);
        for (pair, letter) in (0..).zip(PAIRS.chars()) {
            match self.marks.all(letter).collect::<Vec<_>>()[..] {
                [] => {}
                [one, other] => {
                    tiles[one] = Tile::Portal { pair, twin: other };
                    tiles[other] = Tile::Portal { pair, twin: one };
                }
                ref ends => {
                    let fault = Fault::Ends(letter.to_ascii_uppercase(), ends.len());
                    return Err(self.error(ends[2.min(ends.len() - 1)], fault));
                }
            }
        }
        Ok(tiles)
    }

    fn start(&self) -> Result<Option<Place>, MazeError> {
        let place = |at: Square| {
            Some((at, Direction::ALL[STARTS.iter().position(|&mark| mark == self.marks[at])?]))
        };
        let mut starts = self.marks.size().squares().filter_map(place);
        match (starts.next(), starts.next()) {
            (_, Some((at, _))) => Err(self.error(at, Fault::SecondStart)),
            (start, None) => Ok(start),
        }
    }
}

fn is_known(mark: char) -> bool {
    let mark = mark.to_ascii_lowercase();
    ".#".contains(mark) || PAIRS.contains(mark) || STARTS.contains(&mark)
}

fn is_side(length: usize) -> bool {
    Size::SIDES.contains(&(length as u64))
}

impl FromStr for Maze {
    type Err = MazeError;

    fn from_str(text: &str) -> Result<Self, MazeError> {
        let picture = Picture::read(text)?;
        let mut maze = Self {
            checksum: 0,
            tiles: picture.tiles()?,
            start: (Square::default(), Direction::Right),
        };
        for ((at, twin, _), way) in
            maze.portals().flat_map(|end| Direction::ALL.map(|way| (end, way)))
        {
            if maze.is_floor(at.toward(way.opposite())) && !maze.is_floor(twin.toward(way)) {
                return Err(
                    picture.error(at, Fault::NoExit(picture.marks[at].to_ascii_uppercase(), way))
                );
            }
        }
        maze.start = match picture.start()? {
            Some(place) if !maze.has_berth(place) => Err(picture.error(place.0, Fault::Cramped)),
            Some(place) if !maze.has_round_trip(place) => {
                Err(picture.error(place.0, Fault::DeadEnd))
            }
            Some(place) => Ok(place),
            None => {
                maze.find_start().ok_or_else(|| picture.error(Square::default(), Fault::NoStart))
            }
        }?;
        Ok(Self { checksum: crc32fast::hash(maze.rows().join("\n").as_bytes()), ..maze })
    }
}

impl Maze {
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
