use super::Game;
use crate::bots::Explanation;
use crate::grid::{Direction, Square};
use crate::rules::{Moves, STRAIGHT_ON, Seat};

/// The source of the moves that no person at this machine makes.
pub trait Driver: Send {
    /// The moves for the tick that `game` is about to play.
    fn next(&mut self, game: &dyn Game) -> Cue;

    /// Hears the whole tick's moves, people's included.
    fn played(&mut self, _moves: &Moves) {}

    /// The first seat's coming moves, if they are decided already.
    fn upcoming(&self) -> Vec<Direction> {
        Vec::new()
    }

    /// How many moves a safety check has changed, and the tick and forbidden square of the last.
    fn vetoes(&self) -> (u32, Option<(u32, Square)>) {
        (0, None)
    }

    /// Why a bot made the last move that this driver gave.
    fn explanation(&self) -> Option<&(Seat, Explanation)> {
        None
    }
}

/// A driver's answer.
pub enum Cue {
    Play(Moves),
    /// Ask again shortly.
    Thinking,
    End,
}

/// The driver of a game among people alone.
pub struct Nobody;

impl Driver for Nobody {
    fn next(&mut self, _: &dyn Game) -> Cue {
        Cue::Play(STRAIGHT_ON)
    }
}
