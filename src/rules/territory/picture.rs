//! Territory boards drawn as text, for the tests and for the pictures in the menus.
//!
//! A picture is the top left corner of the board. `a` and `b` are the two seats' land, and `A` and
//! `B` their heads. `^ > v <` are trails, each pointing to the square laid after it. A head with no
//! trail stands on its own land, facing away from the piece of it to its left, if there is one, and
//! otherwise up. `o` is a ball, moving down and right.

use super::Walker;
use crate::grid::{Direction, Map, Square, SquareSet};
use crate::rules::picture::trace;

/// A player and its trail, oldest square first.
pub(super) fn walker<const SIDE: usize, const WORDS: usize>(
    marks: &Map<char>,
    head_mark: char,
) -> (Walker<SIDE, WORDS>, Vec<Square>) {
    let head = marks.all(head_mark).next().expect("each seat needs a head");
    let land: SquareSet<SIDE, WORDS> = marks.all(head_mark.to_ascii_lowercase()).collect();
    let (mut trail, heading) = trace(marks, head, false);
    trail.reverse();
    match heading {
        Some(heading) => {
            (Walker { head, heading, land, trail: trail.iter().copied().collect() }, trail)
        }
        None => {
            let from_left = head.x > 0 && land.contains(head.toward(Direction::Left));
            let heading = if from_left { Direction::Right } else { Direction::Up };
            (
                Walker { head, heading, land: land | SquareSet::of(head), trail: SquareSet::EMPTY },
                Vec::new(),
            )
        }
    }
}
