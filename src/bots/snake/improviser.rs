//! How `teacher` plays a board on which things come, go and move. No plan would last there, so it
//! asks the board what each move would lead to, and takes the safest that is nearest to a prize.

use super::foresight::Foresight;
use crate::bots::Pilot;
use crate::grid::{Direction, Square};
use crate::rules::snake::{Board, Effect};
use crate::rules::{Outcome, Rng, Seat};
use std::cmp::Reverse;

/// With room for this many times its length, a snake can wait for its tail.
const ROOMY: usize = 4;
/// Once it is going round in circles, each move seems up to this many steps longer than it is.
const JOLT: usize = 4;

#[derive(Default)]
pub struct Improviser {
    /// Its score, and the tick since which it has had that.
    progress: (u32, u32),
}

/// Lesser is better, and each field counts only if those before it are equal.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    danger: Danger,
    is_harmful: bool,
    steps_to_prize: u32,
    /// Close to walls and bodies, it leaves the rest of the floor in one piece.
    open_sides: usize,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Danger {
    None,
    /// It can get to its tail, but only once that has moved on, and a meal would hold it back.
    Tight,
    /// A rival could enter the same square.
    HeadOn,
    /// With the squares that it has left.
    ShutIn(Reverse<usize>),
}

impl Pilot<Board> for Improviser {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = &board.snakes[seat];
        if snake.score != self.progress.0 {
            self.progress = (snake.score, board.tick);
        }
        let hunger = board.tick.saturating_sub(self.progress.1) as usize;
        let is_stuck = hunger > board.size().area() / 2 + 2 * snake.length();
        let is_hungry = hunger > usize::from(board.size().width + board.size().height);
        let mut rng = Rng::new(board.tick.into());
        let best = board.open_moves(seat).min_by_key(|&step| {
            let jolt = if is_stuck { rng.below(JOLT) as u32 } else { 0 };
            let rank = rank(board, seat, step, is_hungry);
            Rank { steps_to_prize: rank.steps_to_prize.saturating_add(jolt), ..rank }
        });
        best.map_or(snake.heading, |(way, _)| way)
    }
}

/// A hungry snake will count on a way out that has food on it, or it would never enter a corridor.
fn rank(board: &Board, seat: Seat, (way, to): (Direction, Square), is_hungry: bool) -> Rank {
    let after = board.after_step(seat, way);
    let next = Foresight::new(&after, seat);
    let now = if is_hungry { next.reach_now() } else { next.reach_unfed() };
    let in_time = next.reach_in_time();
    let length = after.snakes[seat].length();
    let rivals =
        (0..board.snakes.len()).filter(|&other| other != seat && board.snakes[other].is_alive());
    let is_contested =
        rivals.flat_map(|rival| board.open_moves(rival)).any(|(_, at)| board.coincide(at, to));
    let danger = if after.judge_objective() == Some(Outcome::Won(seat)) {
        Danger::None
    } else if after.open_moves(seat).next().is_none() {
        Danger::ShutIn(Reverse(0))
    } else if (now.tail.is_some() && next.is_in_one_piece()) || now.squares > ROOMY * length {
        Danger::None
    } else if in_time.tail.is_some() && in_time.squares > length {
        Danger::Tight
    } else {
        Danger::ShutIn(Reverse(in_time.squares))
    };
    let danger = if is_contested { danger.max(Danger::HeadOn) } else { danger };
    Rank {
        danger,
        is_harmful: board.cells[to].effect() == Effect::Hurts,
        steps_to_prize: in_time.steps_to_prize(board, to).unwrap_or(u32::MAX),
        open_sides: board
            .neighbours(to)
            .filter(|&(_, side)| !board.cells[side].is_deadly())
            .count(),
    }
}
