//! Where a snake can go, eat, and come back from.
//!
//! The floor falls into rooms that meet only at single squares: a graph's biconnected components. A
//! snake can come back through such a door only if it has turned round in some room beyond it, which
//! takes a loop as long as itself. A dead end has no room beyond it at all.

use super::Board;
use crate::grid::{Direction, Map, Square};

/// Squares that are joined by two separate ways, or else just two neighbours.
struct Room {
    /// The square by which the search came in. It belongs to the room before.
    door: Square,
    squares: Vec<Square>,
}

impl Room {
    fn longest_loop(&self) -> u32 {
        if self.squares.len() < 2 { 0 } else { self.squares.len() as u32 + 1 }
    }
}

/// For each square, the size of the biggest room there or beyond it. The biggest of all is a snake's
/// home however long it gets, and has `u32::MAX`.
pub fn turning_room(board: &Board) -> Map<u32> {
    let mut sizes = Map::filled(board.size(), 0);
    let from_the_head = rooms_from(board, board.snakes[0].head);
    let Some(home) = from_the_head.iter().max_by_key(|room| room.squares.len()) else {
        return sizes;
    };

    // The best that lies beyond each door.
    let mut beyond = Map::filled(board.size(), 0);
    for room in rooms_from(board, home.door) {
        let best =
            room.squares.iter().map(|&square| beyond[square]).fold(room.longest_loop(), u32::max);
        beyond[room.door] = best.max(beyond[room.door]);
        for square in room.squares {
            sizes[square] = best;
        }
    }
    for &square in home.squares.iter().chain([&home.door]) {
        sizes[square] = u32::MAX;
    }
    sizes
}

/// Hopcroft and Tarjan's search, with a stack of its own since a board can be 10,000 squares deep.
/// Each room comes after all that lie beyond it.
fn rooms_from(board: &Board, start: Square) -> Vec<Room> {
    let mut rooms = Vec::new();
    // The order in which squares are found, from 1, and the earliest that each can get back to.
    let mut order = Map::filled(board.size(), 0);
    let mut earliest = Map::filled(board.size(), u32::MAX);
    let mut found = 1;
    order[start] = found;
    let mut not_in_a_room = Vec::new();
    // Each square of the path, its ways that are still to try, and its place in `not_in_a_room`.
    let mut path = vec![(start, Direction::ALL.into_iter(), 0)];
    while let Some((square, ways, place)) = path.last_mut() {
        let (square, place) = (*square, *place);
        if let Some(way) = ways.next() {
            match board.step(square, way).filter(|&next| !board.cells[next].is_in_the_way()) {
                Some(next) if order[next] == 0 => {
                    found += 1;
                    order[next] = found;
                    path.push((next, Direction::ALL.into_iter(), not_in_a_room.len()));
                    not_in_a_room.push(next);
                }
                Some(next) => earliest[square] = earliest[square].min(order[next]),
                None => {}
            }
            continue;
        }
        path.pop();
        let Some(&(before, ..)) = path.last() else { break };
        earliest[before] = earliest[before].min(earliest[square]);
        if earliest[square] >= order[before] {
            rooms.push(Room { door: before, squares: not_in_a_room.split_off(place) });
        }
    }
    rooms
}
