use crate::grid::Direction;
use serde::{Deserialize, Serialize};
use std::fmt::Write;

/// One seat's moves, as runs. In JSON, `"R3UL2"` is three right, one up and two left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Track {
    runs: Vec<(Direction, u32)>,
}

const LETTERS: [char; 4] = ['U', 'R', 'D', 'L'];

impl Track {
    /// Adds the next move.
    pub fn push(&mut self, direction: Direction) {
        match self.runs.last_mut() {
            Some((last, count)) if *last == direction => *count += 1,
            _ => self.runs.push((direction, 1)),
        }
    }

    /// The move at `cursor`, which then moves on.
    pub(super) fn read(&self, cursor: &mut Cursor) -> Option<Direction> {
        let &(direction, count) = self.runs.get(cursor.run)?;
        cursor.used += 1;
        if cursor.used == count {
            *cursor = Cursor { run: cursor.run + 1, used: 0 };
        }
        Some(direction)
    }
}

/// A place in a track.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cursor {
    run: usize,
    used: u32,
}

impl From<Track> for String {
    fn from(track: Track) -> Self {
        let mut text = Self::new();
        for (direction, count) in track.runs {
            text.push(LETTERS[direction as usize]);
            if count > 1 {
                let _ = write!(text, "{count}");
            }
        }
        text
    }
}

impl TryFrom<String> for Track {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        const FAULT: &str = "moves are U, R, D or L, each with an optional count";
        let mut counts = text.split(LETTERS);
        if counts.next() != Some("") {
            return Err(FAULT);
        }
        let letters =
            text.chars().filter_map(|mark| LETTERS.iter().position(|&letter| letter == mark));
        let runs = letters.zip(counts).map(|(letter, count)| {
            let count = if count.is_empty() { Some(1) } else { count.parse().ok() };
            Ok((Direction::ALL[letter], count.filter(|&count| count > 0).ok_or(FAULT)?))
        });
        Ok(Self { runs: runs.collect::<Result<_, Self::Error>>()? })
    }
}
