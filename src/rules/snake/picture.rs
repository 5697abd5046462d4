//! Boards drawn as text, for the tests and for the pictures in the menus.

use super::{Board, Bonus, Cell, Options, Snake, SnakeGame, Twists};
use crate::grid::{Map, Size};
use crate::rules::picture::trace;

/// A Classic game with walls.
///
/// `A`, `B`… are heads, in seat order. `^ > v <` are bodies, each pointing to the square before it.
/// `*` is food, `$` a fresh bonus and `.` nothing. A twist may have marks of its own.
pub fn board(picture: &str) -> SnakeGame {
    board_with(picture, |size| Options::classic(size, false))
}

pub fn twisted_board(picture: &str, twists: Twists) -> SnakeGame {
    board_with(picture, |size| Options { twists, ..Options::classic(size, false) })
}

pub fn board_with(picture: &str, preset: impl Fn(Size) -> Options) -> SnakeGame {
    let marks = Map::from_picture(picture);
    let snake = |head| {
        let (squares, heading) = trace(&marks, head, true);
        Snake::new(&squares, heading.expect("a head needs a neck"), marks.size())
    };
    let mut board =
        Board::new(preset(marks.size()), ('A'..='H').flat_map(|head| marks.all(head)).map(snake));
    board.bonus = marks.all('$').next().map(|at| Bonus { at, ticks_left: Bonus::LIFETIME });
    for at in marks.all('*') {
        board.put_food(at);
    }
    for at in marks.all('$') {
        board.set(at, Cell::Bonus);
    }
    let mut game = SnakeGame::resume(board, 0);
    for rule in game.board.options.twists.rules() {
        rule.read_picture(&mut game.board, &marks);
    }
    game
}
