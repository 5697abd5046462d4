//! The screen on which a game of any mode is shown, whether it is played here, replayed or online.
//!
//! A [`Source`] runs the game. The screen watches it change, and adds all that is the same for every
//! source: animation, sound, rumble, news, the score line and the menu at the end.

mod animation;
mod cabinet;
mod feedback;
mod local;
mod remote;
mod replay;
mod source;
mod spectator;
mod touch;
mod view;

pub use local::LocalGame;
pub use remote::RemoteRound;
pub use replay::ReplayedGame;
pub use source::{Source, next_round_label};

use crate::app::context::Context;
use crate::app::input::{Action, Press};
use crate::app::menu::{Command, Cursor, Row};
use crate::app::sound::{Music, Sound};
use crate::play::{Phase, Replay};
use crate::render::TIMELINE_STOPS;
use crate::rules::Seat;
use crate::scene::{Scene, messages};
use animation::{Activity, Animation, FASTEST_EFFECTS};
use std::sync::Arc;
use std::time::Duration;

/// A crash stops blinking after this, so that the end screen can sleep.
const CRASH_BLINKS: Duration = Duration::from_millis(2400);
/// For this long after the end, presses meant for the game do nothing, and any results wait.
const REVEAL: Duration = Duration::from_millis(900);
const CONFETTI: Duration = Duration::from_secs(3);

pub enum AnySource {
    Local(Box<LocalGame>),
    Replayed(Box<ReplayedGame>),
    Remote(Box<RemoteRound>),
}

impl AnySource {
    fn get(&self) -> &dyn Source {
        match self {
            Self::Local(game) => &**game,
            Self::Replayed(game) => &**game,
            Self::Remote(round) => &**round,
        }
    }

    fn get_mut(&mut self) -> &mut dyn Source {
        match self {
            Self::Local(game) => &mut **game,
            Self::Replayed(game) => &mut **game,
            Self::Remote(round) => &mut **round,
        }
    }
}

pub struct GameScreen {
    source: AnySource,
    /// The source's, as they were when it was last looked at.
    scene: Arc<Scene>,
    phase: Phase,
    animation: Animation,
    has_passed_best: bool,
    /// On the animation's clock.
    ended_at: Duration,
    /// With the seat that it is about, and its tick.
    news: Option<(String, Seat, u32)>,
    cursor: Cursor,
    /// While the ways to share it stand in for the source's menu.
    to_share: Option<Arc<Replay>>,
    pub is_silent: bool,
}

impl GameScreen {
    pub fn new(source: AnySource) -> Self {
        Self {
            scene: source.get().scene().clone(),
            phase: source.get().phase(),
            has_passed_best: source.get().has_passed_best(),
            source,
            ended_at: Duration::ZERO,
            to_share: None,
            animation: Animation::default(),
            news: None,
            cursor: Cursor::default(),
            is_silent: false,
        }
    }

    pub fn source(&self) -> &dyn Source {
        self.source.get()
    }

    pub fn local(&self) -> Option<&LocalGame> {
        if let AnySource::Local(game) = &self.source { Some(game) } else { None }
    }

    /// Does something to the source, and then takes in whatever that has changed.
    pub fn update<T>(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut AnySource, &mut Context) -> T,
    ) -> T {
        let result = change(&mut self.source, context);
        self.follow_source(context);
        result
    }

    /// As [`GameScreen::update`], if the game is one that is played here.
    pub fn update_local(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut LocalGame, &mut Context),
    ) {
        self.update(context, |source, context| {
            if let AnySource::Local(game) = source {
                change(game, context);
            }
        });
    }

    pub fn advance(&mut self, elapsed: Duration, context: &mut Context) {
        let was_revealed = self.is_revealed();
        if self.phase != Phase::Paused {
            self.animation.advance(elapsed);
        }
        if self.is_revealed() && !was_revealed && self.is_celebrating(context) {
            context.sound(Sound::NewBest);
        }
        self.update(context, |source, context| source.get_mut().advance(elapsed, context));
    }

    pub fn press(&mut self, press: Press, context: &mut Context) -> Option<Command> {
        let rows = self.rows(context).filter(|_| press.action != Action::Explain);
        match (rows, press.action) {
            (None, _) => {
                self.update(context, |source, context| source.get_mut().press(press, context))
            }
            (Some(_), Action::Steer(_) | Action::Pause) if self.has_just_ended() => None,
            (Some(_), Action::Back) if self.to_share.is_some() => Some(Command::OfferToShare(None)),
            (Some(_), Action::Back) => Some(self.source().back()),
            (Some(rows), action) => self.cursor.act(action, rows),
        }
    }

    /// The menu over the board, if one is up.
    pub fn menu(&mut self, context: &Context) -> Option<(&mut Cursor, Vec<Row>)> {
        let rows = self.rows(context)?;
        Some((&mut self.cursor, rows))
    }

    fn rows(&self, context: &Context) -> Option<Vec<Row>> {
        let Some(replay) = &self.to_share else { return self.source().menu(context) };
        let mut rows = Row::ways_to_share(replay, context);
        rows.push(Row::button("Back", Command::OfferToShare(None)));
        Some(rows)
    }

    pub fn offer_to_share(&mut self, replay: Option<Arc<Replay>>) {
        self.to_share = replay;
        self.cursor = Cursor::default();
    }

    pub fn click_timeline(&mut self, stop: usize, context: &mut Context) {
        self.update(context, |source, _| {
            if let AnySource::Replayed(game) = source {
                game.seek_to_fraction(stop as f32 / TIMELINE_STOPS as f32);
            }
        });
    }

    pub fn music(&self, volume: f32) -> Option<Music> {
        let rate = self.source().clock().rate;
        let step_ms = Music::step_ms_for((self.scene.interval_ms as f32 / rate) as u32);
        let is_heard = self.phase == Phase::Running && !self.is_silent && rate <= FASTEST_EFFECTS;
        is_heard.then_some(Music { tune: self.source().mode() as usize, step_ms, volume })
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the board is in play, and so must not be covered.
    pub fn is_in_play(&self) -> bool {
        !matches!(self.phase, Phase::Paused | Phase::Over)
    }

    pub fn has_just_ended(&self) -> bool {
        self.since_end().is_some_and(|time| time < REVEAL)
    }

    fn since_end(&self) -> Option<Duration> {
        (self.phase == Phase::Over).then(|| self.animation.clock - self.ended_at)
    }

    fn is_revealed(&self) -> bool {
        self.since_end().is_some_and(|time| time >= REVEAL)
    }

    /// Whether it has just ended with a new best.
    fn is_celebrating(&self, context: &Context) -> bool {
        self.since_end().is_some_and(|time| time < REVEAL + CONFETTI)
            && self.source().extras(context).is_new_best
    }

    pub fn idle_for(&self, context: &Context) -> Option<Duration> {
        let clock = self.source().clock();
        let until_reveal =
            self.since_end().filter(|_| !self.is_revealed()).map(|time| REVEAL - time);
        let picture = self.animation.next_picture(context, self.activity(context));
        let picture = picture.into_iter().chain(until_reveal).min();
        match (clock.idle_for, picture.filter(|_| self.phase != Phase::Paused)) {
            // A frame just before a tick would only delay it.
            (Some(tick), Some(picture)) if picture + context.frame_period / 2 < tick => {
                Some(picture)
            }
            (tick, picture) => tick.or(picture),
        }
    }

    fn activity(&self, context: &Context) -> Activity {
        let is_dazed = self.phase != Phase::Running && self.is_blinking();
        Activity {
            progress: self.source().clock().progress,
            is_blinking: self.is_blinking(),
            is_lively: is_dazed || self.is_celebrating(context),
        }
    }

    fn is_blinking(&self) -> bool {
        match self.phase {
            Phase::Running => {
                self.scene.items.iter().any(|item| item.timer.is_some())
                    || self.scene.snakes.iter().any(|snake| snake.threatened)
            }
            Phase::Holding(_) => true,
            Phase::Over => {
                self.since_end() < Some(CRASH_BLINKS) && self.scene.deaths().next().is_some()
            }
            _ => false,
        }
    }

    fn follow_source(&mut self, context: &mut Context) {
        let source = self.source.get();
        let old_scene = std::mem::replace(&mut self.scene, source.scene().clone());
        let old_phase = std::mem::replace(&mut self.phase, source.phase());
        let had_passed_best =
            std::mem::replace(&mut self.has_passed_best, source.has_passed_best());
        let change = feedback::Change {
            old_scene: &old_scene,
            old_phase,
            passed_best: self.has_passed_best && !had_passed_best,
        };
        let tick = self.scene.tick;
        let news = messages::news(&self.scene, source.names()).map(|(it, seat)| (it, seat, tick));
        if tick == old_scene.tick + 1 {
            self.animation.follow_tick(old_scene.clone(), &self.scene, source.clock().rate);
            if let Some(callout) = feedback::callout(source, &change) {
                self.animation.call_out(callout);
            }
            self.news = news.or(self.news.take());
        } else if tick != old_scene.tick {
            // A seek, a rewind, or several ticks at once.
            self.animation.cut();
            self.news = news;
        } else if old_phase == Phase::Paused && self.phase != Phase::Paused {
            self.animation.stop_sliding();
        }
        if self.phase != old_phase && !self.is_in_play() {
            self.cursor = Cursor::default();
            if self.phase == Phase::Over {
                self.ended_at = self.animation.clock;
            }
        }
        if !self.is_silent {
            feedback::give(source, &change, context);
        }
    }
}
