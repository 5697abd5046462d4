use super::food_distance::FoodDistance;
use super::greedy::{best_step, best_way};
use crate::bots::Pilot;
use crate::grid::{Direction, Map};
use crate::rules::Seat;
use crate::rules::snake::{Board, Effect};

/// Searches depth-first for food, best neighbour first, and takes the first step of what it finds.
#[derive(Default)]
pub struct GreedyDfs(FoodDistance);

impl Pilot<Board> for GreedyDfs {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        self.0.refresh(board);
        let mut visited = Map::filled(board.size(), false);
        let is_harmless = |to| board.is_open(to, seat) && board.cells[to].effect() != Effect::Hurts;
        // Each square of the path, with the step that led to it.
        let mut path = vec![(board.snakes[seat].heading, board.snakes[seat].head)];
        while let Some(&(way, square)) = path.last() {
            if board.cells[square].is_worth_chasing() {
                return path[1].0;
            }
            visited[square] = true;
            match best_step(board, &self.0, (way, square), |to| !visited[to] && is_harmless(to)) {
                Some(step) => path.push(step),
                None => drop(path.pop()),
            }
        }
        best_way(board, &self.0, seat)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::snake::greedy::Greedy;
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
        assert_eq!(Greedy::default().steer(game.board(), 0), Direction::Up);
        assert_eq!(GreedyDfs::default().steer(game.board(), 0), Direction::Down);
    }
}
