use crate::bots::Pilot;
use crate::grid::{Direction, Map, tour};
use crate::rules::{Seat, snake::Board};

/// Drives one fixed Hamiltonian cycle: slow, and certain to fill the board.
pub struct Cycle(Map<Direction>);

impl Cycle {
    pub fn new(board: &Board) -> Option<Self> {
        tour(board.size(), board.options.wrap).map(Self)
    }
}

impl Pilot<Board> for Cycle {
    #[inline]
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        self.0[board.snakes[seat].head]
    }
}
