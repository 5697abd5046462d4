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
        let timer = Timer::new(ms.div_ceil(self.interval().as_millis() as u32));
        let course = self.way_to_leave(seat, self.snakes[seat].heading);
        self.snakes[seat].beat = Some(Beat { timer, course });
    }

    /// Plays a tick of a snake's beat. Once that is over, it returns the way to leave.
    pub(super) fn wait_out_beat(
        &mut self,
        seat: Seat,
        turn: Option<Direction>,
    ) -> Option<Direction> {
        let mut beat = self.snakes[seat].beat?;
        // A press that was meant for where the head used to be must not be the end of it.
        let wish = turn.filter(|&turn| self.open_moves(seat).any(|(way, _)| way == turn));
        beat.course = self.way_to_leave(seat, wish.unwrap_or(beat.course));
        let snake = &mut self.snakes[seat];
        if beat.timer.left == 0 {
            snake.beat = None;
            snake.heading = beat.course;
            return Some(beat.course);
        }
        beat.timer.left -= 1;
        snake.beat = Some(beat);
        None
    }

    /// The way that is wanted if it is open, or else any that is.
    fn way_to_leave(&self, seat: Seat, wanted: Direction) -> Direction {
        let ways = [0, 3, 1, 2].map(|quarters| wanted.rotated(quarters));
        let is_open =
            |&way: &Direction| !self.leads_to_neck(seat, way) && self.is_open_ahead(seat, way);
        ways.into_iter().find(is_open).unwrap_or(wanted)
    }

    pub(super) fn leads_to_neck(&self, seat: Seat, way: Direction) -> bool {
        let snake = &self.snakes[seat];
        self.step(snake.head, way) == Some(snake.body.at(1))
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
