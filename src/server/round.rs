//! One game in a room: the same [`Play`] as on the desktop, with bots ready to take any seat.

use super::limits;
use crate::bots::Bot;
use crate::play::{Crew, Cue, Driver, Game, Level, Mode, Phase, Play, Setup, SetupError};
use crate::protocol::{Choices, Delta, RoundState, ServerMessage};
use crate::rules::snake::Options;
use crate::rules::{MAX_SEATS, Moves, Outcome};
use crate::scene::{Scene, story};
use std::time::Duration;

/// Its own copy of the game, with a pilot in every seat. [`Play`] overrules those of people.
struct Pilots(Box<dyn Game>);

impl Driver for Pilots {
    fn next(&mut self, _: &dyn Game) -> Cue {
        Cue::Play(self.0.think_all())
    }

    fn played(&mut self, moves: &Moves) {
        self.0.step(moves);
    }
}

pub struct Round {
    pub play: Play,
    pub names: Vec<String>,
    /// For each seat, the rounds won before this one.
    pub earlier_wins: Vec<u32>,
    scene: Scene,
    /// Of the last snapshot or delta.
    number: u32,
    news: Option<String>,
    waited: Duration,
}

/// How many people can play at once.
pub fn seats_for_people(mode: Mode) -> usize {
    match mode {
        Mode::Arena => MAX_SEATS,
        Mode::Duel => 2,
        Mode::Classic | Mode::Arcade | Mode::Solo | Mode::Custom => 1,
    }
}

impl Round {
    /// The people take the first seats.
    pub fn start(
        Choices { mode, speed, bots, skill, maze, custom }: Choices,
        people: Vec<String>,
        round: u32,
    ) -> Result<Self, SetupError> {
        let maze = maze.map(Level::maze);
        let (size, snakes) =
            (Options::STANDARD_SIZE, MAX_SEATS.min(people.len() + usize::from(bots)) as u8);
        let (setup, bot, stand_in) = match mode {
            Mode::Classic => (Setup::Classic { size, wrap: false }, None, Bot::GreedyDfs),
            Mode::Arcade => (Setup::Arcade { size }, None, Bot::GreedyDfs),
            Mode::Arena => (
                Setup::arena(snakes, speed, maze).rounds_later(round),
                Some(skill.in_arena()),
                Bot::GreedyDfs,
            ),
            Mode::Custom => (Setup::custom(custom, maze), None, Bot::GreedyDfs),
            Mode::Duel => (Setup::Duel { speed, rounds: None }, Some(skill.in_duel()), Bot::Normal),
            Mode::Solo => (Setup::Solo { speed, difficulty: skill.in_solo() }, None, Bot::Random),
        };
        setup.check()?;
        let (seed, crew) = (
            rand::random(),
            Crew::new((0..setup.seats()).map(|seat| bot.filter(|_| seat >= people.len()))),
        );
        let pilots =
            setup.start_with(seed, &Crew::new(crew.seats.iter().map(|bot| bot.or(Some(stand_in)))));
        let play = Play::new(
            setup,
            seed,
            &crew,
            Box::new(Pilots(pilots.expect("each bot above plays its mode"))),
        );
        let mut names = story::names(&play.replay().players, false);
        names.splice(..people.len(), people);
        Ok(Self {
            scene: play.game().scene(),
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
        let scene = self.play.scene();
        self.news = story::news(&scene, &self.names).map(|(news, _)| news).or(self.news.take());
        let delta = Box::new(Delta::between(&self.scene, &scene));
        (self.scene, self.number) = (scene, self.number + 1);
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
        ServerMessage::Snapshot { number: self.number, scene: Box::new(self.scene.clone()) }
    }

    pub fn state(&self) -> RoundState {
        RoundState {
            names: self.names.clone(),
            wins: self.wins().collect(),
            count: self.play.phase().count().map(|count| count as u8),
            waiting_for_press: self.play.phase() == Phase::WaitingForPress,
            news: story::advice(&self.scene, &self.names).or(self.news.clone()),
            verdict: story::verdict(&self.scene, &self.names),
        }
    }
}
