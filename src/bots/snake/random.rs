use crate::bots::Pilot;
use crate::grid::Direction;
use crate::rules::{Rng, Seat, snake::Board};

/// Any of the three moves that are not a reversal.
pub struct Random(pub Rng);

impl Pilot<Board> for Random {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        board.snakes[seat].heading.onward()[self.0.below(3)]
    }
}
