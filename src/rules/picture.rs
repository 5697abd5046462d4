//! Reading snakes and trails from boards drawn as text.

use crate::grid::{Direction, Map, Square};

/// Follows the arrows `^ > v <` back from a head. Returns the squares, head first, and the
/// direction of the last step, if any arrow points at the head.
pub fn trace(marks: &Map<char>, head: Square, wrap: bool) -> (Vec<Square>, Option<Direction>) {
    let follower = |square: Square| {
        Direction::ALL.into_iter().zip("^>v<".chars()).find_map(|(direction, arrow)| {
            let from = marks.size().step(square, direction.opposite(), wrap)?;
            (marks[from] == arrow).then_some((from, direction))
        })
    };
    let squares = std::iter::successors(Some(head), |&square| Some(follower(square)?.0));
    (squares.collect(), follower(head).map(|(_, direction)| direction))
}
