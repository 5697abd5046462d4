//! Duel: two players, and any death ends the match.

mod round;
#[cfg(test)]
mod tests;

pub use round::{Duellist, Position, Report, Squares};

use super::picture;
use crate::grid::{Direction, Map, Square};
use crate::rules::{Death, Event, Moves, Opening, Outcome, Rules, Seat, Speed};
use std::time::Duration;

/// A game of Territory Duel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    position: Position,
    speed: Speed,
    /// The trails in the order laid, which the position has no need of.
    pub(crate) trails: [Vec<Square>; 2],
    pub(crate) deaths: [Option<Death>; 2],
    outcome: Option<Outcome>,
}

impl Duel {
    /// With no number of rounds given, it lasts two minutes.
    pub fn start(speed: Speed, rounds: Option<u32>) -> Self {
        let two_minutes = 120_000_u32.div_ceil(super::interval(speed).as_millis() as u32);
        let position = Position::start(rounds.unwrap_or(two_minutes));
        Self { position, speed, trails: Default::default(), deaths: [None; 2], outcome: None }
    }

    pub(crate) fn from_picture(picture: &str) -> Self {
        let marks = Map::from_picture(picture);
        let [(first, first_trail), (second, second_trail)] =
            ['A', 'B'].map(|head| picture::walker(&marks, head));
        let mut duel = Self::start(Speed::Normal, None);
        duel.position.players = [first, second];
        duel.trails = [first_trail, second_trail];
        duel
    }
}

impl Rules for Duel {
    type Board = Position;

    fn board(&self) -> &Position {
        &self.position
    }

    fn step(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        if self.outcome.is_some() {
            return;
        }
        let report =
            self.position.play([0, 1].map(|seat| self.position.players[seat].resolve(moves[seat])));
        self.deaths = report.deaths;
        self.outcome = report.outcome;
        for (seat, player) in self.position.players.iter().enumerate() {
            if let Some(taken) = report.captures[seat] {
                self.trails[seat].clear();
                events.push(Event::Captured {
                    seat,
                    at: player.head,
                    squares: taken.squares().collect(),
                });
            } else if report.deaths[seat].is_none() && !player.is_home() {
                self.trails[seat].push(player.head);
            }
        }
        events.extend(
            (0..2).filter_map(|seat| Some(Event::Died { seat, death: report.deaths[seat]? })),
        );
    }

    fn tick(&self) -> u32 {
        self.position.round
    }

    fn interval(&self) -> Duration {
        super::interval(self.speed)
    }

    fn opening(&self) -> Opening {
        Opening::Countdown
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn seats(&self) -> usize {
        2
    }

    fn score(&self, seat: Seat) -> u32 {
        self.position.players[seat].land.count()
    }

    fn heading(&self, seat: Seat) -> Option<Direction> {
        self.deaths[seat].is_none().then_some(self.position.players[seat].heading)
    }

    fn allows(&self, seat: Seat, direction: Direction) -> bool {
        self.position.players[seat].allows(direction)
    }
}
