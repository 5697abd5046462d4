//! A game in real time: the fixed-step accumulator, the waits and the pause.

use super::{Ending, GameResult, MoveSource, NextMoves, Playback, Replay, Track, TurnQueue};
use crate::game::{Game, Players};
use crate::grid::Direction;
use crate::modes::Setup;
use crate::rules::{Event, Hold, MAX_SEATS, Opening, Seat};
use crate::scene::Scene;
use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

/// The rate that is as fast as moves can be supplied.
pub const FLAT_OUT: f32 = 1e5;

/// What a game in real time is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    WaitingForPress,
    /// With the time left.
    Countdown(Duration),
    Running,
    /// With the time left.
    Holding(Hold),
    Paused,
    Over,
}

impl Phase {
    /// The number that a countdown shows.
    pub fn count(self) -> Option<u128> {
        let Self::Countdown(left) = self else { return None };
        Some(left.as_nanos().div_ceil(1_000_000_000))
    }
}

/// What a stretch of time brought.
#[derive(Debug, Default)]
pub struct Advance {
    pub ticks: u32,
    /// How long after its due time the last tick ran.
    pub late: Duration,
    pub events: Vec<Event>,
}

/// A game, its clock, its people's presses and its recording.
pub struct Play<S> {
    game: Game,
    source: S,
    /// Made when it is first asked for, since most ticks of a fast game are never seen.
    scene: OnceCell<Arc<Scene>>,
    recording: Replay,
    people: Vec<Seat>,
    queues: [TurnQueue; MAX_SEATS],
    phase: Phase,
    /// Time since the last tick was due.
    banked: Duration,
    /// A multiple of the game's own pace.
    rate: f32,
    time_played: Duration,
}

impl Play<Playback> {
    /// Shows a replay from a tick on.
    pub fn watch(replay: &Arc<Replay>, tick: u32) -> Self {
        let (mut game, mut playback) = replay.start();
        let mut time_played = Duration::ZERO;
        while game.tick() < tick
            && let NextMoves::Ready(moves) = playback.next(&game)
        {
            time_played += game.interval();
            game.step(&moves);
        }
        let phase = if game.tick() == replay.result.ticks { Phase::Over } else { Phase::Running };
        let play = Self::new(replay.setup.clone(), replay.seed, &Players::default(), playback);
        Self { game, phase, time_played, ..play }
    }
}

impl<S: MoveSource> Play<S> {
    /// Ticks that come faster than this are played in bunches, one bunch a frame.
    const FRAME: Duration = Duration::from_millis(16);
    const HURRY: f32 = 48.0;
    const COUNTDOWN: Duration = Duration::from_secs(3);
    const THINKING_POLL: Duration = Duration::from_millis(1);

    /// `players`'s people steer with [`Play::press`], and `source` moves every other seat.
    pub fn new(setup: Setup, seed: u64, players: &Players, source: S) -> Self {
        let mut play = Self {
            game: setup.start(seed),
            source,
            scene: OnceCell::new(),
            recording: Replay::begin(setup, seed, players),
            people: players.people().collect(),
            queues: Default::default(),
            phase: Phase::Paused,
            banked: Duration::ZERO,
            rate: 1.0,
            time_played: Duration::ZERO,
        };
        play.resume();
        play
    }

    /// Takes the game back to an earlier tick, from which its people play on. No seat may be a bot's.
    pub fn go_back_to(&mut self, tick: u32) {
        self.follow(&Arc::new(self.replay()), tick);
    }

    /// Puts the game where a replay of it is at a tick. Its source must be brought there too.
    pub fn follow(&mut self, replay: &Arc<Replay>, tick: u32) {
        let (mut game, mut playback) = replay.start();
        for track in &mut self.recording.moves {
            *track = Track::default();
        }
        self.time_played = Duration::ZERO;
        while game.tick() < tick
            && let NextMoves::Ready(moves) = playback.next(&game)
        {
            self.recording.record(&game, &moves);
            self.time_played += game.interval();
            game.step(&moves);
        }
        self.game = game;
        self.stop(Phase::Paused);
        self.resume();
    }

    /// A multiple of the game's own pace.
    pub fn rate(&self) -> f32 {
        self.rate
    }

    pub fn set_rate(&mut self, rate: f32) {
        self.rate = rate;
        self.banked = Duration::ZERO;
    }

    /// The wait between ticks, at the rate in force.
    pub fn interval(&self) -> Duration {
        self.game.interval().div_f64(self.rate.into())
    }

    /// How much of the wait for the next tick has passed, from 0 to 1.
    pub fn progress(&self) -> f32 {
        self.banked.div_duration_f32(self.interval()).min(1.0)
    }

    /// Plays one tick of a paused game.
    pub fn single_step(&mut self) {
        if self.phase == Phase::Paused && self.tick(&mut Advance::default()) {
            self.pause();
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// What to show. During a hold that is the board as it was before the new start.
    pub fn scene(&self) -> &Arc<Scene> {
        self.scene.get_or_init(|| {
            let mut scene = self.game.scene();
            match (scene.before_reset.take(), self.phase) {
                (Some(before), Phase::Holding(_)) => before.into(),
                _ => scene.into(),
            }
        })
    }

    /// Changes which seats are steered by presses. The source has the rest.
    pub fn set_people(&mut self, people: Vec<Seat>) {
        for seat in (0..MAX_SEATS).filter(|seat| !people.contains(seat)) {
            self.queues[seat].clear();
        }
        self.people = people;
        if self.people.is_empty() {
            self.stop_waiting();
        }
    }

    /// Starts a game that is waiting for a press.
    pub fn stop_waiting(&mut self) {
        if self.phase == Phase::WaitingForPress {
            self.phase = Phase::Running;
        }
    }

    /// Runs the game out quickly once none of these seats is alive.
    pub fn hurry_unless_alive(&mut self, mut seats: impl Iterator<Item = Seat>) {
        if self.rate < Self::HURRY && !seats.any(|seat| self.game.heading(seat).is_some()) {
            self.set_rate(Self::HURRY);
        }
    }

    pub fn source(&self) -> &S {
        &self.source
    }

    pub fn source_mut(&mut self) -> &mut S {
        &mut self.source
    }

    /// What its ticks take at the game's own pace, with no pauses.
    pub fn time_played(&self) -> Duration {
        self.time_played
    }

    pub fn seed(&self) -> u64 {
        self.recording.seed
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The game so far.
    pub fn replay(&self) -> Replay {
        Replay { result: GameResult::of(self.game(), Ending::Quit), ..self.recording.clone() }
    }

    /// A person's press. Returns whether it was queued as a turn.
    pub fn press(&mut self, seat: Seat, direction: Direction) -> bool {
        if !self.people.contains(&seat)
            || matches!(self.phase, Phase::Holding(_) | Phase::Paused | Phase::Over)
        {
            return false;
        }
        self.stop_waiting();
        if self.game.is_choosing_a_way(seat) {
            self.queues[seat].replace_with(direction);
            return true;
        }
        // For a snake that was stopped as it turned, straight on is a turn too.
        let heading = self.game.heading(seat);
        let last = if heading == Some(direction) { self.game.course(seat) } else { heading };
        last.is_some_and(|last| self.queues[seat].press(direction, last))
    }

    pub fn pause(&mut self) {
        if self.phase != Phase::Over {
            self.stop(Phase::Paused);
        }
    }

    /// Goes back to the wait or the countdown that a game opens with.
    pub fn resume(&mut self) {
        if self.phase == Phase::Paused {
            self.open();
        }
    }

    /// Ends a hold, if it is one that may be skipped.
    pub fn skip_hold(&mut self) {
        if let Phase::Holding(Hold { skippable: true, .. }) = self.phase {
            self.open();
        }
    }

    fn stop(&mut self, phase: Phase) {
        self.phase = phase;
        self.scene.take();
        self.queues.iter_mut().for_each(TurnQueue::clear);
    }

    fn open(&mut self) {
        self.banked = Duration::ZERO;
        self.scene.take();
        self.phase = match self.game.opening() {
            _ if self.people.is_empty() => Phase::Running,
            Opening::WaitForPress => Phase::WaitingForPress,
            Opening::Countdown => Phase::Countdown(Self::COUNTDOWN),
        };
    }

    /// How long the caller may sleep before [`Play::advance`] has work. `None` is until a press.
    pub fn idle_for(&self) -> Option<Duration> {
        match self.phase {
            Phase::Countdown(left) => Some(match left.subsec_nanos() {
                0 => Duration::from_secs(1),
                nanos => Duration::from_nanos(nanos.into()),
            }),
            Phase::Running if self.interval() < Self::FRAME => Some(Self::FRAME),
            Phase::Running => Some(match self.interval().saturating_sub(self.banked) {
                Duration::ZERO => Self::THINKING_POLL,
                wait => wait,
            }),
            Phase::Holding(hold) => Some(hold.time),
            Phase::WaitingForPress | Phase::Paused | Phase::Over => None,
        }
    }

    /// Lets time pass. At a playable pace that is at most one tick: after a stall, a burst would be steps that the
    /// player could not see.
    pub fn advance(&mut self, elapsed: Duration) -> Advance {
        let mut advance = Advance::default();
        match self.phase {
            Phase::Countdown(left) if elapsed < left => {
                self.phase = Phase::Countdown(left - elapsed)
            }
            Phase::Countdown(_) => self.phase = Phase::Running,
            Phase::Holding(hold) if elapsed < hold.time => {
                self.phase = Phase::Holding(Hold { time: hold.time - elapsed, ..hold });
            }
            Phase::Holding(_) => self.open(),
            Phase::Running if self.interval() < Self::FRAME => {
                self.banked = (self.banked + elapsed).min(3 * Self::FRAME);
                while self.phase == Phase::Running
                    && let Some(left) = self.banked.checked_sub(self.interval())
                    && self.tick(&mut advance)
                {
                    self.banked = left;
                }
            }
            Phase::Running => {
                self.banked += elapsed;
                if let Some(late) = self.banked.checked_sub(self.interval())
                    && self.tick(&mut advance)
                {
                    advance.late = late;
                    // Keeping the remainder stops drift. Keeping a stall's would rush the next step.
                    self.banked = if late < self.interval() / 2 { late } else { Duration::ZERO };
                }
            }
            Phase::WaitingForPress | Phase::Paused | Phase::Over => {}
        }
        advance
    }

    /// Plays one tick if its source is ready, and returns whether it did.
    fn tick(&mut self, advance: &mut Advance) -> bool {
        let mut moves = match self.source.next(&self.game) {
            NextMoves::Ready(moves) => moves,
            NextMoves::Thinking => return false,
            NextMoves::NoMore => {
                self.phase = Phase::Over;
                return false;
            }
        };
        for &seat in &self.people {
            moves[seat] = self.queues[seat].take(|direction| self.game.allows(seat, direction));
        }
        self.recording.record(&self.game, &moves);
        self.time_played += self.game.interval();
        self.game.step(&moves);
        self.scene.take();
        self.source.played(&moves);
        advance.ticks += 1;
        advance.events.extend_from_slice(self.game.events());
        if self.game.outcome().is_some() {
            self.phase = Phase::Over;
        } else if let Some(hold) = self.game.hold() {
            self.stop(Phase::Holding(Hold { time: hold.time.div_f64(self.rate.into()), ..hold }));
        }
        true
    }
}
