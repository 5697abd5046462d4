use crate::grid::Square;

/// A snake's squares in a ring buffer, so that a step costs the same at any length.
///
/// The ring has room for the whole board and its size is a power of two. That makes a step one
/// store and one load, where a `VecDeque` also has to check its capacity and wrap by comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Body {
    ring: Box<[Square]>,
    /// Where the head is, before masking. It counts down, so that the tail lies after the head.
    front: usize,
    length: usize,
}

impl Body {
    /// From squares that run from head to tail, with room to grow to `capacity`.
    pub fn new(squares: impl IntoIterator<Item = Square>, capacity: usize) -> Self {
        let mut ring: Vec<Square> = squares.into_iter().collect();
        let length = ring.len();
        ring.resize(capacity.next_power_of_two(), Square::default());
        Self { ring: ring.into(), front: 0, length }
    }

    pub fn length(&self) -> usize {
        self.length
    }

    /// The square this many places behind the head.
    #[inline(always)]
    pub fn at(&self, place: usize) -> Square {
        self.ring[self.slot(place)]
    }

    /// Head first, in the two pieces into which the end of the ring cuts it.
    pub fn pieces(&self) -> [&[Square]; 2] {
        let (wrapped, first) = self.ring.split_at(self.slot(0));
        [
            &first[..self.length.min(first.len())],
            &wrapped[..self.length.saturating_sub(first.len())],
        ]
    }

    /// Moves the head on, and returns the square that the tail leaves.
    #[inline(always)]
    pub fn advance(&mut self, head: Square, grows: bool) -> Option<Square> {
        self.front = self.front.wrapping_sub(1);
        let vacated = if grows {
            self.length += 1;
            None
        } else {
            Some(self.at(self.length))
        };
        self.ring[self.slot(0)] = head;
        vacated
    }

    /// Gives up the square at the tail.
    pub fn pop_tail(&mut self) -> Square {
        self.length -= 1;
        self.at(self.length)
    }

    pub fn reverse(&mut self) {
        for place in 0..self.length / 2 {
            self.ring.swap(self.slot(place), self.slot(self.length - 1 - place));
        }
    }

    #[inline(always)]
    fn slot(&self, place: usize) -> usize {
        self.front.wrapping_add(place) & (self.ring.len() - 1)
    }
}
