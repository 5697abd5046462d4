//! A careful pilot with no search: the cheapest move that keeps its tail in reach.

use super::improviser::Improviser;
use super::move_analysis::{MoveAnalyser, MoveAnalysis};
use crate::bots::Pilot;
use crate::grid::Direction;
use crate::rules::Seat;
use crate::rules::snake::Board;

pub enum Teacher {
    OnPlainBoard(Box<MoveAnalyser>),
    OnChangingBoard(Improviser),
}

impl Teacher {
    pub fn new(board: &Board) -> Self {
        match board.snakes.len() {
            1 => Self::for_when_alone(board),
            _ => Self::OnChangingBoard(Improviser::default()),
        }
    }

    pub fn for_when_alone(board: &Board) -> Self {
        match board.is_plain() {
            true => Self::OnPlainBoard(MoveAnalyser::new(board).into()),
            false => Self::OnChangingBoard(Improviser::default()),
        }
    }
}

/// Its move: 0 for left, 1 for straight on and 2 for right.
pub fn choose(analysis: &MoveAnalysis) -> usize {
    analysis.best_safe(|_, prospect| prospect.toll.saturating_add(prospect.onward))
}

impl Pilot<Board> for Teacher {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        match self {
            Self::OnPlainBoard(analyser) => {
                let analysis = analyser.analysis(board, seat);
                analysis.ways[choose(&analysis)]
            }
            Self::OnChangingBoard(improviser) => improviser.steer(board, seat),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Direction::{Down, Right};
    use crate::rules::Rules;
    use crate::rules::STRAIGHT_ON;
    use crate::rules::snake::picture::board;

    fn moves(picture: &str, count: usize) -> Vec<Direction> {
        let mut game = board(picture);
        let mut teacher = Teacher::new(game.board());
        let play = |_| {
            let mut moves = STRAIGHT_ON;
            moves[0] = Some(teacher.steer(game.board(), 0));
            game.step(&moves, &mut Vec::new());
            game.board().snakes[0].heading
        };
        (0..count).map(play).collect()
    }

    #[test]
    fn it_wastes_no_step_on_an_open_board() {
        let picture = "> > A . . . . . . .
                       . . . . . . . . . .
                       . . . . . . . . . .
                       . . . . . . . . * .";
        let steps = moves(picture, 9);
        assert_eq!(steps.iter().filter(|&&way| way == Down).count(), 3);
        assert_eq!(steps.iter().filter(|&&way| way == Right).count(), 6);
    }

    #[test]
    fn it_leaves_food_that_would_shut_it_in() {
        let picture = ". . . . . . . v
                       v < < < < < < <
                       > > v . . . . .
                       . * A . . . . .";
        assert_eq!(moves(picture, 1), [Right]);
    }
}
