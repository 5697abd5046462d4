//! A maze that is being drawn. It may have faults, and is kept in the save so that it is never lost.

use crate::grid::{Direction, Map, Size, Square};
use crate::modes::{MazeFile, write_maze};
use crate::rules::snake::{EXIT, Objective, Options, PAIRS, STARTS, Twists};
use serde::{Deserialize, Serialize};

const FLOOR: char = '.';
const WALL: char = '#';

/// A picture in the marks of a maze file, and what goes under it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Draft {
    #[serde(rename = "rows", serialize_with = "write_rows", deserialize_with = "read_rows")]
    pub marks: Map<char>,
    pub twists: Twists,
    pub goal: DraftGoal,
    /// The goal's score or steps.
    pub amount: u32,
}

/// The kinds of goal that a player's maze can have.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum DraftGoal {
    None,
    Score,
    Survive,
    Exit,
    Fill,
}

/// What a press on a square does.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    #[default]
    Wall,
    /// From one press to the next.
    Block,
    Portal,
    Start,
    Exit,
}

/// Where else each wall is drawn.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Symmetry {
    #[default]
    Off,
    Across,
    Down,
    Both,
    /// Upside down, as the mirror twist needs.
    Turn,
}

impl Symmetry {
    pub fn images(self, square: Square, size: Size) -> Vec<Square> {
        let turned = size.opposite(square);
        let across = Square::new(turned.x, square.y);
        let down = Square::new(square.x, turned.y);
        match self {
            Self::Off => vec![square],
            Self::Across => vec![square, across],
            Self::Down => vec![square, down],
            Self::Both => vec![square, across, down, turned],
            Self::Turn => vec![square, turned],
        }
    }
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            marks: Map::filled(Options::STANDARD_SIZE, FLOOR),
            twists: Twists::NONE,
            goal: DraftGoal::None,
            amount: 10,
        }
    }
}

impl From<&MazeFile> for Draft {
    fn from(file: &MazeFile) -> Self {
        let mut draft = Self {
            marks: Map::from_picture(&file.maze.rows().join("\n")),
            twists: file.twists,
            ..Self::default()
        };
        (draft.goal, draft.amount) = match file.goal {
            None | Some(Objective::Race { .. }) => (DraftGoal::None, draft.amount),
            Some(Objective::Eat(score)) => (DraftGoal::Score, score),
            Some(Objective::Survive(steps)) => (DraftGoal::Survive, steps),
            Some(Objective::Fill) => (DraftGoal::Fill, draft.amount),
            Some(Objective::Exit { at, after }) => {
                draft.marks[at] = EXIT;
                (DraftGoal::Exit, after)
            }
        };
        draft
    }
}

impl Draft {
    /// From what [`Draft::text`] gives for one that has a fault. Only its picture is read.
    pub fn from_sketch(text: &str) -> Option<Self> {
        let rows: Vec<&str> = text.trim().lines().take_while(|line| !line.contains(':')).collect();
        let mut draft = Self { marks: marks_of(&rows)?, ..Self::default() };
        if draft.exit().is_some() {
            draft.goal = DraftGoal::Exit;
        }
        Some(draft)
    }

    pub fn size(&self) -> Size {
        self.marks.size()
    }

    /// As a file.
    pub fn text(&self) -> String {
        let goal = match self.goal {
            DraftGoal::None => None,
            DraftGoal::Score => Some(Objective::Eat(self.amount)),
            DraftGoal::Survive => Some(Objective::Survive(self.amount)),
            DraftGoal::Exit => {
                Some(Objective::Exit { at: self.exit().unwrap_or_default(), after: self.amount })
            }
            DraftGoal::Fill => Some(Objective::Fill),
        };
        write_maze(&rows(&self.marks), self.twists, goal)
    }

    pub fn exit(&self) -> Option<Square> {
        self.marks.all(EXIT).next()
    }

    pub fn start(&self) -> Option<(Square, Direction)> {
        STARTS
            .into_iter()
            .zip(Direction::ALL)
            .find_map(|(mark, way)| Some((self.marks.all(mark).next()?, way)))
    }

    pub fn is_floor(&self, square: Square) -> bool {
        self.marks[square] == FLOOR
    }

    /// Walls or floor, over the box between two squares and its images.
    pub fn paint(&mut self, [one, other]: [Square; 2], is_wall: bool, symmetry: Symmetry) {
        for y in one.y.min(other.y)..=one.y.max(other.y) {
            for x in one.x.min(other.x)..=one.x.max(other.x) {
                for square in symmetry.images(Square::new(x, y), self.size()) {
                    self.marks[square] = if is_wall { WALL } else { FLOOR };
                }
            }
        }
    }

    /// It takes away a portal that is there, or else ends the pair that has one end, or else begins one.
    pub fn toggle_portal(&mut self, square: Square) {
        let with_ends =
            |count: usize| PAIRS.chars().find(|&pair| self.marks.all(pair).count() == count);
        self.marks[square] = match self.marks[square] {
            mark if PAIRS.contains(mark) => FLOOR,
            mark => with_ends(1).or(with_ends(0)).unwrap_or(mark),
        };
    }

    /// It moves the start there, or turns one that is there already.
    pub fn place_start(&mut self, square: Square) {
        let way = match self.start() {
            Some((old, way)) => {
                self.marks[old] = FLOOR;
                if old == square { way.rotated(1) } else { way }
            }
            None => Direction::Right,
        };
        self.marks[square] = STARTS[way as usize];
    }

    pub fn toggle_exit(&mut self, square: Square) {
        let was_there = self.exit() == Some(square);
        self.set_goal(DraftGoal::None);
        if !was_there {
            self.goal = DraftGoal::Exit;
            self.amount = self.amount.min(50);
            self.marks[square] = EXIT;
        }
    }

    pub fn set_goal(&mut self, goal: DraftGoal) {
        if let Some(exit) = self.exit().filter(|_| goal != DraftGoal::Exit) {
            self.marks[exit] = FLOOR;
        }
        if goal == DraftGoal::Survive {
            self.amount = 300;
        } else if self.goal == DraftGoal::Survive || self.amount == 0 {
            self.amount = Self::default().amount;
        }
        self.goal = goal;
    }

    /// What is drawn stays in the top left corner.
    pub fn resize(&mut self, size: Size) {
        let old = &self.marks;
        self.marks =
            Map::from_fn(
                size,
                |square| if old.size().contains(square) { old[square] } else { FLOOR },
            );
    }
}

fn rows(marks: &Map<char>) -> Vec<String> {
    marks.values().chunks(marks.size().width.into()).map(String::from_iter).collect()
}

fn write_rows<S: serde::Serializer>(marks: &Map<char>, serializer: S) -> Result<S::Ok, S::Error> {
    rows(marks).serialize(serializer)
}

fn read_rows<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Map<char>, D::Error> {
    let rows = Vec::<String>::deserialize(deserializer)?;
    let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
    marks_of(&rows).ok_or_else(|| serde::de::Error::custom("it is not the rows of a maze"))
}

fn marks_of(rows: &[&str]) -> Option<Map<char>> {
    let width = rows.first()?.len();
    let is_known = |mark: char| {
        [FLOOR, WALL, EXIT].contains(&mark) || PAIRS.contains(mark) || STARTS.contains(&mark)
    };
    let is_whole = rows.iter().all(|row| row.len() == width && row.chars().all(is_known));
    let size = Size::try_from([width as u64, rows.len() as u64]).ok().filter(|_| is_whole);
    Map::from_values(size?, rows.concat().chars().collect())
}
