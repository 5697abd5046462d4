//! Where an arena's snakes start, and who wins.

use super::maze::{Maze, Place, berth};
use super::{Arena, Board};
use crate::grid::{Direction, Map, Size, Square};
use crate::rules::Outcome;

/// The longest round among several snakes.
pub const MAX_TICKS: u32 = 3000;

/// Where each seat starts, unless a maze has no room for them all. `round` passes the places round.
pub fn places(
    size: Size,
    maze: Option<&Maze>,
    Arena { snakes, round }: Arena,
) -> Option<Vec<Place>> {
    let mut places = in_columns(size, maze, snakes).or_else(|| scattered(maze?, snakes, false))?;
    places.rotate_left(round as usize % snakes);
    Some(places)
}

/// Wherever there is room and a way on, facing any way: as far apart as can be, or failing that
/// packed close. Twins need room as well.
pub fn scattered(maze: &Maze, snakes: usize, has_twins: bool) -> Option<Vec<Place>> {
    let size = maze.size();
    let candidates = maze.safe_places();
    [true, false].into_iter().find_map(|is_spread| {
        let mut free = maze.reach(false);
        let mut places: Vec<Place> = Vec::new();
        for _ in 0..snakes {
            let mut clear = candidates.iter().copied().filter(|&place| {
                berth(place).all(|square| free[square])
                    && (!has_twins || is_clear_of_twin(size, place))
            });
            let gap = |&(head, _): &Place| {
                places.iter().map(|other| size.distance(head, other.0, false)).min()
            };
            let place = if is_spread { clear.max_by_key(gap) } else { clear.next() }?;
            for square in berth(place) {
                free[square] = false;
                free[size.opposite(square)] &= !has_twins;
            }
            places.push(place);
        }
        Some(places)
    })
}

pub fn is_clear_of_twin(size: Size, place: Place) -> bool {
    berth(place).all(|one| berth(place).all(|other| size.opposite(one) != other))
}

/// Each snake has a column, and they face down and up in turn. An even number looks the same upside
/// down, and an odd number in a mirror. Where a maze is in the way, a snake and its image move
/// together to the nearest places that are clear, and one in the middle moves alone.
pub fn in_columns(size: Size, maze: Option<&Maze>, snakes: usize) -> Option<Vec<Place>> {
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
