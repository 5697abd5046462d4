use crate::game::Game;
use crate::rules::{Outcome, Seat};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Why a game stopped, whether or not the rules ended it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
    Draw,
    /// A simulation ran out of ticks.
    Limit,
    Quit,
}

impl Ending {
    /// With the winner. `unfinished` is the ending if the rules have given none.
    pub fn of(outcome: Option<Outcome>, unfinished: Self) -> (Self, Option<Seat>) {
        match outcome {
            Some(Outcome::Won(seat)) => (Self::Won, Some(seat)),
            Some(Outcome::Lost) => (Self::Lost, None),
            Some(Outcome::Draw) => (Self::Draw, None),
            None => (unfinished, None),
        }
    }
}

/// How a game stood when it stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameResult {
    pub ticks: u32,
    pub outcome: Ending,
    pub scores: Vec<u32>,
    pub winner: Option<Seat>,
}

impl GameResult {
    /// How `game` stands. `unfinished` is the ending if the rules have given none.
    pub fn of(game: &Game, unfinished: Ending) -> Self {
        let (outcome, winner) = Ending::of(game.outcome(), unfinished);
        Self { ticks: game.tick(), outcome, scores: game.scores(), winner }
    }
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let scores: Vec<String> = self.scores.iter().map(u32::to_string).collect();
        write!(f, "{} at tick {}, scoring {}", self.outcome, self.ticks, scores.join("-"))
    }
}
