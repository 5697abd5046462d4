//! What moves between ticks: blinking in the 1986 look, and sliding and effects in the 2026 one.

use super::GameScreen;
use crate::app::context::Context;
use crate::play::Phase;
use crate::render::view::Motion;
use crate::rules::Event;
use crate::scene::{Look, Scene};
use std::sync::Arc;
use std::time::Duration;

/// Half a blink: well under three flashes a second.
const BLINK: Duration = Duration::from_millis(300);
/// A crash stops blinking after this, so that the end screen can sleep.
const CRASH_BLINKS: Duration = Duration::from_millis(2400);
/// How long captured squares stay lit.
const FLASH: Duration = Duration::from_millis(170);
const EFFECT_LIFE: Duration = Duration::from_secs(1);
/// Played faster than this, effects would be a strobe.
const FASTEST_EFFECTS: f32 = 2.0;

#[derive(Default)]
pub struct Animation {
    /// The scene of the tick before.
    pub before: Option<Arc<Scene>>,
    /// Each with its age.
    effects: Vec<(Arc<Event>, Duration)>,
    /// Time in play or, once it is over, since the end.
    pub clock: Duration,
}

impl Animation {
    pub fn advance(&mut self, elapsed: Duration) {
        self.clock += elapsed;
        self.effects.retain_mut(|(_, age)| {
            *age += elapsed;
            *age < EFFECT_LIFE
        });
    }

    pub fn add(&mut self, events: &[Event], rate: f32) {
        let shown = events.iter().filter(|_| rate <= FASTEST_EFFECTS);
        self.effects.extend(shown.map(|event| (Arc::new(event.clone()), Duration::ZERO)));
    }

    /// How much longer the latest capture stays lit.
    fn flash(&self) -> Option<Duration> {
        let (_, age) =
            self.effects.iter().rfind(|(event, _)| matches!(**event, Event::Captured { .. }))?;
        FLASH.checked_sub(*age).filter(|left| !left.is_zero())
    }
}

impl GameScreen {
    /// The look that is to be animated, if any is.
    fn animated_look(&self, context: &Context) -> Option<Look> {
        let is_still = context.save.settings.reduced_motion || self.play.phase() == Phase::Paused;
        (!is_still).then(|| context.theme().look)
    }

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
        let Animation { before, effects, clock } = &self.animation;
        let running = self.play.phase() == Phase::Running;
        match self.animated_look(context) {
            None => Motion::default(),
            Some(Look::Retro) => Motion {
                blink: self.is_blinking() && (clock.as_nanos() / BLINK.as_nanos()) % 2 == 1,
                flash: self.animation.flash().is_some(),
                ..Motion::default()
            },
            Some(Look::Neon) => Motion {
                before: before.clone().filter(|_| running),
                progress: if running { self.play.progress() } else { 1.0 },
                seconds: if running { (clock.as_millis() % 60_000) as f32 / 1000.0 } else { 0.0 },
                effects: effects
                    .iter()
                    .map(|(event, age)| (event.clone(), age.as_secs_f32()))
                    .collect(),
                ..Motion::default()
            },
        }
    }

    pub fn idle_for(&self, context: &Context) -> Option<Duration> {
        let until_next = |period: Duration| {
            period
                - Duration::from_nanos((self.animation.clock.as_nanos() % period.as_nanos()) as u64)
        };
        let next_picture = match self.animated_look(context) {
            None => None,
            Some(Look::Retro) => self
                .is_blinking()
                .then(|| until_next(BLINK))
                .into_iter()
                .chain(self.animation.flash())
                .min(),
            Some(Look::Neon) => {
                let is_moving =
                    self.play.phase() == Phase::Running || !self.animation.effects.is_empty();
                is_moving.then(|| until_next(context.frame_period))
            }
        };
        // A frame just before a tick would only delay it.
        match (self.play.idle_for(), next_picture) {
            (Some(tick), Some(picture)) if picture + context.frame_period / 2 < tick => {
                Some(picture)
            }
            (tick, picture) => tick.or(picture),
        }
    }
}
