//! Laying and lifting bodies, which under some twists cross, shrink and turn round.

use super::{Board, Cell, Snake};
use crate::grid::{Direction, Square};
use crate::rules::{ItemKind, Seat};

impl Board {
    pub(super) fn lay_body(&mut self, square: Square) {
        if self.cells[square] == Cell::Body {
            self.crossings.push(square);
        }
        self.set(square, Cell::Body);
    }

    pub(super) fn lift_body(&mut self, square: Square) {
        match self.crossings.iter().position(|&crossing| self.coincide(crossing, square)) {
            Some(place) => drop(self.crossings.swap_remove(place)),
            None => self.set(square, Cell::Empty),
        }
    }

    /// Whether more than one piece of body is on a square.
    pub(super) fn is_crossing(&self, square: Square) -> bool {
        self.crossings.iter().any(|&crossing| self.coincide(crossing, square))
    }

    /// Whether what is on a deadly square will have left it, or can be passed through.
    #[cold]
    pub(super) fn gives_way(&self, square: Square, seat: Seat) -> bool {
        let snake = &self.snakes[seat];
        let is_leaving =
            self.coincide(square, snake.tail()) && snake.growth == 0 && !self.is_crossing(square);
        is_leaving || self.can_pass_through(square, seat)
    }

    pub(super) fn can_pass_through(&self, square: Square, seat: Seat) -> bool {
        self.cells[square] == Cell::Body && self.snakes[seat].has_power(ItemKind::Phase)
    }

    /// Takes up to `count` squares off a snake's tail, and returns them, tip first.
    pub(super) fn shorten(&mut self, seat: Seat, count: usize) -> Vec<Square> {
        let snake = &mut self.snakes[seat];
        let count = count.min(snake.length().saturating_sub(Snake::LEAST_LENGTH));
        let lost: Vec<Square> = (0..count).map(|_| snake.body.pop_tail()).collect();
        for &square in &lost {
            self.lift_body(square);
        }
        lost
    }

    /// Makes a snake's tail its head.
    pub(super) fn turn_round(&mut self, seat: Seat) {
        self.snakes[seat].body.reverse();
        let head = self.snakes[seat].body.at(0);
        let neck = self.snakes[seat].body.at(1);
        self.snakes[seat].head = head;
        let away_from_neck =
            Direction::ALL.into_iter().find(|&way| self.step(neck, way) == Some(head));
        // A warp may have left the neck somewhere else.
        let any_open = || Direction::ALL.into_iter().find(|&way| self.is_open_ahead(seat, way));
        if let Some(heading) = away_from_neck.or_else(any_open) {
            self.snakes[seat].heading = heading;
        }
    }
}
