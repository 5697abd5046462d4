use super::food_distance::FoodDistance;
use crate::bots::Pilot;
use crate::grid::{Direction, Square};
use crate::rules::Seat;
use crate::rules::snake::Board;

/// Takes the open neighbour that is nearest to food, and looks no further.
#[derive(Default)]
pub struct Greedy(FoodDistance);

impl Pilot<Board> for Greedy {
    #[inline(always)]
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        self.0.refresh(board);
        best_way(board, &self.0, seat)
    }
}

/// Toward the open neighbour that is nearest to food, or else straight on.
#[inline(always)]
pub(super) fn best_way(board: &Board, food_distance: &FoodDistance, seat: Seat) -> Direction {
    let snake = &board.snakes[seat];
    let best =
        best_step(board, food_distance, (snake.heading, snake.head), |to| board.is_open(to, seat));
    best.map_or(snake.heading, |(way, _)| way)
}

/// After a step `heading` to `from`: the next, to the allowed neighbour that is nearest to food. The
/// first of equals wins.
#[inline(always)]
pub(super) fn best_step(
    board: &Board,
    food_distance: &FoodDistance,
    (heading, from): (Direction, Square),
    is_allowed: impl Fn(Square) -> bool,
) -> Option<(Direction, Square)> {
    // The same either way, but the usual board is spared some questions on each step.
    match &board.food[..] {
        &[food] if board.is_plain() && board.options.maze.is_none() => nearest(
            |way| board.size().step(from, way, board.options.wrap),
            is_allowed,
            |to| board.distance(to, food),
        ),
        _ => {
            std::hint::cold_path();
            nearest(
                |way| board.step(from, way).filter(|_| way != heading.opposite()),
                is_allowed,
                |to| food_distance.distance(board, to),
            )
        }
    }
}

#[inline(always)]
fn nearest(
    step: impl Fn(Direction) -> Option<Square>,
    is_allowed: impl Fn(Square) -> bool,
    distance: impl Fn(Square) -> u32,
) -> Option<(Direction, Square)> {
    let mut best = None;
    let mut least = u32::MAX;
    for way in Direction::ALL {
        if let Some(to) = step(way)
            && is_allowed(to)
            && distance(to) < least
        {
            best = Some((way, to));
            least = distance(to);
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Direction::{Down, Left, Right, Up};
    use crate::rules::Rules;
    use crate::rules::snake::Options;
    use crate::rules::snake::picture::{board, board_with};

    #[test]
    fn ties_go_up_right_down_left() {
        assert_eq!(Greedy::default().steer(board(". . . *\n > > A .").board(), 0), Up);
        assert_eq!(Greedy::default().steer(board("> > A .\n . . . *").board(), 0), Right);
    }

    #[test]
    fn its_own_tail_is_safe_and_its_body_is_not() {
        assert_eq!(
            Greedy::default().steer(board("v < .\n > A .\n . . .\n . * .").board(), 0),
            Down
        );
        assert_eq!(Greedy::default().steer(board(". * .\n v < .\n > A .").board(), 0), Up);
        assert_eq!(Greedy::default().steer(board(". * .\n v < <\n > A .").board(), 0), Right);
    }

    #[test]
    fn it_measures_across_the_edges_with_wrap() {
        let picture = "A . . . *\n ^ . . . .\n ^ . . . .\n . . . . .";
        assert_eq!(Greedy::default().steer(board(picture).board(), 0), Right);
        let wrapped = board_with(picture, |size| Options::classic(size, true));
        assert_eq!(Greedy::default().steer(wrapped.board(), 0), Left);
    }
}
