//! The screen on which a game of any mode is played or watched.

mod background;
mod dialogs;
mod hud;

use super::context::{Context, Request};
use super::input::{Action, Device, Press};
use super::menu::{Command, Cursor};
use crate::bots::BotError;
use crate::play::{Crew, Driver, Nobody, Phase, Play, Replay, Setup};
use crate::scene::{Scene, story};
use crate::store::Edit;
use background::BackgroundBots;
use std::sync::Arc;
use std::time::Duration;

/// For this long after the end, presses meant for the game do nothing.
const END_GUARD: Duration = Duration::from_millis(700);
/// Half a blink: well under three flashes a second.
const BLINK: Duration = Duration::from_millis(300);
/// The crash stops blinking after this, so that the end screen can sleep.
const CRASH_BLINKS: Duration = Duration::from_millis(2400);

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

    /// A known seed or a bot at the wheel sets no record.
    fn counts(&self) -> bool {
        self.seed.is_none() && self.crew.people().count() == 1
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
    /// The record as it stood at the start, if this game can beat it.
    best_before: Option<u32>,
    cursor: Cursor,
    /// Time in play or, once it is over, since the end.
    clock: Duration,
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
        let best_before = plan.counts().then(|| context.save.best(&plan.setup.record_name()));
        Ok(Self { best_before, ..Self::new(Source::Live(plan), play) })
    }

    pub fn watch(replay: Arc<Replay>) -> Self {
        let play = Play::new(
            replay.setup.clone(),
            replay.seed,
            &Crew::default(),
            Box::new(replay.rewind().1),
        );
        Self::new(Source::Recorded(replay), play)
    }

    fn new(source: Source, play: Play) -> Self {
        let names = match &source {
            Source::Live(_) => story::names(&play.replay().players, true),
            Source::Recorded(replay) => story::names(&replay.players, false),
        };
        let scene = Arc::new(play.game().scene());
        Self {
            source,
            play,
            scene,
            names,
            best_before: None,
            cursor: Cursor::default(),
            clock: Duration::ZERO,
            concluded: false,
        }
    }

    fn setup(&self) -> &Setup {
        match &self.source {
            Source::Live(plan) => &plan.setup,
            Source::Recorded(replay) => &replay.setup,
        }
    }

    pub fn is_live(&self) -> bool {
        !matches!(self.play.phase(), Phase::Paused | Phase::Over)
    }

    fn is_new_best(&self) -> bool {
        self.best_before.is_some_and(|best| self.play.game().score(0) > best)
    }

    pub fn press(&mut self, press: Press, _context: &mut Context) -> Option<Command> {
        match (self.play.phase(), press.action) {
            (Phase::Over, Action::Steer(_) | Action::Pause) if self.clock < END_GUARD => {}
            (Phase::Over, Action::Back) => return Some(Command::Back),
            (Phase::Paused, Action::Back) => return Some(Command::Resume),
            (Phase::Paused | Phase::Over, action) => {
                return self.cursor.act(action, self.dialog_rows());
            }
            (_, Action::Steer(direction)) => drop(self.play.press(0, direction)),
            (_, Action::Pause | Action::Back) => self.pause(),
            _ => {}
        }
        None
    }

    pub fn pause(&mut self) {
        if self.is_live() {
            self.play.pause();
            self.cursor = Cursor::default();
        }
    }

    pub fn resume(&mut self) {
        self.play.resume();
    }

    pub fn unplugged(&mut self, pad: usize, context: &Context) {
        if context.device == Device::Pad(pad) {
            self.pause();
        }
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        let (phase, interval) = (self.play.phase(), self.play.game().interval());
        match phase {
            Phase::Running => context.perf.ran_for(elapsed),
            _ => context.perf.interrupted(),
        }
        if matches!(phase, Phase::Running | Phase::Over) {
            self.clock += elapsed;
        }
        let advance = self.play.advance(elapsed);
        if advance.ticks > 0 {
            context.perf.ticked(interval, advance.late);
            self.scene = Arc::new(self.play.game().scene());
            self.keep_record(context);
        }
        if phase != Phase::Over && self.play.phase() == Phase::Over {
            (self.clock, self.cursor) = (Duration::ZERO, Cursor::default());
            self.conclude(context);
        }
    }

    /// Saves a best score the moment that it is beaten.
    fn keep_record(&self, context: &mut Context) {
        let (record, score) = (self.setup().record_name(), self.play.game().score(0));
        if self.best_before.is_some() && score > context.save.best(&record) {
            context.edit(Edit::best(record, score));
        }
    }

    /// Hands over the replay, once, whether the game ended or was left.
    pub fn conclude(&mut self, context: &mut Context) {
        let played = matches!(self.source, Source::Live(_)) && self.play.game().tick() > 0;
        if played && !std::mem::replace(&mut self.concluded, true) {
            context.requests.push(Request::Record(self.play.replay()));
        }
    }

    fn is_blinking(&self) -> bool {
        match self.play.phase() {
            Phase::Running => self.scene.bonus.is_some(),
            Phase::Over => self.clock < CRASH_BLINKS && self.scene.deaths().next().is_some(),
            _ => false,
        }
    }

    fn blink(&self) -> bool {
        self.is_blinking() && (self.clock.as_nanos() / BLINK.as_nanos()) % 2 == 1
    }

    pub fn idle_for(&self) -> Option<Duration> {
        let into_blink = Duration::from_nanos((self.clock.as_nanos() % BLINK.as_nanos()) as u64);
        self.play.idle_for().into_iter().chain(self.is_blinking().then(|| BLINK - into_blink)).min()
    }
}
