//! A beat: a moment for which a snake stands still, so that its player can find it and choose a way.

use super::Board;
use crate::grid::Direction;
use crate::rules::{Item, ItemKind, Seat, Timer};

/// A snake's wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Beat {
    pub timer: Timer,
    /// The way that it will leave.
    pub course: Direction,
}

impl Board {
    /// It is measured in time, since a player needs as long at any speed.
    pub(super) fn start_beat(&mut self, seat: Seat, ms: u32) {
        let heading = self.snakes[seat].heading;
        let [left, straight, right] = heading.onward();
        let open_way =
            [straight, left, right].into_iter().find(|&way| self.is_open_ahead(seat, way));
        let timer = Timer::new(ms.div_ceil(self.interval().as_millis() as u32));
        self.snakes[seat].beat = Some(Beat { timer, course: open_way.unwrap_or(heading) });
    }

    /// Plays a tick of a snake's beat. Once that is over, it returns the way to leave.
    pub(super) fn wait_out_beat(
        &mut self,
        seat: Seat,
        turn: Option<Direction>,
    ) -> Option<Direction> {
        let mut beat = self.snakes[seat].beat.take()?;
        // A press that was meant for where the head used to be must not be the end of it.
        if let Some(turn) = turn
            && turn != self.snakes[seat].heading.opposite()
            && self.is_open_ahead(seat, turn)
        {
            beat.course = turn;
        }
        if beat.timer.left == 0 {
            return Some(beat.course);
        }
        beat.timer.left -= 1;
        self.snakes[seat].beat = Some(beat);
        None
    }

    pub(super) fn is_open_ahead(&self, seat: Seat, way: Direction) -> bool {
        self.open_square_ahead(seat, way).is_some()
    }

    pub(super) fn beacons(&self) -> impl Iterator<Item = Item> {
        self.snakes.iter().enumerate().filter_map(|(seat, snake)| {
            let beat = snake.beat.filter(|_| snake.is_alive())?;
            Some(Item::timed(ItemKind::Beacon, snake.head, beat.timer).worn_by(seat))
        })
    }
}
