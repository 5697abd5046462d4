//! One game in a room: the same [`Play`] as on the desktop, with bots ready to take any seat.

use super::limits;
use super::pilots::Pilots;
use super::thinkers::Thinkers;
use crate::game::Players;
use crate::grid::Direction;
use crate::modes::{Mode, Setup};
use crate::play::{FLAT_OUT, Phase, Play};
use crate::protocol::{Choices, Delta, NextRound, RoundState, ServerMessage};
use crate::rules::Seat;
use crate::scene::messages::{self, Verdict};
use crate::scene::{Scene, Standings};
use std::sync::Arc;
use std::time::Duration;

/// With only bots left, scenes are sent no more often than this.
const HURRIED_FRAME: Duration = Duration::from_millis(60);
/// How soon to look again for moves that are late.
const LEAST_WAIT: Duration = Duration::from_millis(4);

/// Who and what a round is made of.
pub struct Lineup {
    setup: Setup,
    players: Players,
    /// In seat order, and all different.
    names: Vec<String>,
}

impl Lineup {
    /// The `seated` take the first seats. No bot takes one of the `members`' names.
    pub fn new(
        choices: &Choices,
        seated: Vec<String>,
        members: &[String],
        earlier_rounds: u32,
    ) -> Result<Self, String> {
        let (setup, players) =
            choices.set_up(seated.len()).map_err(|error| format!("That cannot start: {error}."))?;
        let mut names = messages::names(&players.names(), false);
        for name in names.iter_mut().filter(|name| members.contains(name)) {
            *name += " (bot)";
        }
        names.splice(..seated.len(), seated);
        Ok(Self { setup: setup.rounds_later(earlier_rounds).unwrap_or(setup), players, names })
    }

    pub fn preview(self) -> NextRound {
        let scene = self.setup.start(1).scene().with_lights_on();
        NextRound::Ready { scene: Box::new((&scene).into()), names: self.names }
    }
}

/// Who is where, as far as a round needs to know.
pub struct Attendance {
    /// Seats that have an owner in the room, here or not.
    pub owned: Vec<Seat>,
    /// Those of them that their owners steer.
    pub steered: Vec<Seat>,
    /// How many people are looking, with a seat or not.
    pub present: usize,
}

pub struct Round {
    mode: Mode,
    play: Play<Pilots>,
    pub names: Vec<String>,
    /// The last one that was sent, and whether it was of a hold.
    scene: Arc<Scene>,
    shows_hold: bool,
    /// Of the last snapshot or delta.
    number: u32,
    since_scene: Duration,
    /// With its tick.
    news: Option<(String, u32)>,
    /// For each seat.
    why_out: Vec<Option<String>>,
    /// For a first press, while others look on.
    waited: Option<Duration>,
    age: Duration,
    is_hurried: bool,
    /// Why it was stopped before its end.
    stopped: Option<String>,
}

impl Round {
    pub fn start(Lineup { setup, players, names }: Lineup, thinkers: Thinkers) -> Self {
        let mode = setup.mode();
        let seed = rand::random();
        let stand_in = Some(mode.declaration().stand_in);
        let all_bots = Players::new(players.seats.iter().map(|bot| bot.or(stand_in)));
        let copy = setup.start_with(seed, &all_bots).expect("a mode declares bots that play it");
        let play = Play::new(setup, seed, &players, Pilots::new(copy, thinkers));
        Self {
            mode,
            scene: play.scene().clone(),
            shows_hold: false,
            play,
            why_out: vec![None; names.len()],
            names,
            number: 0,
            since_scene: Duration::ZERO,
            news: None,
            waited: None,
            age: Duration::ZERO,
            is_hurried: false,
            stopped: None,
        }
    }

    pub fn is_over(&self) -> bool {
        self.play.phase() == Phase::Over || self.stopped.is_some()
    }

    /// A game for one is no part of a match.
    pub fn has_rivals(&self) -> bool {
        self.names.len() > 1
    }

    pub fn has_just_begun(&self) -> bool {
        self.age < limits::DOUBLE_TAP && !self.is_over()
    }

    /// Whether it moves on by itself, so that a stall would cost a player their snake.
    pub fn is_running(&self) -> bool {
        !self.is_over() && !matches!(self.play.phase(), Phase::Paused | Phase::WaitingForPress)
    }

    pub fn is_alive(&self, seat: Seat) -> bool {
        !self.is_over() && self.play.game().heading(seat).is_some()
    }

    pub fn why_out(&self, seat: Seat) -> Option<String> {
        self.why_out[seat].clone()
    }

    /// The last one that was sent.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// Its owner has left the room. What a bot does with the snake is not put down to them.
    pub fn give_up(&mut self, seat: Seat) {
        if !self.has_rivals() {
            self.stop(format!("{} left.", self.names[seat]));
        } else if self.is_alive(seat) {
            self.names[seat] += " (bot)";
        }
    }

    /// Whether a client that has the scene with this number has a fair view of the board.
    pub fn is_fresh(&self, seen: u32) -> bool {
        let behind = self.number.saturating_sub(seen);
        !self.is_running() || self.play.game().interval() * behind <= limits::STALE_BOARD
    }

    /// Returns whether that has set it going.
    pub fn press(&mut self, seat: Seat, direction: Direction) -> bool {
        let before = self.play.phase();
        self.play.press(seat, direction);
        self.play.phase() != before
    }

    pub fn skip(&mut self) {
        if self.is_hurried {
            self.play.set_rate(FLAT_OUT);
        }
    }

    pub fn stop(&mut self, reason: String) {
        if !self.is_over() {
            self.stopped = Some(reason);
        }
    }

    /// Hands seats to people and bots. With nobody looking, it waits.
    pub fn attend(&mut self, Attendance { owned, mut steered, present }: Attendance) {
        if self.is_over() {
            return;
        }
        if present == 0 {
            self.waited = None;
            return self.play.pause();
        }
        // A seat that is only on loan to a bot keeps the pace, since its owner may come back.
        self.is_hurried = !owned.iter().any(|&seat| self.is_alive(seat));
        self.play.hurry_unless_alive(owned.into_iter());
        steered.retain(|&seat| self.is_alive(seat));
        let bots = (0..self.names.len()).filter(|it| self.is_alive(*it) && !steered.contains(it));
        let bots = bots.collect();
        self.play.source_mut().steer(bots, self.is_hurried);
        self.play.set_people(steered);
        self.play.resume();
        let holds_others_up = self.play.phase() == Phase::WaitingForPress && present > 1;
        self.waited = holds_others_up.then(|| self.waited.unwrap_or_default());
    }

    pub fn idle_for(&self) -> Option<Duration> {
        let patience = self.waited.map(|waited| limits::FIRST_PRESS.saturating_sub(waited));
        let wait = self.play.idle_for().or(patience).filter(|_| !self.is_over())?;
        Some(if self.play.progress() < 1.0 { wait } else { wait.max(LEAST_WAIT) })
    }

    /// Returns how late a tick was, if one was due at the game's own pace.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Duration> {
        self.age += elapsed;
        self.since_scene += elapsed;
        if self.is_over() {
            return None;
        }
        let advance = self.play.advance(elapsed);
        self.waited = self.waited.map(|waited| waited + elapsed);
        if self.waited >= Some(limits::FIRST_PRESS) {
            self.play.stop_waiting();
        }
        (advance.ticks == 1 && !self.is_hurried).then_some(advance.late)
    }

    /// Whether the last [`Round::advance`] can have changed anything that the members are told.
    pub fn has_moved_on(&self) -> bool {
        self.play.phase() != Phase::Running || self.scene.tick == 0 || self.has_new_scene()
    }

    fn has_new_scene(&self) -> bool {
        let is_holding = matches!(self.play.phase(), Phase::Holding(_));
        let is_due = !self.is_hurried || self.since_scene >= HURRIED_FRAME || self.is_over();
        is_due && (self.play.game().tick() != self.scene.tick || is_holding != self.shows_hold)
    }

    /// The change since the last scene, if there is one to show.
    pub fn take_delta(&mut self) -> Option<ServerMessage> {
        if !self.has_new_scene() {
            return None;
        }
        let scene = self.play.scene().clone();
        if let Some((news, _)) = messages::news(&scene, &self.names) {
            self.news = Some((news, scene.tick));
        }
        for (seat, why) in self.why_out.iter_mut().enumerate().filter(|(_, why)| why.is_none()) {
            *why = messages::why_out(&scene, &self.names, seat);
        }
        let delta = Box::new(Delta::between(&self.scene, &scene));
        self.scene = scene;
        self.shows_hold = matches!(self.play.phase(), Phase::Holding(_));
        self.since_scene = Duration::ZERO;
        self.number += 1;
        Some(ServerMessage::Delta { number: self.number, delta })
    }

    pub fn snapshot(&self) -> ServerMessage {
        ServerMessage::Snapshot { number: self.number, scene: Box::new((&*self.scene).into()) }
    }

    /// `totals` has the wins of the room's whole life.
    pub fn state(&self, totals: &Standings) -> RoundState {
        let phase = if self.is_over() { Phase::Over } else { self.play.phase() };
        RoundState {
            mode: Some(self.mode),
            names: self.names.clone(),
            wins: self.names.iter().map(|name| totals.wins_of(name)).collect(),
            count: phase.count().map(|count| count as u8),
            waiting_for_press: phase == Phase::WaitingForPress,
            paused: phase == Phase::Paused,
            moving: phase == Phase::Running && !self.is_hurried,
            hurried: phase == Phase::Running && self.is_hurried,
            news: self.news().filter(|_| !self.is_hurried && phase != Phase::Over),
            verdict: self.is_over().then(|| self.verdict()),
        }
    }

    fn news(&self) -> Option<String> {
        match &self.news {
            Some((news, tick)) if messages::is_recent(*tick, &self.scene) => Some(news.clone()),
            _ => (self.mode.declaration().advice)(&self.scene, &self.names),
        }
    }

    fn verdict(&self) -> Verdict {
        match self.scene.outcome {
            Some(outcome) => (self.mode.declaration().verdict)(&self.scene, outcome, &self.names),
            None => Verdict::new("Round ended", self.stopped.as_deref().unwrap_or("A bot failed.")),
        }
    }
}
