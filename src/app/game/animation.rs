//! What moves between ticks: blinking in the 1986 look, and sliding and effects in the 2026 one.

use crate::app::context::Context;
use crate::render::view::Motion;
use crate::rules::Event;
use crate::scene::{Look, Scene};
use std::sync::Arc;
use std::time::Duration;

/// Half a blink: well under three flashes a second.
const BLINK: Duration = Duration::from_millis(300);
/// How long captured squares stay lit.
const FLASH: Duration = Duration::from_millis(170);
const EFFECT_LIFE: Duration = Duration::from_secs(1);
/// Played faster than this, effects would be a strobe.
const FASTEST_EFFECTS: f32 = 2.0;

#[derive(Default)]
pub struct Animation {
    /// The scene of the tick before.
    before: Option<Arc<Scene>>,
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

    /// A tick has been played, at a multiple of the game's own pace.
    pub fn slide_from(&mut self, before: Arc<Scene>, events: &[Event], rate: f32) {
        self.before = Some(before);
        if rate <= FASTEST_EFFECTS {
            self.effects
                .extend(events.iter().map(|event| (Arc::new(event.clone()), Duration::ZERO)));
        }
    }

    pub fn stop_sliding(&mut self) {
        self.before = None;
    }

    /// The game has jumped to another tick.
    pub fn cut(&mut self) {
        self.stop_sliding();
        self.effects.clear();
    }

    /// How much longer the latest capture stays lit.
    fn flash(&self) -> Option<Duration> {
        let (_, age) =
            self.effects.iter().rfind(|(event, _)| matches!(**event, Event::Captured { .. }))?;
        FLASH.checked_sub(*age).filter(|left| !left.is_zero())
    }

    /// `progress` is how far the pieces have slid, while they are sliding.
    pub fn motion(&self, context: &Context, progress: Option<f32>, blinking: bool) -> Motion {
        match context.theme().look {
            _ if context.save.settings.reduced_motion => Motion::default(),
            Look::Retro => Motion {
                blink: blinking && (self.clock.as_nanos() / BLINK.as_nanos()) % 2 == 1,
                flash: self.flash().is_some(),
                ..Motion::default()
            },
            Look::Neon => Motion {
                before: progress.and(self.before.clone()),
                progress: progress.unwrap_or(1.0),
                seconds: progress
                    .map_or(0.0, |_| (self.clock.as_millis() % 60_000) as f32 / 1000.0),
                effects: self
                    .effects
                    .iter()
                    .map(|(event, age)| (event.clone(), age.as_secs_f32()))
                    .collect(),
                ..Motion::default()
            },
        }
    }

    /// How long until [`Animation::motion`] changes, if it will.
    pub fn next_picture(
        &self,
        context: &Context,
        sliding: bool,
        blinking: bool,
    ) -> Option<Duration> {
        let until_next = |period: Duration| {
            period - Duration::from_nanos((self.clock.as_nanos() % period.as_nanos()) as u64)
        };
        match context.theme().look {
            _ if context.save.settings.reduced_motion => None,
            Look::Retro => {
                blinking.then(|| until_next(BLINK)).into_iter().chain(self.flash()).min()
            }
            Look::Neon => {
                (sliding || !self.effects.is_empty()).then(|| until_next(context.frame_period))
            }
        }
    }
}
