//! When a local game needs its next frame.

use super::GameScreen;
use crate::app::context::Context;
use crate::play::Phase;
use crate::render::view::Motion;
use std::time::Duration;

/// A crash stops blinking after this, so that the end screen can sleep.
const CRASH_BLINKS: Duration = Duration::from_millis(2400);

impl GameScreen {
    fn is_blinking(&self) -> bool {
        match self.play.phase() {
            Phase::Running => {
                self.scene.bonus.is_some() || self.scene.snakes.iter().any(|it| it.threatened)
            }
            Phase::Holding(_) => true,
            Phase::Over => {
                self.animation.clock < CRASH_BLINKS && self.scene.deaths().next().is_some()
            }
            _ => false,
        }
    }

    pub(super) fn motion(&self, context: &Context) -> Motion {
        match self.play.phase() {
            Phase::Paused => Motion::default(),
            _ => self.animation.motion(
                context,
                self.is_running().then(|| self.play.progress()),
                self.is_blinking(),
            ),
        }
    }

    pub fn idle_for(&self, context: &Context) -> Option<Duration> {
        let next_picture =
            self.animation.next_picture(context, self.is_running(), self.is_blinking());
        // A frame just before a tick would only delay it.
        match (self.play.idle_for(), next_picture.filter(|_| self.play.phase() != Phase::Paused)) {
            (Some(tick), Some(picture)) if picture + context.frame_period / 2 < tick => {
                Some(picture)
            }
            (tick, picture) => tick.or(picture),
        }
    }
}
