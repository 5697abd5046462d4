//! The screen on which a game of any mode is played or watched.

mod aside;
mod assists;
mod background;
mod dialogs;
mod hud;
mod scorekeeper;
mod seating;
mod spectator;

use super::context::{Context, Request};
use super::input::{Action, Controller, Device, Press};
use super::menu::{Command, Cursor};
use crate::bots::BotError;
use crate::grid::Square;
use crate::play::{Advance, Crew, Driver, Nobody, Phase, Play, Replay, Setup};
use crate::rules::Seat;
use crate::scene::{Scene, story};
use background::BackgroundBots;
use scorekeeper::Scorekeeper;
use seating::Seating;
use std::mem::discriminant;
use std::sync::Arc;
use std::time::Duration;

/// For this long after the end, presses meant for the game do nothing.
const END_GUARD: Duration = Duration::from_millis(700);
/// Half a blink: well under three flashes a second.
const BLINK: Duration = Duration::from_millis(300);
/// The crash stops blinking after this, so that the end screen can sleep.
const CRASH_BLINKS: Duration = Duration::from_millis(2400);

/// How long captured squares stay lit.
const FLASH: Duration = Duration::from_millis(170);

/// All that is needed to start a game, and to start it again.
#[derive(Clone, Debug, PartialEq)]
pub struct GamePlan {
    pub setup: Setup,
    pub crew: Crew,
    /// With none, each try gets a fresh one.
    pub seed: Option<u64>,
}

impl GamePlan {
    pub fn alone(setup: Setup) -> Self {
        Self { setup, crew: Crew::new([None]), seed: None }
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
    traps: Vec<Square>,
    rewound_to: Option<u32>,
    cursor: Cursor,
    /// Time in play or, once it is over, since the end.
    clock: Duration,
    since_tick: Duration,
    concluded: bool,
}

impl GameScreen {
    pub fn start(plan: GamePlan, context: &mut Context) -> Result<Self, BotError> {
        let seed = plan.seed.unwrap_or_else(|| context.fresh_seed());
        let driver: Box<dyn Driver> = match plan.crew.has_bots() {
            true => Box::new(BackgroundBots::spawn(&plan.setup, seed, &plan.crew)?),
            false => Box::new(Nobody),
        };
        let play = Play::new(plan.setup.clone(), seed, &plan.crew, driver);
        let starter =
            if let Device::Pad(pad) = context.device { Some(Controller::Pad(pad)) } else { None };
        let seating = Seating::new(&plan.crew, starter);
        let is_lone_snake = plan.crew.seats.len() == 1 && play.game().scene().territory.is_none();
        let coached = context.save.settings.coach && is_lone_snake && !plan.crew.has_bots();
        let scorekeeper = Scorekeeper::new(&plan, play.game(), context).filter(|_| !coached);
        let explaining = is_lone_snake && plan.crew.has_bots();
        Ok(Self {
            seating,
            scorekeeper,
            coached,
            explaining,
            ..Self::new(Source::Live(plan), play)
        })
    }

    pub fn watch(replay: Arc<Replay>) -> Self {
        let play = Play::watch(&replay, 0);
        Self::new(Source::Recorded(replay), play)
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
            seating: Seating::new(&Crew::default(), None),
            scorekeeper: None,
            news: None,
            explaining: false,
            coached: false,
            traps: Vec::new(),
            rewound_to: None,
            cursor: Cursor::default(),
            clock: Duration::ZERO,
            since_tick: FLASH,
            concluded: false,
        }
    }

    /// A rematch keeps the seats and the viewing options, whoever asked for it.
    pub fn follow(&mut self, previous: Option<Self>) {
        if let Some(previous) = previous
            && let (Source::Live(plan), Source::Live(old)) = (&self.source, &previous.source)
            && plan == old
        {
            (self.seating, self.explaining) = (previous.seating, previous.explaining);
            self.play.set_rate(previous.play.rate());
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
            (Phase::Over, Action::Steer(_) | Action::Pause) if self.clock < END_GUARD => {}
            (Phase::Over, Action::Back) => return Some(Command::Back),
            (phase, action) if phase != Phase::Over && self.is_spectating() => {
                return self.spectate(action, context);
            }
            (Phase::Paused, Action::Back) => return Some(Command::Resume),
            (Phase::Paused | Phase::Over, action) => {
                return self.cursor.act(action, self.dialog_rows());
            }
            (_, Action::Steer(direction)) => {
                self.play.press(self.seating.seat_of(press.controller)?, direction);
            }
            (_, Action::Pause | Action::Back) => self.pause(),
            (Phase::Holding(_), Action::Confirm) => {
                self.play.skip_hold();
                self.restage();
            }
            _ => {}
        }
        None
    }

    pub fn pause(&mut self) {
        if self.is_live() && !self.is_spectating() {
            self.play.pause();
            self.cursor = Cursor::default();
        }
    }

    pub fn resume(&mut self) {
        self.play.resume();
        self.restage();
    }

    pub fn unplugged(&mut self, pad: usize, context: &Context) {
        let had_a_seat =
            self.seating.release(Controller::Pad(pad)) && self.seating.lone().is_none();
        if had_a_seat || context.device == Device::Pad(pad) {
            self.pause();
        }
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        let (phase, interval) = (self.play.phase(), self.play.interval());
        match phase {
            Phase::Running => context.perf.ran_for(elapsed),
            _ => context.perf.interrupted(),
        }
        if phase != Phase::Paused {
            self.clock += elapsed;
        }
        self.since_tick += elapsed;
        let advance = self.play.advance(elapsed);
        if advance.ticks > 0 {
            context.perf.ticked(interval * advance.ticks, advance.late);
        }
        self.absorb(phase, &advance, context);
    }

    /// Takes in whatever the game has done since it was in `phase`.
    fn absorb(&mut self, phase: Phase, advance: &Advance, context: &mut Context) {
        if advance.ticks > 0 {
            self.since_tick = Duration::ZERO;
            self.scorekeeper
                .iter_mut()
                .for_each(|keeper| keeper.observe(self.play.game(), &advance.events, context));
        }
        if advance.ticks > 0 || discriminant(&phase) != discriminant(&self.play.phase()) {
            self.restage();
        }
        if phase != Phase::Over && self.play.phase() == Phase::Over {
            (self.clock, self.cursor) = (Duration::ZERO, Cursor::default());
            self.conclude(context);
        }
    }

    /// During a hold the screen lingers on the board as it was before the new start.
    fn restage(&mut self) {
        let mut scene = self.play.game().scene();
        self.news = story::news(&scene, &self.names).or(self.news.take());
        let lingering =
            scene.before_reset.take().filter(|_| matches!(self.play.phase(), Phase::Holding(_)));
        self.scene = lingering.map_or_else(|| Arc::new(scene), Arc::from);
        let wants_advice = self.coached && self.scene.outcome.is_none();
        self.traps = if wants_advice { self.play.game().traps(0) } else { Vec::new() };
    }

    /// Hands over the result and the replay, once, whether the game ended or was left.
    pub fn conclude(&mut self, context: &mut Context) {
        let played = matches!(self.source, Source::Live(_)) && self.play.game().tick() > 0;
        if played && !std::mem::replace(&mut self.concluded, true) {
            let replay = self.play.replay();
            self.scorekeeper.iter().for_each(|keeper| keeper.conclude(&replay.result, context));
            context.requests.push(Request::Record(replay));
        }
    }

    fn is_blinking(&self) -> bool {
        match self.play.phase() {
            Phase::Running => {
                self.scene.bonus.is_some() || self.scene.snakes.iter().any(|it| it.threatened)
            }
            Phase::Holding(_) => true,
            Phase::Over => self.clock < CRASH_BLINKS && self.scene.deaths().next().is_some(),
            _ => false,
        }
    }

    fn blink(&self) -> bool {
        self.is_blinking() && (self.clock.as_nanos() / BLINK.as_nanos()) % 2 == 1
    }

    pub fn idle_for(&self) -> Option<Duration> {
        let into_blink = Duration::from_nanos((self.clock.as_nanos() % BLINK.as_nanos()) as u64);
        let blink = self.is_blinking().then(|| BLINK - into_blink);
        let flash = self.is_flashing().then(|| FLASH - self.since_tick);
        [self.play.idle_for(), blink, flash].into_iter().flatten().min()
    }

    fn is_flashing(&self) -> bool {
        self.since_tick < FLASH && self.scene.captures().next().is_some()
    }
}
