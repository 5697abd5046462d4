//! Advice for a person.

use super::foresight::Foresight;
use crate::grid::{Direction, Square};
use crate::rules::Seat;
use crate::rules::snake::{Board, Effect};

/// Enough to settle any small pocket, in well under a millisecond.
const BUDGET: u32 = 2000;

/// The squares next to the head that are safe to enter but do harm, or lead into a trap: the snake would
/// be shut in, and no way was found to last until its body opens a door.
pub fn traps(board: &Board, seat: Seat) -> Vec<Square> {
    let is_trap = |&(way, _): &(Direction, Square)| {
        let after = board.after_step(seat, way);
        let next = Foresight::new(&after, seat);
        match next.can_survive(BUDGET) {
            Some(survives) => !survives,
            None => next.door_opens_at() > next.reach_now().squares as u32 + 1,
        }
    };
    let is_harmful = |&(_, to): &(Direction, Square)| board.cells[to].effect() == Effect::Hurts;
    let bad_moves = board.open_moves(seat).filter(|step| is_harmful(step) || is_trap(step));
    bad_moves.map(|(_, square)| square).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use crate::rules::snake::picture::board;

    #[test]
    fn a_pocket_is_a_trap_unless_the_body_opens_it_in_time() {
        let shut = ". . . . . . . v
                    v < < < < < < <
                    > > v . . . . .
                    . . A . . . . *";
        let open = ". . . . . . . .
                    . . . . . . . .
                    > > v . . . . .
                    . . A . . . . *";
        assert_eq!(traps(board(shut).board(), 0), [Square::new(1, 3)]);
        assert_eq!(traps(board(open).board(), 0), []);
    }
}
