use super::{Direction, Square};
use serde::{Deserialize, Serialize};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// A board's width and height. In JSON it is `[width, height]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(type = "[number, number]"))]
#[serde(try_from = "[u64; 2]", into = "[u64; 2]")]
pub struct Size {
    pub width: u8,
    pub height: u8,
}

/// Why a size was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SizeError {
    #[error("a size is WIDTHxHEIGHT, such as 30x20, or one number for a square board")]
    Unreadable,
    #[error("each side of a board must be 6 to 100, not {0}")]
    OutOfRange(u64),
}

impl Size {
    /// The sides that a player may choose.
    pub const SIDES: RangeInclusive<u64> = 6..=100;

    pub const fn new(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub const fn contains(self, square: Square) -> bool {
        square.x < self.width && square.y < self.height
    }

    /// Rounded toward the bottom right.
    pub const fn middle(self) -> Square {
        Square::new(self.width / 2, self.height / 2)
    }

    /// Where a square ends up if the board is turned upside down.
    pub const fn opposite(self, square: Square) -> Square {
        Square::new(self.width - 1 - square.x, self.height - 1 - square.y)
    }

    /// A square's place in reading order.
    pub const fn index(self, square: Square) -> usize {
        square.y as usize * self.width as usize + square.x as usize
    }

    /// The inverse of [`Size::index`].
    pub const fn square(self, index: usize) -> Square {
        Square::new((index % self.width as usize) as u8, (index / self.width as usize) as u8)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Square::new(x, y)))
    }

    /// The square one step on, or `None` at an edge that does not wrap.
    #[inline]
    pub fn step(self, from: Square, direction: Direction, wrap: bool) -> Option<Square> {
        let to = from.toward(direction);
        if self.contains(to) {
            return Some(to);
        }
        std::hint::cold_path();
        wrap.then(|| match direction {
            Direction::Up => Square::new(from.x, self.height - 1),
            Direction::Right => Square::new(0, from.y),
            Direction::Down => Square::new(from.x, 0),
            Direction::Left => Square::new(self.width - 1, from.y),
        })
    }

    /// The fewest steps between two squares of an empty board.
    pub fn distance(self, a: Square, b: Square, wrap: bool) -> u32 {
        let along = |gap: u8, side: u8| u32::from(if wrap { gap.min(side - gap) } else { gap });
        along(a.x.abs_diff(b.x), self.width) + along(a.y.abs_diff(b.y), self.height)
    }
}

impl TryFrom<[u64; 2]> for Size {
    type Error = SizeError;

    fn try_from(sides: [u64; 2]) -> Result<Self, SizeError> {
        match sides.into_iter().find(|side| !Self::SIDES.contains(side)) {
            Some(side) => Err(SizeError::OutOfRange(side)),
            None => Ok(Self::new(sides[0] as u8, sides[1] as u8)),
        }
    }
}

impl From<Size> for [u64; 2] {
    fn from(size: Size) -> Self {
        [size.width.into(), size.height.into()]
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
        let side = |digits: &str| digits.trim().parse().map_err(|_| SizeError::Unreadable);
        Self::try_from([side(width)?, side(height)?])
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_as_people_type_them() {
        assert_eq!("30".parse(), Ok(Size::new(30, 30)));
        assert_eq!("6x100".parse(), Ok(Size::new(6, 100)));
        assert_eq!("27 X 18".parse(), Ok(Size::new(27, 18)));
        assert_eq!("5x20".parse::<Size>(), Err(SizeError::OutOfRange(5)));
        assert_eq!("20x276".parse::<Size>(), Err(SizeError::OutOfRange(276)));
        assert_eq!("20x".parse::<Size>(), Err(SizeError::Unreadable));
    }

    #[test]
    fn distance_crosses_the_edges_only_with_wrap() {
        let size = Size::new(10, 8);
        let a = Square::new(0, 0);
        let b = Square::new(9, 6);
        assert_eq!(size.distance(a, b, false), 15);
        assert_eq!(size.distance(a, b, true), 3);
    }
}
