//! The screen on which a game of any mode is played or watched.

mod aside;
mod assists;
mod background;
mod campaign;
mod dialogs;
mod feedback;
mod hud;
mod pacing;
mod scorekeeper;
mod seating;
mod spectator;

use super::animation::Animation;
use super::context::{Context, Request};
use super::input::{Action, Controller, Device, Press};
use super::menu::{Command, Cursor};
use crate::bots::BotError;
use crate::grid::Square;
use crate::play::{Advance, Crew, Driver, Game, Nobody, Phase, Play, Playback, Replay, Setup};
use crate::rules::{MAX_SEATS, Outcome, Seat};
use crate::scene::Look;
use crate::scene::{Scene, story};
use crate::store::{Edit, PlayedGame};
use background::BackgroundBots;
use scorekeeper::Scorekeeper;
use seating::Seating;
use std::mem::discriminant;
use std::sync::Arc;
use std::time::Duration;

/// For this long after the end, presses meant for the game do nothing.
const END_GUARD: Duration = Duration::from_millis(700);
/// With this many late ticks in one game, the 2026 look is too much for the machine.
const TOO_MANY_LATE: u64 = 5;

/// All that is needed to start a game, and to start it again.
#[derive(Clone, Debug, PartialEq)]
pub struct GamePlan {
    pub setup: Setup,
    pub crew: Crew,
    /// With none, each try gets a fresh one.
    pub seed: Option<u64>,
    /// A run on the same seed, to race.
    pub ghost: Option<Arc<Replay>>,
    /// Each person's, if a lobby has settled that.
    pub controllers: Vec<Controller>,
}

impl GamePlan {
    pub fn alone(setup: Setup) -> Self {
        Self { setup, crew: Crew::new([None]), seed: None, ghost: None, controllers: Vec::new() }
    }

    pub(super) fn record_name(&self) -> String {
        self.setup.record_name(&self.crew)
    }
}

enum Source {
    Live(GamePlan),
    Recorded(Arc<Replay>),
}

pub struct GameScreen {
    source: Source,
    play: Play,
    scene: Arc<Scene>,
    names: Vec<String>,
    seating: Seating,
    scorekeeper: Option<Scorekeeper>,
    news: Option<(String, Seat)>,
    /// Whether a bot's reasons, or else its path, are showing.
    explaining: bool,
    coached: bool,
    /// Whether it was the game of the day when it began.
    is_daily: bool,
    traps: Vec<Square>,
    rewound_to: Option<u32>,
    cursor: Cursor,
    animation: Animation,
    ghost: Option<(Box<dyn Game>, Playback)>,
    late_ticks_before: u64,
    offers_1986: bool,
    /// For each seat, over this game and those that it is a rematch of.
    wins: [u32; MAX_SEATS],
    concluded: bool,
    /// Its number in the replay library.
    number: u64,
    /// The best score of the tries that followed a rewind, not counting this one.
    best_retry: u32,
}

impl GameScreen {
    pub fn start(plan: GamePlan, context: &mut Context) -> Result<Self, BotError> {
        let seed = plan.setup.fixed_seed().or(plan.seed).unwrap_or_else(|| context.fresh_seed());
        let driver: Box<dyn Driver> = match plan.crew.has_bots() {
            true => Box::new(BackgroundBots::spawn(&plan.setup, seed, &plan.crew)?),
            false => Box::new(Nobody),
        };
        let play = Play::new(plan.setup.clone(), seed, &plan.crew, driver);
        let starter =
            if let Device::Pad(pad) = context.device { Some(Controller::Pad(pad)) } else { None };
        let seating = Seating::new(&plan.crew, &plan.controllers, starter);
        let is_lone_snake = plan.setup.seats() == 1 && play.game().scene().territory.is_none();
        let coached = context.save.settings.coach && is_lone_snake && !plan.crew.has_bots();
        let scorekeeper = Scorekeeper::new(&plan, play.game(), context).filter(|_| !coached);
        let explaining = is_lone_snake && plan.crew.has_bots();
        let (ghost, late_ticks_before) =
            (plan.ghost.as_ref().map(Replay::rewind), context.perf.late_ticks);
        Ok(Self {
            number: context.next_game_number(),
            seating,
            scorekeeper,
            coached,
            is_daily: plan.setup.day() == Some(context.today) && plan.seed.is_none(),
            explaining,
            ghost,
            late_ticks_before,
            ..Self::new(Source::Live(plan), play)
        })
    }

    pub fn watch(replay: Arc<Replay>, tick: u32) -> Self {
        let play = Play::watch(&replay, tick);
        Self::new(Source::Recorded(replay), play)
    }

    pub fn at_rate(mut self, rate: f32) -> Self {
        self.play.set_rate(rate);
        self
    }

    pub fn tick(&self) -> u32 {
        self.scene.tick
    }

    pub fn is_running(&self) -> bool {
        self.play.phase() == Phase::Running
    }

    pub fn is_waiting(&self) -> bool {
        self.play.phase() == Phase::WaitingForPress
    }

    pub fn point_at(&mut self, item: usize) {
        self.cursor = Cursor(item);
    }

    fn new(source: Source, play: Play) -> Self {
        let names = match &source {
            Source::Live(_) => story::names(&play.replay().players, true),
            Source::Recorded(replay) => story::names(&replay.players, false),
        };
        Self {
            scene: Arc::new(play.game().scene()),
            source,
            play,
            names,
            seating: Seating::new(&Crew::default(), &[], None),
            scorekeeper: None,
            news: None,
            explaining: false,
            coached: false,
            is_daily: false,
            traps: Vec::new(),
            rewound_to: None,
            cursor: Cursor::default(),
            animation: Animation::default(),
            ghost: None,
            late_ticks_before: 0,
            offers_1986: false,
            wins: [0; MAX_SEATS],
            concluded: false,
            number: 0,
            best_retry: 0,
        }
    }

    /// A rematch keeps the seats, the wins and the viewing options, whoever asked for it.
    pub fn follow(&mut self, previous: Option<Self>) {
        if let Some(previous) = previous
            && let (Source::Live(plan), Source::Live(old)) = (&self.source, &previous.source)
            && plan.crew == old.crew
        {
            (self.seating, self.explaining) = (previous.seating, previous.explaining);
            self.wins = previous.wins;
            self.play.set_rate(if self.is_spectating() { previous.play.rate() } else { 1.0 });
        }
    }

    pub fn is_over(&self) -> bool {
        self.play.phase() == Phase::Over
    }

    pub fn is_live(&self) -> bool {
        !matches!(self.play.phase(), Phase::Paused | Phase::Over)
    }

    fn new_best(&self) -> Option<u32> {
        self.scorekeeper.as_ref()?.new_best
    }

    pub fn press(&mut self, press: Press, context: &mut Context) -> Option<Command> {
        match (self.play.phase(), press.action) {
            (_, Action::Explain) => self.explaining ^= self.can_explain(),
            (Phase::Over, Action::Steer(_) | Action::Pause) if self.animation.clock < END_GUARD => {
            }
            (Phase::Over, Action::Back) => return Some(Command::Back),
            (phase, action) if phase != Phase::Over && self.is_spectating() => {
                return self.spectate(action, context);
            }
            (Phase::Paused, Action::Back) => return Some(Command::Resume),
            (Phase::Paused | Phase::Over, action) => {
                return self.cursor.act(action, self.dialog_rows(context));
            }
            (_, Action::Steer(direction)) => {
                self.play.press(self.seating.seat_of(press.controller)?, direction);
            }
            (_, Action::Pause | Action::Back) => self.pause(context),
            (Phase::Holding(_), Action::Confirm) => {
                self.play.skip_hold();
                self.restage();
            }
            _ => {}
        }
        None
    }

    pub fn pause(&mut self, context: &mut Context) {
        if self.is_live() && !self.is_spectating() {
            self.play.pause();
            self.cursor = Cursor::default();
            // Logging off from Windows ends the process with no warning, but it takes the focus first.
            context.requests.extend(self.request_to_keep());
        }
    }

    pub fn resume(&mut self) {
        self.play.resume();
        self.animation.before = None;
        self.restage();
    }

    pub fn unplugged(&mut self, pad: usize, context: &mut Context) {
        let had_a_seat =
            self.seating.release(Controller::Pad(pad)) && self.seating.lone().is_none();
        if had_a_seat || context.device == Device::Pad(pad) {
            self.pause(context);
        }
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        let (phase, interval) = (self.play.phase(), self.play.interval());
        match phase {
            Phase::Running => context.perf.ran_for(elapsed),
            _ => context.perf.interrupted(),
        }
        if phase != Phase::Paused {
            self.animation.advance(elapsed);
        }
        let advance = self.play.advance(elapsed);
        if advance.ticks > 0 {
            context.perf.ticked(interval * advance.ticks, advance.late);
        }
        self.absorb(phase, &advance, context);
    }

    /// Takes in whatever the game has done since it was in `phase`.
    fn absorb(&mut self, phase: Phase, advance: &Advance, context: &mut Context) {
        let was = (phase, self.is_alarmed());
        if advance.ticks > 0 {
            self.animation.before = Some(self.scene.clone());
            self.animation.add(&advance.events, self.play.rate());
            if !self.is_spectating() && !self.is_over() {
                self.play.hurry_unless_alive(self.seating.people().iter().copied());
            }
            self.ghost.take_if(|(game, playback)| !playback.step(&mut **game));
            self.scorekeeper
                .iter_mut()
                .for_each(|keeper| keeper.observe(self.play.game(), &advance.events, context));
        }
        if advance.ticks > 0 || discriminant(&phase) != discriminant(&self.play.phase()) {
            self.restage();
        }
        if phase != Phase::Over && self.play.phase() == Phase::Over {
            (self.animation.clock, self.cursor) = (Duration::ZERO, Cursor::default());
            self.conclude(context);
            if let Some(Outcome::Won(winner)) = self.scene.outcome {
                self.wins[winner] += 1;
                self.note_cleared_level(context);
            }
            let is_struggling = context.perf.late_ticks - self.late_ticks_before >= TOO_MANY_LATE
                && !self.is_spectating();
            self.offers_1986 = is_struggling
                && context.theme().look == Look::Neon
                && !context.save.settings.offered_1986;
            if self.offers_1986 {
                context.edit(Edit::settings(|settings| settings.offered_1986 = true));
            }
        }
        self.give_feedback(was, &advance.events, context);
    }

    fn restage(&mut self) {
        self.scene = Arc::new(self.play.scene());
        self.news = story::news(&self.scene, &self.names).or(self.news.take());
        let wants_advice = self.coached && self.scene.outcome.is_none();
        self.traps = if wants_advice { self.play.game().traps(0) } else { Vec::new() };
    }

    /// Hands over the result and the replay, once, whether the game ended or was left.
    pub fn conclude(&mut self, context: &mut Context) {
        for request in self.parting_requests() {
            match request {
                Request::Save(edit) => context.edit(edit),
                other => context.requests.push(other),
            }
        }
        self.concluded = true;
    }

    /// What leaving now would ask for.
    pub fn parting_requests(&self) -> Vec<Request> {
        if self.concluded || !matches!(self.source, Source::Live(_)) || self.play.game().tick() == 0
        {
            return Vec::new();
        }
        let replay = self.play.replay();
        let statistics = self.scorekeeper.as_ref().map(|keeper| keeper.statistics(&replay.result));
        let requests = [statistics.map(Request::Save), self.request_to_keep()];
        requests.into_iter().flatten().chain([Request::Record(replay)]).collect()
    }

    fn request_to_keep(&self) -> Option<Request> {
        let game = self.play.game();
        if self.is_spectating() || game.tick() == 0 || game.score(0) < self.best_retry {
            return None;
        }
        let set_a_record = self.new_best().is_some();
        Some(Request::Keep(PlayedGame {
            number: self.number,
            replay: self.play.replay(),
            set_a_record,
        }))
    }
}
