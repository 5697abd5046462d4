//! Where an arena's snakes start, and who wins.

use super::{Board, Snake};
use crate::grid::{Direction, Size, Square};
use crate::rules::{Outcome, Seat};

/// The longest round among several snakes.
pub const MAX_TICKS: u32 = 3000;

/// Each snake has a column, and they face down and up in turn. An even number looks the same upside
/// down, and an odd number in a mirror. `round` passes the places round.
pub fn hatch(size: Size, snakes: usize, round: u32, seat: Seat) -> Snake {
    let (place, width) = ((seat + round as usize) % snakes, usize::from(size.width));
    let column = |place: usize| (2 * place + 1) * width / (2 * snakes);
    let x = if 2 * place < snakes { column(place) } else { width - 1 - column(snakes - 1 - place) }
        as u8;
    let y = 2 + (size.height - 6) / 6;
    match place % 2 {
        0 => Snake::hatch(Square::new(x, y), Direction::Down, size),
        _ => Snake::hatch(Square::new(x, size.height - 1 - y), Direction::Up, size),
    }
}

/// For a round of several snakes. The highest score wins, alive or not.
pub fn judge(board: &Board) -> Option<Outcome> {
    let top = board.snakes.iter().map(|snake| snake.score).max()?;
    let mut leaders = (0..board.snakes.len()).filter(|&seat| board.snakes[seat].score == top);
    let leader = leaders.next().filter(|_| leaders.next().is_none());
    let is_over = match board.living().count() {
        0 => true,
        1 => leader.is_some_and(|seat| board.snakes[seat].is_alive()),
        _ => false,
    };
    (is_over || board.tick >= MAX_TICKS).then(|| leader.map_or(Outcome::Draw, Outcome::Won))
}
