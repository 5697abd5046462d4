//! What both territory modes, and their bots, know about one player.

use crate::grid::{Direction, Square, SquareSet};

/// A head with its land and trail, as Duel and Solo both have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walker<const SIDE: usize, const WORDS: usize> {
    pub head: Square,
    /// The direction last travelled.
    pub heading: Direction,
    pub land: SquareSet<SIDE, WORDS>,
    pub trail: SquareSet<SIDE, WORDS>,
}

impl<const SIDE: usize, const WORDS: usize> Walker<SIDE, WORDS> {
    /// Reversing and leaving the board are not moves.
    #[inline]
    pub fn allows(&self, way: Direction) -> bool {
        way != self.heading.opposite()
            && SquareSet::<SIDE, WORDS>::SIZE.contains(self.head.toward(way))
    }

    /// Its moves, in the order up, right, down, left. There is always one.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Direction> + Clone + '_ {
        Direction::ALL.into_iter().filter(|&way| self.allows(way))
    }

    /// The moves that do not enter its own trail.
    #[inline]
    pub fn clear_moves(&self) -> impl Iterator<Item = Direction> + Clone + '_ {
        self.moves().filter(|&way| !self.trail.contains(self.head.toward(way)))
    }

    /// The move that it makes when asked for this one. Walls do not kill: they turn it aside.
    pub fn resolve(&self, asked: Option<Direction>) -> Direction {
        let wanted = asked.into_iter().chain([self.heading]).filter(|&way| self.allows(way));
        wanted.chain(self.clear_moves()).chain(self.moves()).next().unwrap_or(self.heading)
    }

    #[inline]
    pub fn walk(&mut self, way: Direction) {
        self.head = self.head.toward(way);
        self.heading = way;
    }

    #[inline]
    pub fn is_home(&self) -> bool {
        self.land.contains(self.head)
    }

    /// Whether it has just come home with a trail.
    #[inline]
    pub fn is_capturing(&self) -> bool {
        self.is_home() && !self.trail.is_empty()
    }

    #[inline]
    pub fn extend_trail(&mut self) {
        if !self.is_home() {
            self.trail = self.trail | SquareSet::of(self.head);
        }
    }

    /// What a capture would take: the trail, and every region that holds none of `rivals`.
    /// If no rival stands in a region, the largest regions are spared.
    #[inline]
    pub fn claim(&self, rivals: SquareSet<SIDE, WORDS>) -> SquareSet<SIDE, WORDS> {
        let open = !(self.land | self.trail);
        let spared =
            if rivals.meets(open) { (rivals & open).flood(open) } else { largest_regions(open) };
        self.trail | (open - spared)
    }

    /// Everywhere that it could be after up to one step, two steps and so on, until that stops
    /// growing. A path avoids its own trail and does not start with a reversal.
    #[inline]
    pub fn reach(&self) -> impl Iterator<Item = SquareSet<SIDE, WORDS>> + use<SIDE, WORDS> {
        let head = SquareSet::of(self.head);
        let open = !(self.trail | head);
        let behind = self.head.toward(self.heading.opposite());
        let barred = if SquareSet::<SIDE, WORDS>::SIZE.contains(behind) {
            SquareSet::of(behind)
        } else {
            head
        };
        let first = head.spread(open - barred) - head;
        std::iter::successors(Some(first), move |&near| {
            Some(near.spread(open)).filter(|&far| far != near)
        })
    }

    /// The length of its shortest path to `goal`, if that is at most `limit`.
    #[inline]
    pub fn steps_to(&self, goal: SquareSet<SIDE, WORDS>, limit: u32) -> Option<u32> {
        if goal.contains(self.head) {
            return Some(0);
        }
        (1..=limit)
            .zip(self.reach())
            .find(|&(_, reached)| reached.meets(goal))
            .map(|(steps, _)| steps)
    }

    #[inline]
    pub fn steps_home(&self) -> Option<u32> {
        self.steps_to(self.land, u32::MAX)
    }
}

/// All that tie.
fn largest_regions<const SIDE: usize, const WORDS: usize>(
    open: SquareSet<SIDE, WORDS>,
) -> SquareSet<SIDE, WORDS> {
    let mut largest = SquareSet::EMPTY;
    let mut area = 0;
    for region in open.regions() {
        match region.count().cmp(&area) {
            std::cmp::Ordering::Greater => (largest, area) = (region, region.count()),
            std::cmp::Ordering::Equal => largest = largest | region,
            std::cmp::Ordering::Less => {}
        }
    }
    largest
}
