//! Arena's `expert`: it keeps room that no rival can take from it, never risks a head-on, and goes
//! for the food that it would reach first. Alone, it plays as `teacher`.

use super::foresight::Foresight;
use super::teacher::Teacher;
use crate::bots::Pilot;
use crate::grid::{Direction, Map, Square};
use crate::rules::Seat;
use crate::rules::snake::{Board, Effect};

const TRAPPED: i64 = 1_000_000;
const HEAD_ON: i64 = 100_000;
const CRAMPED: i64 = 10_000;
const HURT: i64 = 1_000;
/// A step toward food is worth this many squares of room.
const STEP: i64 = 12;

pub struct Expert(Teacher);

impl Expert {
    pub fn new(board: &Board) -> Self {
        Self(Teacher::for_when_alone(board))
    }
}

impl Pilot<Board> for Expert {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        if board.living().count() == 1 {
            return self.0.steer(board, seat);
        }
        let rivals = rivals_steps(board, seat);
        let best = board.open_moves(seat).max_by_key(|&step| worth(board, seat, step, &rivals));
        best.map_or(board.snakes[seat].heading, |(way, _)| way)
    }
}

/// The soonest that any rival could be on each square.
fn rivals_steps(board: &Board, seat: Seat) -> Map<u32> {
    let rivals =
        (0..board.snakes.len()).filter(|&other| other != seat && board.snakes[other].is_alive());
    let reaches: Vec<_> =
        rivals.map(|rival| Foresight::new(board, rival).reach_in_time()).collect();
    Map::from_fn(board.size(), |square| {
        let steps_to = |at| reaches.iter().filter_map(|reach| reach.steps_to(at)).min();
        board.with_image(square).filter_map(steps_to).min().unwrap_or(u32::MAX)
    })
}

fn worth(board: &Board, seat: Seat, (way, to): (Direction, Square), rivals: &Map<u32>) -> i64 {
    let after = board.after_step(seat, way);
    let next = Foresight::new(&after, seat);
    let length = board.snakes[seat].length();
    let open = next.reach_in_time();
    let own = next.reach_ahead_of(|square: Square| rivals[square].saturating_sub(1));
    let mut worth = own.squares as i64;
    if open.squares <= length && open.tail.is_none() {
        worth += 100 * open.squares as i64 - TRAPPED;
    }
    if rivals[to] == 1 {
        worth -= HEAD_ON;
    }
    if own.squares < length + 4 {
        worth += 100 * own.squares.min(40) as i64 - CRAMPED;
    }
    if board.cells[to].effect() == Effect::Hurts {
        worth -= HURT;
    }
    let to_food = own.steps_to_prize(board, to);
    worth - STEP * to_food.map_or(i64::from(board.size().width + board.size().height), i64::from)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::snake::greedy::Greedy;
    use crate::rules::Rules;
    use crate::rules::snake::picture::board;

    #[test]
    fn it_leaves_a_food_that_a_rival_could_also_enter() {
        let game = board(
            ". . . . . . .
             . . . . . . .
             > > A * B < <
             . . . . . . .
             . . . . . . .",
        );
        assert_eq!(Greedy::default().steer(game.board(), 0), Direction::Right);
        assert_ne!(Expert::new(game.board()).steer(game.board(), 0), Direction::Right);
    }
}
