//! The peaceful setting: a crash only stops a lone snake.

use super::tick::Aim;
use super::{Board, SnakeGame};
use crate::grid::{Direction, Square};
use crate::rules::Seat;

impl SnakeGame {
    /// A snake whose way is blocked stays where it is, and keeps trying that way until it is steered.
    #[inline(never)]
    pub(super) fn aim_peacefully(&mut self, turn: Option<Direction>) {
        let snake = &self.board.snakes[0];
        let turn = turn.filter(|&turn| turn != snake.heading.opposite());
        let wish = turn.or(snake.blocked).unwrap_or(snake.heading);
        let open_square = self.board.open_square_ahead(0, wish);

        let snake = &mut self.board.snakes[0];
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
}

impl Board {
    /// A stopped snake's tail is stopped too, so one with no way to go will never have one.
    pub(super) fn is_boxed_in(&self, seat: Seat) -> bool {
        let ways = self.snakes[seat].heading.onward();
        ways.into_iter().all(|way| self.open_square_ahead(seat, way).is_none())
    }

    fn open_square_ahead(&self, seat: Seat, way: Direction) -> Option<Square> {
        self.step(self.snakes[seat].head, way).filter(|&to| self.is_open(to, seat))
    }
}
