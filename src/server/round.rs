//! One game in a room: the same [`Play`] as on the desktop, with bots ready to take any seat.

use super::limits;
use crate::game::{Game, Players};
use crate::modes::{Mode, SetupError};
use crate::play::{MoveSource, NextMoves, Phase, Play};
use crate::protocol::{Choices, Delta, RoundState, ServerMessage};
use crate::rules::{Moves, Outcome};
use crate::scene::{Scene, messages};
use std::sync::Arc;
use std::time::Duration;

/// Its own copy of the game, with a pilot in every seat. [`Play`] overrules those of people.
pub struct Pilots(Game);

impl MoveSource for Pilots {
    fn next(&mut self, _: &Game) -> NextMoves {
        NextMoves::Ready(self.0.think_all())
    }

    fn played(&mut self, moves: &Moves) {
        self.0.step(moves);
    }
}

pub struct Round {
    mode: Mode,
    pub play: Play<Pilots>,
    pub names: Vec<String>,
    /// For each seat, the rounds won before this one.
    pub earlier_wins: Vec<u32>,
    /// The last one that was sent.
    scene: Arc<Scene>,
    /// Of the last snapshot or delta.
    number: u32,
    news: Option<String>,
    waited: Duration,
}

impl Round {
    /// The people take the first seats. `earlier_rounds` is how many the room has played.
    pub fn start(
        choices: &Choices,
        people: Vec<String>,
        earlier_rounds: u32,
    ) -> Result<Self, SetupError> {
        let mode = choices.mode;
        let (setup, players) = choices.set_up(people.len())?;
        let setup = setup.rounds_later(earlier_rounds).unwrap_or(setup);
        let seed = rand::random();
        let stand_in = Some(mode.declaration().stand_in);
        let all_bots = Players::new(players.seats.iter().map(|bot| bot.or(stand_in)));
        let pilots = setup.start_with(seed, &all_bots).expect("a mode declares bots that play it");
        let play = Play::new(setup, seed, &players, Pilots(pilots));
        let mut names = messages::names(&play.replay().players, false);
        names.splice(..people.len(), people);
        Ok(Self {
            scene: play.scene().clone(),
            mode,
            play,
            earlier_wins: vec![0; names.len()],
            names,
            number: 0,
            news: None,
            waited: Duration::ZERO,
        })
    }

    pub fn is_over(&self) -> bool {
        self.play.phase() == Phase::Over
    }

    pub fn idle_for(&self) -> Option<Duration> {
        let is_waiting = self.play.phase() == Phase::WaitingForPress;
        self.play.idle_for().or(is_waiting.then(|| limits::FIRST_PRESS.saturating_sub(self.waited)))
    }

    /// Returns how late a tick was, if one was due, and the change, if there is one to show.
    pub fn advance(&mut self, elapsed: Duration) -> (Option<Duration>, Option<ServerMessage>) {
        let was_holding = matches!(self.play.phase(), Phase::Holding(_));
        let advance = self.play.advance(elapsed);
        self.waited += elapsed;
        if self.waited >= limits::FIRST_PRESS {
            self.play.stop_waiting();
        }
        if advance.ticks == 0 && was_holding == matches!(self.play.phase(), Phase::Holding(_)) {
            return (None, None);
        }
        let scene = self.play.scene().clone();
        self.news = messages::news(&scene, &self.names).map(|(news, _)| news).or(self.news.take());
        let delta = Box::new(Delta::between(&self.scene, &scene));
        self.scene = scene;
        self.number += 1;
        (
            (advance.ticks == 1).then_some(advance.late),
            Some(ServerMessage::Delta { number: self.number, delta }),
        )
    }

    /// For each seat, with this round counted once it is over.
    pub fn wins(&self) -> impl Iterator<Item = u32> {
        let won = |seat| u32::from(self.scene.outcome == Some(Outcome::Won(seat)));
        self.earlier_wins.iter().enumerate().map(move |(seat, wins)| wins + won(seat))
    }

    pub fn snapshot(&self) -> ServerMessage {
        ServerMessage::Snapshot { number: self.number, scene: Box::new((&*self.scene).into()) }
    }

    pub fn state(&self) -> RoundState {
        let declaration = self.mode.declaration();
        let verdict = |outcome| (declaration.verdict)(&self.scene, outcome, &self.names);
        RoundState {
            mode: Some(self.mode),
            names: self.names.clone(),
            wins: self.wins().collect(),
            count: self.play.phase().count().map(|count| count as u8),
            waiting_for_press: self.play.phase() == Phase::WaitingForPress,
            news: (declaration.advice)(&self.scene, &self.names).or(self.news.clone()),
            verdict: self.scene.outcome.map(verdict),
        }
    }
}
