//! The peaceful setting: a crash only stops a lone snake.

use super::Board;
use super::tick::Aim;
use crate::grid::{Direction, Square};
use crate::rules::Seat;

impl Board {
    /// A snake whose way is blocked stays where it is, and keeps trying that way until it is steered.
    #[inline(never)]
    pub(super) fn aim_peacefully(&mut self, turn: Option<Direction>) {
        let snake = &self.snakes[0];
        let turn = turn.filter(|&turn| turn != snake.heading.opposite());
        let wish = turn.or(snake.blocked).unwrap_or(snake.heading);
        let open_square = self.open_square_ahead(0, wish);
        let snake = &mut self.snakes[0];
        match open_square {
            Some(to) => {
                snake.heading = wish;
                snake.blocked = None;
                snake.aim = Aim::Enter(to);
            }
            None => {
                snake.blocked = Some(wish);
                snake.aim = Aim::Stay;
            }
        }
    }

    /// A stopped snake's tail is stopped too, so one with no way to go will never have one, unless
    /// it is waiting for something to crumble.
    pub(super) fn is_boxed_in(&self, seat: Seat) -> bool {
        let snake = &self.snakes[seat];
        let will_go = |square| self.thing_filling(square).is_some_and(|item| item.timer.is_some());
        let mut ahead =
            snake.heading.onward().into_iter().filter_map(|way| self.step(snake.head, way));
        !ahead.any(|square| self.is_open(square, seat) || will_go(square))
    }

    pub(super) fn open_square_ahead(&self, seat: Seat, way: Direction) -> Option<Square> {
        self.step(self.snakes[seat].head, way).filter(|&to| self.is_open(to, seat))
    }
}
