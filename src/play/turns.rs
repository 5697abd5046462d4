use crate::grid::Direction;
use std::collections::VecDeque;

/// Presses waiting for their ticks, so that a quick double turn is played as it was meant.
#[derive(Clone, Debug, Default)]
pub struct TurnQueue(VecDeque<Direction>);

impl TurnQueue {
    const CAPACITY: usize = 2;

    /// Queues a press, unless it is no turn or the queue is full. Returns whether it did.
    pub fn press(&mut self, direction: Direction, travelled: Direction) -> bool {
        let last = self.0.back().copied().unwrap_or(travelled);
        let accepted = self.0.len() < Self::CAPACITY && direction.is_turn_from(last);
        if accepted {
            self.0.push_back(direction);
        }
        accepted
    }

    /// The oldest press that the rules allow. Those before it are dropped.
    pub fn take(&mut self, allowed: impl Fn(Direction) -> bool) -> Option<Direction> {
        std::iter::from_fn(|| self.0.pop_front()).find(|&direction| allowed(direction))
    }

    pub fn replace_with(&mut self, direction: Direction) {
        self.0 = [direction].into();
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
