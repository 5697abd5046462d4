//! Boards drawn as text, for the tests and for the pictures in the menus.

use super::{Board, Bonus, Cell, Options, Snake, SnakeGame};
use crate::grid::{Direction, Map, Size, Square};
use crate::rules::Rng;

/// A Classic game with walls.
///
/// `A`, `B`… are heads, in seat order. `^ > v <` are bodies, each pointing to the square before it.
/// `*` is food, `$` a fresh bonus and `.` nothing.
pub fn board(picture: &str) -> SnakeGame {
    board_with(picture, |size| Options::classic(size, false))
}

pub fn board_with(picture: &str, preset: impl Fn(Size) -> Options) -> SnakeGame {
    let marks = Map::from_picture(picture);
    let size = marks.size();
    let all = |mark: char| size.squares().filter(|&at| marks[at] == mark).collect::<Vec<_>>();
    let snakes = ('A'..='H').flat_map(all).map(|head| trace(&marks, head));
    let mut board = Board::new(preset(size), snakes);
    board.food = all('*');
    board.bonus = all('$').pop().map(|at| Bonus { at, ticks_left: Bonus::LIFETIME });
    all('*').into_iter().for_each(|at| board.cells[at] = Cell::Food);
    all('$').into_iter().for_each(|at| board.cells[at] = Cell::Bonus);
    SnakeGame { board, rng: Rng::new(0), outcome: None }
}

fn trace(marks: &Map<char>, head: Square) -> Snake {
    let follower = |square: Square| {
        Direction::ALL.into_iter().zip("^>v<".chars()).find_map(|(direction, arrow)| {
            let from = marks.size().step(square, direction.opposite(), true)?;
            (marks[from] == arrow).then_some((from, direction))
        })
    };
    let behind = std::iter::successors(follower(head), |&(square, _)| follower(square));
    let heading = follower(head).expect("a head needs a neck").1;
    let squares: Vec<Square> =
        std::iter::once(head).chain(behind.map(|(square, _)| square)).collect();
    Snake::new(&squares, heading, marks.size())
}
