use super::greedy::{Greedy, food_distance, open_neighbours};
use crate::bots::Pilot;
use crate::grid::{Direction, Map};
use crate::rules::Seat;
use crate::rules::snake::{Board, Cell};

/// Searches depth-first for food, best neighbour first, and takes the first step of what it finds.
pub struct GreedyDfs;

impl Pilot<Board> for GreedyDfs {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let mut visited = Map::filled(board.size(), false);
        // Each square of the path, with the step that led to it.
        let mut path = vec![(board.snakes[seat].heading, board.snakes[seat].head)];
        while let Some(&(_, square)) = path.last() {
            if board.cells[square] == Cell::Food {
                return path[1].0;
            }
            visited[square] = true;
            let fresh = open_neighbours(board, seat, square).filter(|&(_, next)| !visited[next]);
            match fresh.min_by_key(|&(_, next)| food_distance(board, next)) {
                Some(step) => path.push(step),
                None => drop(path.pop()),
            }
        }
        Greedy.steer(board, seat)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use crate::rules::snake::picture::board;

    #[test]
    fn it_backs_out_of_a_pocket_that_greedy_enters() {
        let game = board(
            ". * . . .
             > > v . .
             ^ . v . .
             ^ A < . .
             ^ . . . .",
        );
        assert_eq!(Greedy.steer(game.board(), 0), Direction::Up);
        assert_eq!(GreedyDfs.steer(game.board(), 0), Direction::Down);
    }
}
