//! Playing games to gather positions, each labelled with the teacher's move.

use super::Example;
use crate::bots::neural::{Eye, Network, Position, favourite};
use crate::grid::Size;
use crate::rules::snake::{Board, Options, SnakeGame};
use crate::rules::{Rng, Rules, STRAIGHT_ON};
use rayon::prelude::*;

/// The sides of the boards that it learns on.
const SIDES: [u8; 4] = [20, 30, 40, 50];
/// The moves played from each start. Only every other one is kept, since neighbours are much alike.
const EPISODE: usize = 1000;
/// A snapshot is kept each time that the snake has covered this much more of the board.
const SNAPSHOTS: usize = 100;

/// Plays `game` on with `steer`, until that gives no move or the game ends.
pub fn fly(game: &mut SnakeGame, mut steer: impl FnMut(&Board, &Position) -> Option<usize>) {
    let mut eye = Eye::new(game.board());
    let mut moves = STRAIGHT_ON;
    let mut events = Vec::new();
    while game.outcome().is_none() {
        let position = eye.look(game.board(), 0);
        let Some(turn) = steer(game.board(), &position) else { return };
        moves[0] = Some(position.direction(turn));
        events.clear();
        game.step(&moves, &mut events);
    }
}

/// Boards from every stage of the teacher's games, of at most `moves` each: for each size, one game
/// with wrap and `games` without.
pub fn snapshots(games: usize, moves: u32, rng: &mut Rng) -> Vec<Board> {
    let starts = SIDES.iter().rev().flat_map(|&side| {
        (0..=games).map(move |game| Options::classic(Size::new(side, side), game == 0))
    });
    let starts: Vec<SnakeGame> =
        starts.map(|options| SnakeGame::start(options, seed(rng))).collect();
    let play = |mut game: SnakeGame| {
        let mut boards = Vec::new();
        fly(&mut game, |board, position| {
            if board.bites as usize * SNAPSHOTS >= boards.len() * board.size().area() {
                boards.push(board.clone());
            }
            (board.tick < moves).then(|| position.teachers_move())
        });
        boards
    };
    starts.into_par_iter().with_max_len(1).flat_map_iter(play).collect()
}

/// At least `count` positions, from short games that start at `snapshots`. With a `pupil` it is the
/// network that steers, in every other game with no safety check.
pub fn gather(
    snapshots: &[Board],
    pupil: Option<&Network>,
    count: usize,
    rng: &mut Rng,
    progress: &(dyn Fn(usize) + Sync),
) -> Vec<Example> {
    let play = |(number, (start, seed)): (usize, (&Board, u64))| {
        let mut examples = Vec::new();
        let mut moves = 0..EPISODE;
        fly(&mut SnakeGame::resume(start.clone(), seed), |_, position| {
            let label = position.teachers_move();
            let turn = match pupil.map(|network| network.forward(&position.features)) {
                None => label,
                Some(outputs) if number % 2 == 0 => position.checked_move(outputs),
                Some(outputs) => favourite(outputs),
            };
            if moves.next()? % 2 == 0 || turn != label {
                examples.push(Example {
                    features: position.features,
                    label: label as u8,
                    risky: position.risky_moves(),
                });
            }
            Some(turn)
        });
        progress(examples.len());
        examples
    };
    let mut examples = Vec::new();
    while examples.len() < count {
        // Early stages come more often: they leave the most choice.
        let start = |_| {
            let [a, b] = [(); 2].map(|()| &snapshots[rng.below(snapshots.len())]);
            let fill = |board: &Board| board.bites as usize * SNAPSHOTS / board.size().area();
            (if fill(a) <= fill(b) { a } else { b }, seed(rng))
        };
        let starts: Vec<_> =
            (0..(count - examples.len()).div_ceil(EPISODE / 2)).map(start).collect();
        examples.par_extend(starts.into_par_iter().enumerate().flat_map_iter(play));
    }
    examples
}

/// Above 2^63, far from the seeds that results are reported on.
fn seed(rng: &mut Rng) -> u64 {
    1 << 63 | rng.below(usize::MAX) as u64
}
