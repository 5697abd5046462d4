//! Where an arena's snakes start, and who wins.

use super::maze::{Maze, Place, berth};
use super::{Arena, Board};
use crate::grid::{Direction, Map, Size, Square};
use crate::rules::Outcome;

/// The longest round among several snakes.
pub const MAX_TICKS: u32 = 3000;

/// Each snake has a column, and they face down and up in turn. An even number looks the same upside
/// down, and an odd number in a mirror. Where a maze is in the way, a snake and its image move
/// together to the nearest places that are clear, and one in the middle moves alone.
/// `round` passes the places round.
pub fn places(
    size: Size,
    maze: Option<&Maze>,
    Arena { snakes, round }: Arena,
) -> Option<Vec<Place>> {
    let mut free = maze.map_or_else(|| Map::filled(size, true), |maze| maze.reach(false));
    let mut places = vec![(Square::default(), Direction::Up); snakes];
    let place = |number: usize, Square { x, y }: Square| {
        let x = if 2 * number < snakes { x } else { size.width - 1 - x };
        match number % 2 {
            0 => (Square::new(x, y), Direction::Down),
            _ => (Square::new(x, size.height - 1 - y), Direction::Up),
        }
    };
    for number in 0..snakes.div_ceil(2) {
        let column = (2 * number + 1) * usize::from(size.width) / (2 * snakes);
        let usual = Square::new(column as u8, 2 + (size.height - 6) / 6);
        let image = snakes - 1 - number;
        let is_clear = |&at: &Square| {
            let [own, other] = [number, image].map(|number| berth(place(number, at)));
            let is_apart = number == image || 2 * at.x + 1 < size.width;
            is_apart && own.chain(other).all(|square| size.contains(square) && free[square])
        };
        let nearest =
            || size.squares().filter(is_clear).min_by_key(|&at| size.distance(at, usual, false));
        let at = Some(usual).filter(is_clear).or_else(nearest)?;
        for number in [number, image] {
            places[number] = place(number, at);
            for square in berth(places[number]) {
                free[square] = false;
            }
        }
    }
    places.rotate_left(round as usize % snakes);
    Some(places)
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
