//! A pilot that plays as a careful person might: straight for the food when that is safe.

use super::foresight::Foresight;
use crate::bots::Pilot;
use crate::grid::{Direction, Square};
use crate::rules::snake::Board;
use crate::rules::{Rng, Seat};

pub struct Teacher {
    rng: Rng,
    /// The straight line that it keeps near: where the head was when the food appeared, and the food.
    line: (Square, Square),
    /// The squares still to walk, last first, and the length for which they were worked out.
    plan: Vec<Square>,
    length: usize,
    hungry_since: u32,
}

impl Teacher {
    pub fn new(rng: Rng) -> Self {
        Self { rng, line: Default::default(), plan: Vec::new(), length: 0, hungry_since: 0 }
    }

    /// A shortest path to the food, if the tail can still be reached after eating.
    fn safe_path(&self, board: &Board, now: &Foresight) -> Option<Vec<Square>> {
        let path = now
            .path(&now.reach_in_time(), self.line.1, |square| off_line(board, self.line, square))?;
        // A bonus on the way would hold the tail back, and spoil the timing of the rest.
        let meal = path.iter().position(|&square| board.cells[square].is_edible())?;
        Some(path[..=meal].to_vec()).filter(|path| now.after(path).is_safe())
    }

    /// The long way round to its tail. Once it has circled for a while it varies the way, since the
    /// same loop would keep the food out of reach for ever.
    fn follow_tail(&mut self, board: &Board, now: &Foresight) -> Option<Square> {
        let is_stuck = (board.tick - self.hungry_since) as usize > board.size().area();
        let options: Vec<_> =
            now.moves().map(|(_, to)| (to, now.after(&[to]).reach_now())).collect();
        let safe = options.iter().filter(|(_, reach)| reach.tail.is_some());
        let varied = if is_stuck { self.rng.pick(safe) } else { None };
        varied
            .or_else(|| options.iter().max_by_key(|(_, reach)| (reach.tail, reach.squares)))
            .map(|&(to, _)| to)
    }
}

/// A square's distance from a line, times the line's length. With wrap, the line takes the short way.
fn off_line(board: &Board, (from, to): (Square, Square), square: Square) -> u32 {
    let along = |from: u8, to: u8, side: u8| {
        let (gap, side) = (i32::from(to) - i32::from(from), i32::from(side));
        if board.options.wrap { (gap + side / 2).rem_euclid(side) - side / 2 } else { gap }
    };
    let offset = |to: Square| {
        (along(from.x, to.x, board.size().width), along(from.y, to.y, board.size().height))
    };
    let ((line_x, line_y), (x, y)) = (offset(to), offset(square));
    (line_x * y - line_y * x).unsigned_abs()
}

impl Pilot<Board> for Teacher {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let snake = &board.snakes[seat];
        if self.length != snake.length() || !board.food.contains(&self.line.1) {
            (self.length, self.hungry_since) = (snake.length(), board.tick);
            let food = board.food.iter().min_by_key(|&&food| board.distance(snake.head, food));
            self.line = (snake.head, food.copied().unwrap_or(snake.head));
            self.plan.clear();
        }
        if self.plan.is_empty() {
            let now = Foresight::new(board, seat);
            self.plan = self
                .safe_path(board, &now)
                .unwrap_or_else(|| self.follow_tail(board, &now).into_iter().collect());
            self.plan.reverse();
        }
        let next = self.plan.pop();
        Direction::ALL
            .into_iter()
            .find(|&way| next.is_some() && board.step(snake.head, way) == next)
            .unwrap_or(snake.heading)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Direction::{Down, Right};
    use crate::rules::Rules;
    use crate::rules::STRAIGHT_ON;
    use crate::rules::snake::picture::board;

    fn moves(picture: &str, count: usize) -> Vec<Direction> {
        let (mut game, mut teacher) = (board(picture), Teacher::new(Rng::new(0)));
        let play = |_| {
            let mut moves = STRAIGHT_ON;
            moves[0] = Some(teacher.steer(game.board(), 0));
            game.step(&moves, &mut Vec::new());
            game.board().snakes[0].heading
        };
        (0..count).map(play).collect()
    }

    #[test]
    fn it_draws_a_staircase_along_the_straight_line() {
        let picture = "> > A . . . . . . .
                       . . . . . . . . . .
                       . . . . . . . . . .
                       . . . . . . . . * .";
        let steps = moves(picture, 9);
        assert_eq!(steps.iter().filter(|&&way| way == Down).count(), 3);
        assert!(
            steps.chunks(3).all(|stair| stair.contains(&Down) && stair.contains(&Right)),
            "{steps:?}"
        );
    }

    #[test]
    fn it_leaves_food_that_would_shut_it_in() {
        let picture = ". . . . . . . v
                       v < < < < < < <
                       > > v . . . . .
                       . * A . . . . .";
        assert_eq!(moves(picture, 1), [Right]);
    }
}
