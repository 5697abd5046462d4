use crate::game::Game;
use crate::rules::{Moves, STRAIGHT_ON};

/// Where the moves come from that no person makes: bots, or a replay.
pub trait MoveSource {
    /// The moves for the tick that `game` is about to play.
    fn next(&mut self, game: &Game) -> NextMoves;

    /// Hears the whole tick's moves, people's included.
    fn played(&mut self, _moves: &Moves) {}
}

/// The answer of a [`MoveSource`].
pub enum NextMoves {
    Ready(Moves),
    /// Ask again shortly.
    Thinking,
    NoMore,
}

/// For a game among people alone.
pub struct Nobody;

impl MoveSource for Nobody {
    fn next(&mut self, _: &Game) -> NextMoves {
        NextMoves::Ready(STRAIGHT_ON)
    }
}

/// `None` is [`Nobody`].
impl<S: MoveSource> MoveSource for Option<S> {
    fn next(&mut self, game: &Game) -> NextMoves {
        match self {
            Some(source) => source.next(game),
            None => Nobody.next(game),
        }
    }

    fn played(&mut self, moves: &Moves) {
        if let Some(source) = self {
            source.played(moves);
        }
    }
}
