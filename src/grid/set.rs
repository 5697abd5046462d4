use super::{Size, Square};
use std::ops::{BitAnd, BitOr, Not, Sub};

/// A set of squares on a board of `SIDE` by `SIDE`, one bit each in `WORDS` words.
///
/// A spare bit ends each row, so that a shift moves every square one step and none crosses an edge.
/// A whole wave of a search then takes a few instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SquareSet<const SIDE: usize, const WORDS: usize>([u64; WORDS]);

impl<const SIDE: usize, const WORDS: usize> SquareSet<SIDE, WORDS> {
    const STRIDE: usize = SIDE + 1;
    pub const SIZE: Size = Size::new(SIDE as u8, SIDE as u8);
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ALL: Self = {
        let mut words = [0; WORDS];
        let mut bit = 0;
        while bit < SIDE * Self::STRIDE {
            words[bit / 64] |= ((bit % Self::STRIDE < SIDE) as u64) << (bit % 64);
            bit += 1;
        }
        Self(words)
    };

    /// The set of one square.
    #[inline]
    pub fn of(square: Square) -> Self {
        let bit = Self::bit(square);
        Self(std::array::from_fn(|word| u64::from(word == bit / 64) << (bit % 64)))
    }

    pub fn from_fn(is_member: impl Fn(Square) -> bool) -> Self {
        Self::SIZE.squares().filter(|&square| is_member(square)).collect()
    }

    #[inline]
    pub fn contains(&self, square: Square) -> bool {
        let bit = Self::bit(square);
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    /// Whether they have a square in common.
    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.0.into_iter().map(u64::count_ones).sum()
    }

    /// In reading order.
    pub fn squares(mut self) -> impl Iterator<Item = Square> + Clone {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = word * 64 + self.0[word].trailing_zeros() as usize;
            self.0[word] &= self.0[word] - 1;
            Some(Square::new((bit % Self::STRIDE) as u8, (bit / Self::STRIDE) as u8))
        })
    }

    /// Itself, and its neighbours that are in `open`.
    #[inline]
    pub fn spread(self, open: Self) -> Self {
        Self(std::array::from_fn(|place| {
            let word = self.0[place];
            let before = if place > 0 { self.0[place - 1] } else { 0 };
            let after = if place + 1 < WORDS { self.0[place + 1] } else { 0 };
            let shifted =
                |by: usize| word << by | before >> (64 - by) | word >> by | after << (64 - by);
            word | (shifted(1) | shifted(Self::STRIDE)) & open.0[place]
        }))
    }

    /// Every square of `open` that is connected to this set, which must lie in `open`.
    #[inline]
    pub fn flood(mut self, open: Self) -> Self {
        loop {
            let wider = self.spread(open).slide_right(open);
            if wider == self {
                return self;
            }
            self = wider;
        }
    }

    /// Adding a square to a run of open bits carries to the run's end, which fills a row at once.
    #[inline]
    fn slide_right(self, open: Self) -> Self {
        self.zip(open, |word, open| word | (open.wrapping_add(word) ^ open) & open)
    }

    /// Its 4-connected parts.
    pub fn regions(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let region = Self::of(self.squares().next()?).flood(self);
            self = self - region;
            Some(region)
        })
    }

    #[inline]
    fn bit(square: Square) -> usize {
        usize::from(square.y) * Self::STRIDE + usize::from(square.x)
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| combine(self.0[word], other.0[word])))
    }
}

impl<const SIDE: usize, const WORDS: usize> BitOr for SquareSet<SIDE, WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.zip(other, u64::bitor)
    }
}

impl<const SIDE: usize, const WORDS: usize> BitAnd for SquareSet<SIDE, WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.zip(other, u64::bitand)
    }
}

impl<const SIDE: usize, const WORDS: usize> Sub for SquareSet<SIDE, WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.zip(other, |ours, theirs| ours & !theirs)
    }
}

impl<const SIDE: usize, const WORDS: usize> Not for SquareSet<SIDE, WORDS> {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL - self
    }
}

impl<const SIDE: usize, const WORDS: usize> FromIterator<Square> for SquareSet<SIDE, WORDS> {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().map(Self::of).fold(Self::EMPTY, Self::bitor)
    }
}
