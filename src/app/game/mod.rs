//! The screen on which a game of any mode is shown, whether it is played here, replayed or online.
//!
//! A [`Source`] runs the game. The screen watches it change, and adds all that is the same for every
//! source: animation, sound, rumble, news, the score line and the menu at the end.

mod animation;
mod feedback;
mod local;
mod remote;
mod replay;
mod source;
mod spectator;
mod view;

pub use local::LocalGame;
pub use remote::RemoteRound;
pub use replay::ReplayedGame;
pub use source::Source;

use crate::app::context::Context;
use crate::app::input::{Action, Press};
use crate::app::menu::{Command, Cursor, Row};
use crate::play::Phase;
use crate::rules::Seat;
use crate::scene::{Scene, messages};
use animation::Animation;
use std::sync::Arc;
use std::time::Duration;

/// For this long after the end, presses meant for the game do nothing.
const END_GUARD: Duration = Duration::from_millis(700);
/// A crash stops blinking after this, so that the end screen can sleep.
const CRASH_BLINKS: Duration = Duration::from_millis(2400);

pub enum AnySource {
    Local(Box<LocalGame>),
    Replayed(Box<ReplayedGame>),
    Remote(RemoteRound),
}

impl AnySource {
    fn get(&self) -> &dyn Source {
        match self {
            Self::Local(game) => &**game,
            Self::Replayed(game) => &**game,
            Self::Remote(round) => round,
        }
    }

    fn get_mut(&mut self) -> &mut dyn Source {
        match self {
            Self::Local(game) => &mut **game,
            Self::Replayed(game) => &mut **game,
            Self::Remote(round) => round,
        }
    }
}

pub struct GameScreen {
    source: AnySource,
    /// The source's, as they were when it was last looked at.
    scene: Arc<Scene>,
    phase: Phase,
    animation: Animation,
    news: Option<(String, Seat)>,
    cursor: Cursor,
    pub is_silent: bool,
}

impl GameScreen {
    pub fn new(source: AnySource) -> Self {
        Self {
            scene: source.get().scene().clone(),
            phase: source.get().phase(),
            source,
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
        if self.phase != Phase::Paused {
            self.animation.advance(elapsed);
        }
        self.update(context, |source, context| source.get_mut().advance(elapsed, context));
    }

    pub fn press(&mut self, press: Press, context: &mut Context) -> Option<Command> {
        let rows = self.source().menu(context).filter(|_| press.action != Action::Explain);
        match (rows, press.action) {
            (None, _) => {
                self.update(context, |source, context| source.get_mut().press(press, context))
            }
            (Some(_), Action::Steer(_) | Action::Pause) if self.has_just_ended() => None,
            (Some(_), Action::Back) => Some(self.source().back()),
            (Some(rows), action) => self.cursor.act(action, rows),
        }
    }

    /// The menu over the board, if one is up.
    pub fn menu(&mut self, context: &Context) -> Option<(&mut Cursor, Vec<Row>)> {
        let rows = self.source().menu(context)?;
        Some((&mut self.cursor, rows))
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the board is in play, and so must not be covered.
    pub fn is_in_play(&self) -> bool {
        !matches!(self.phase, Phase::Paused | Phase::Over)
    }

    pub fn has_just_ended(&self) -> bool {
        self.phase == Phase::Over && self.animation.clock < END_GUARD
    }

    pub fn idle_for(&self, context: &Context) -> Option<Duration> {
        let clock = self.source().clock();
        let picture =
            self.animation.next_picture(context, clock.progress.is_some(), self.is_blinking());
        match (clock.idle_for, picture.filter(|_| self.phase != Phase::Paused)) {
            // A frame just before a tick would only delay it.
            (Some(tick), Some(picture)) if picture + context.frame_period / 2 < tick => {
                Some(picture)
            }
            (tick, picture) => tick.or(picture),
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
                self.animation.clock < CRASH_BLINKS && self.scene.deaths().next().is_some()
            }
            _ => false,
        }
    }

    fn follow_source(&mut self, context: &mut Context) {
        let source = self.source.get();
        let old_scene = std::mem::replace(&mut self.scene, source.scene().clone());
        let old_phase = std::mem::replace(&mut self.phase, source.phase());
        if self.scene.tick == old_scene.tick + 1 {
            self.animation.slide_from(old_scene.clone(), &self.scene.events, source.clock().rate);
            self.news = messages::news(&self.scene, source.names()).or(self.news.take());
        } else if self.scene.tick != old_scene.tick {
            // A seek, a rewind, or several ticks at once.
            self.animation.cut();
            self.news = messages::news(&self.scene, source.names());
        } else if old_phase == Phase::Paused && self.phase != Phase::Paused {
            self.animation.stop_sliding();
        }
        if self.phase != old_phase && !self.is_in_play() {
            self.cursor = Cursor::default();
            if self.phase == Phase::Over {
                self.animation.clock = Duration::ZERO;
            }
        }
        if !self.is_silent {
            feedback::give(source, &old_scene, old_phase, context);
        }
    }
}
