use super::beat::Beat;
use super::body::Body;
use super::tick::Aim;
use crate::grid::{Direction, Size, Square};
use crate::rules::{Death, ItemKind, Timer};

/// One player's snake, alive or dead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    pub head: Square,
    pub(super) body: Body,
    /// The direction last travelled, or the fatal one.
    pub heading: Direction,
    /// While a peaceful crash has it stopped: the way that it is trying to go.
    pub blocked: Option<Direction>,
    pub score: u32,
    pub death: Option<Death>,
    /// While it stands still for its player to find it.
    pub beat: Option<Beat>,
    /// The power-ups that are at work, oldest first.
    pub powers: Vec<(ItemKind, Timer)>,
    /// The ordinary foods that it has eaten.
    pub bites: u32,
    /// The coming steps on which it will grow without eating.
    pub growth: u32,
    /// Set at the start of each tick.
    pub(super) aim: Aim,
}

impl Snake {
    /// That of a new one. Nothing makes a snake shorter.
    pub const LEAST_LENGTH: usize = 3;

    /// From its squares, head first.
    pub(super) fn new(squares: &[Square], heading: Direction, size: Size) -> Self {
        let body = Body::new(squares.iter().copied(), size.area());
        Self {
            head: squares[0],
            body,
            heading,
            blocked: None,
            score: 0,
            death: None,
            beat: None,
            powers: Vec::new(),
            bites: 0,
            growth: 0,
            aim: Aim::Stay,
        }
    }

    /// A new snake, three long and straight.
    pub(super) fn hatch(head: Square, heading: Direction, size: Size) -> Self {
        let neck = head.toward(heading.opposite());
        Self::new(&[head, neck, neck.toward(heading.opposite())], heading, size)
    }

    /// The square that it enters on this tick, unless it has crashed or is stopped.
    #[inline]
    pub(super) fn destination(&self) -> Option<Square> {
        match self.aim {
            Aim::Enter(square) if self.is_alive() => Some(square),
            _ => None,
        }
    }

    /// Moves the head on, and returns the square that the tail leaves.
    #[inline(always)]
    pub(super) fn advance(&mut self, to: Square, grows: bool) -> Option<Square> {
        self.head = to;
        self.body.advance(to, grows)
    }

    /// Its squares, head first.
    pub fn body(&self) -> impl DoubleEndedIterator<Item = Square> + Clone + '_ {
        let [first, second] = self.body.pieces();
        first.iter().chain(second).copied()
    }

    /// [`Snake::body`] as a list, copied in blocks.
    pub fn squares(&self) -> Vec<Square> {
        self.body.pieces().concat()
    }

    pub fn length(&self) -> usize {
        self.body.length()
    }

    /// The square that it will leave next.
    pub fn tail(&self) -> Square {
        self.body.at(self.length() - 1)
    }

    /// Whether a peaceful crash is holding it still.
    pub fn is_stopped(&self) -> bool {
        self.blocked.is_some() && self.is_alive()
    }

    /// Whether it took a step on the last tick, and lives.
    pub fn has_moved(&self) -> bool {
        self.destination().is_some()
    }

    pub fn has_power(&self, kind: ItemKind) -> bool {
        self.powers.iter().any(|&(power, _)| power == kind)
    }

    pub fn is_alive(&self) -> bool {
        self.death.is_none()
    }
}
