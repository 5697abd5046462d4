use super::scent::Scent;
use crate::bots::Pilot;
use crate::grid::{Direction, Square};
use crate::rules::Seat;
use crate::rules::snake::Board;

/// Takes the open neighbour that is nearest to food, and looks no further.
#[derive(Default)]
pub struct Greedy(Scent);

impl Pilot<Board> for Greedy {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        self.0.refresh(board);
        best_neighbour(board, seat, &self.0)
    }
}

pub(super) fn best_neighbour(board: &Board, seat: Seat, scent: &Scent) -> Direction {
    let snake = &board.snakes[seat];
    let options = open_neighbours(board, seat, snake.head);
    options.min_by_key(|&(_, to)| scent.distance(board, to)).map_or(snake.heading, |(way, _)| way)
}

/// The neighbours that are neither wall nor body, in the order that breaks ties.
pub(super) fn open_neighbours(
    board: &Board,
    seat: Seat,
    from: Square,
) -> impl Iterator<Item = (Direction, Square)> {
    board.neighbours(from).filter(move |&(_, to)| board.is_open(to, seat))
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
