//! What each letter of a picture stands for. People draw walls and floor in many ways, and all are
//! turned into ours: `#`, `.`, `a` to `h`, `^ > v <`, `!` and, for a start that faces no way, `@`.

use super::lines::Row;
use super::{Fault, MazeError};
use crate::grid::{Map, Size, Square};
use std::collections::BTreeMap;

pub const PAIRS: &str = "abcdefgh";
/// In the order of [`Direction::ALL`](crate::grid::Direction::ALL).
pub const STARTS: [char; 4] = ['^', '>', 'v', '<'];
pub const ANY_START: char = '@';
pub const EXIT: char = '!';

/// What walls are made of, where there is no `#`. A picture has one of these.
const OTHER_WALLS: [&str; 7] = ["Xx", "Ww", "%", "*", "1", "=", "Oo"];
/// Lines that are typed, as in `+--+`. They are walls in a picture that has upright ones.
const TYPED_LINES: &str = "+-|_";
const FLOORS: &str = ". 0_-·";
/// Some games have one for each player.
const TRIANGLES: [char; 4] = ['▲', '▶', '▼', '◀'];
/// Another game's food and monsters are left out, if each is on no more than this share of the squares.
const RARE: f32 = 0.05;

/// The squares of a picture in our own marks, with where in the file each was.
pub struct Picture {
    pub marks: Map<char>,
    rows: Vec<Row>,
    /// The letters that were taken for floor, though they may have meant more.
    pub left_out: Vec<char>,
}

/// How a picture is drawn.
struct Style {
    walls: &'static str,
    has_typed_lines: bool,
    has_spaces_for_floor: bool,
    /// Whether it is drawn as we draw them. Then no letter is guessed at.
    is_ours: bool,
    counts: BTreeMap<char, usize>,
}

/// The lines and blocks of Unicode, which are only ever walls.
fn is_masonry(mark: char) -> bool {
    matches!(mark, '\u{2500}'..='\u{2590}' | '▒' | '▓' | '■')
}

impl Style {
    fn of(rows: &[Row]) -> Self {
        let mut counts = BTreeMap::new();
        for mark in rows.iter().flat_map(|row| row.letters().skip(row.indent())) {
            *counts.entry(mark).or_default() += 1;
        }
        let ends = || {
            rows.first()
                .into_iter()
                .chain(rows.last())
                .flat_map(|row| row.letters().skip(row.indent()))
        };
        let count = |marks: &str| marks.chars().filter_map(|mark| counts.get(&mark)).sum::<usize>();
        let is_all = |marks: &str| ends().all(|mark| marks.contains(mark));
        let has_typed_lines = count("|") >= 4;
        let walls = if counts.keys().any(|&mark| mark == '#' || is_masonry(mark)) {
            "#"
        } else if is_all("0") && count("1") > count("0") {
            "0"
        } else {
            // Inside a frame, the later kinds are more likely to be food.
            let kinds = &OTHER_WALLS[..if has_typed_lines { 3 } else { OTHER_WALLS.len() }];
            kinds
                .iter()
                .copied()
                .filter(|kind| count(kind) > 0)
                .max_by_key(|kind| count(kind))
                .unwrap_or("#")
        };
        let is_walled = ends().filter(|&mark| mark == '.').count() * 4 < ends().count();
        let shows_floor = count(".0·") > 0 || (count("_-") > 0 && !has_typed_lines);
        let has_spaces_for_floor = !shows_floor || (is_walled && count(" ") > 0);
        let is_ours =
            walls == "#" && count(" @SsPp|") == 0 && !counts.keys().any(|&it| is_masonry(it));
        Self { walls, has_typed_lines, has_spaces_for_floor, is_ours, counts }
    }

    fn count(&self, mark: char) -> usize {
        self.counts.get(&mark).copied().unwrap_or(0)
    }

    fn read(&self, mark: char) -> Option<char> {
        let lower = mark.to_ascii_lowercase();
        let pair_count = self.count(lower) + self.count(lower.to_ascii_uppercase());
        let has_any = |marks: [char; 4]| marks.into_iter().any(|mark| self.count(mark) > 0);
        Some(match mark {
            _ if self.walls.contains(mark) || is_masonry(mark) => '#',
            _ if self.has_typed_lines && TYPED_LINES.contains(mark) => '#',
            ' ' => self.has_spaces_for_floor.then_some('.')?,
            _ if FLOORS.contains(mark) || (mark == '1' && self.walls == "0") => '.',
            _ if TRIANGLES.contains(&mark) || mark == EXIT => mark,
            _ if STARTS.contains(&lower) && !has_any(TRIANGLES) => lower,
            _ if PAIRS.contains(lower)
                && (self.is_ours || (self.walls == "#" && pair_count == 2)) =>
            {
                lower
            }
            '@' | 'S' | 's' | 'P' | 'p'
                if self.count(mark) == 1 && !has_any(STARTS) && !has_any(TRIANGLES) =>
            {
                ANY_START
            }
            _ => return None,
        })
    }
}

impl Picture {
    pub fn read(mut rows: Vec<Row>) -> Result<Self, MazeError> {
        let style = Style::of(&rows);
        let size = square_up(&mut rows, &style)?;
        let mut picture = Self { marks: Map::filled(size, '.'), rows, left_out: Vec::new() };
        let mut has_start = false;
        for square in size.squares() {
            let Some(&(_, mark)) =
                picture.rows[usize::from(square.y)].marks.get(usize::from(square.x))
            else {
                continue;
            };
            // These could as well be walls of a second kind.
            let is_piece = !style.is_ours
                && !"XxWw".contains(mark)
                && (mark.is_ascii_alphanumeric() || "*$+@&".contains(mark))
                && style.count(mark) as f32 <= (RARE * size.area() as f32).max(2.0);
            picture.marks[square] = match style.read(mark) {
                Some(start) if start == ANY_START || TRIANGLES.contains(&start) => {
                    let way = TRIANGLES.iter().position(|&it| it == start);
                    if std::mem::replace(&mut has_start, true) {
                        '.'
                    } else {
                        way.map_or(start, |way| STARTS[way])
                    }
                }
                Some(ours) => ours,
                None if is_piece => {
                    picture.left_out.push(mark);
                    '.'
                }
                None => return Err(picture.error(square, Fault::Unknown(mark))),
            };
        }
        picture.left_out.sort_unstable();
        picture.left_out.dedup();
        Ok(picture)
    }

    /// The line and column of a square.
    pub fn place_in_file(&self, at: Square) -> (usize, usize) {
        let row = &self.rows[usize::from(at.y)];
        (
            row.line,
            row.marks.get(usize::from(at.x)).map_or(usize::from(at.x) + 1, |&(column, _)| column),
        )
    }

    pub fn error(&self, at: Square, fault: Fault) -> MazeError {
        let (line, column) = self.place_in_file(at);
        MazeError { line, column, fault }
    }
}

/// Takes off the margin, and returns the size. Where floor can be seen, each row must be whole. Where
/// it is spaces, a row may end early or be blank, since editors cut them off.
fn square_up(rows: &mut Vec<Row>, style: &Style) -> Result<Size, MazeError> {
    if !style.has_spaces_for_floor || is_double_spaced(rows) {
        rows.retain(|row| !row.is_blank());
    }
    let margin = rows.iter().filter(|row| !row.is_blank()).map(Row::indent).min().unwrap_or(0);
    for row in rows.iter_mut() {
        let indent =
            if style.has_spaces_for_floor { margin.min(row.marks.len()) } else { row.indent() };
        row.marks.drain(..indent);
    }
    let fail = |row: Option<&Row>, place: usize, fault| {
        let first_column = row.and_then(|row| row.marks.first()).map_or(1, |&(column, _)| column);
        let column = row
            .and_then(|row| row.marks.get(place))
            .map_or(first_column + place, |&(column, _)| column);
        Err(MazeError { line: row.map_or(1, |row| row.line), column, fault })
    };
    let widest = rows.iter().rev().max_by_key(|row| row.marks.len());
    let model = if style.has_spaces_for_floor { widest } else { rows.first() };
    let width = model.map_or(0, |row| row.marks.len());
    let is_side = |length: usize| Size::SIDES.contains(&(length as u64));
    if model.is_some() && !is_side(width) {
        return fail(model, 0, Fault::Side("columns", width));
    }
    if let Some(row) =
        rows.iter().find(|row| !style.has_spaces_for_floor && row.marks.len() != width)
    {
        return match row.letters().position(|mark| mark.is_whitespace()) {
            Some(place) => fail(Some(row), place, Fault::Unknown(row.marks[place].1)),
            None => {
                fail(Some(row), width.min(row.marks.len()), Fault::Ragged(row.marks.len(), width))
            }
        };
    }
    if !is_side(rows.len()) {
        return fail(rows.last(), 0, Fault::Side("rows", rows.len()));
    }
    Ok(Size::new(width as u8, rows.len() as u8))
}

/// Whether its blank lines lie between rows that are walled at both ends, where no floor could be.
fn is_double_spaced(rows: &[Row]) -> bool {
    let mut drawn = rows.iter().filter(|row| !row.is_blank());
    let extent = |row: &Row| (row.indent(), row.marks.len());
    drawn.next().is_some_and(|first| drawn.all(|row| extent(row) == extent(first)))
}
