//! What moves between ticks. The 2026 look moves with every frame, and 1986 in coarse steps.

use crate::app::context::Context;
use crate::render::view::{Callout, Meal, Motion};
use crate::rules::Event;
use crate::scene::{Look, Scene};
use std::sync::Arc;
use std::time::Duration;

/// Half a blink: well under three flashes a second.
const BLINK: Duration = Duration::from_millis(300);
const RETRO_FRAME: Duration = Duration::from_millis(60);
const EFFECT_LIFE: Duration = Duration::from_secs(1);
/// Bites are the commonest effect, and each frame of one costs a redraw.
const BITE_LIFE: Duration = Duration::from_millis(500);
/// Played faster than this, effects would be a strobe.
pub const FASTEST_EFFECTS: f32 = 2.0;

/// Something that shows from one time on the animation's clock to another.
struct Timed<T> {
    what: T,
    from: Duration,
    until: Duration,
}

#[derive(Default)]
pub struct Animation {
    /// The scene of the tick before.
    before: Option<Arc<Scene>>,
    effects: Vec<Timed<Arc<Event>>>,
    callouts: Vec<Timed<Callout>>,
    meals: Vec<Meal>,
    /// It stands still in a pause.
    pub clock: Duration,
}

/// What the screen has going on, besides the animation's own effects.
#[derive(Clone, Copy)]
pub struct Activity {
    /// How far the pieces have slid, while they are sliding.
    pub progress: Option<f32>,
    pub is_blinking: bool,
    /// Whether stars or confetti are showing.
    pub is_lively: bool,
}

impl Animation {
    pub fn advance(&mut self, elapsed: Duration) {
        self.clock += elapsed;
        self.effects.retain(|effect| effect.until > self.clock);
        self.callouts.retain(|callout| callout.until > self.clock);
    }

    /// A tick has been played, at a multiple of the game's own pace.
    pub fn follow_tick(&mut self, before: Arc<Scene>, scene: &Scene, rate: f32) {
        self.before = Some(before);
        let length = |meal: &Meal| scene.snakes.get(meal.seat).map_or(0, |it| it.body.len());
        self.meals.retain(|meal| meal.place_in_body(scene.tick) < length(meal));
        if rate > FASTEST_EFFECTS {
            return;
        }
        for event in &scene.events {
            let life = if matches!(event, Event::Ate { .. } | Event::Twisted { .. }) {
                BITE_LIFE
            } else {
                EFFECT_LIFE
            };
            self.effects.push(self.timed(Arc::new(event.clone()), life));
            if let Event::Ate { seat, .. } | Event::AteBonus { seat, .. } = *event {
                self.meals.push(Meal { seat, eaten_at_tick: scene.tick });
            }
        }
    }

    /// One at a time, so that they can be read.
    pub fn call_out(&mut self, callout: Callout) {
        self.callouts = vec![self.timed(callout, EFFECT_LIFE)];
    }

    fn timed<T>(&self, what: T, life: Duration) -> Timed<T> {
        Timed { what, from: self.clock, until: self.clock + life }
    }

    pub fn stop_sliding(&mut self) {
        self.before = None;
    }

    /// The game has jumped to another tick.
    pub fn cut(&mut self) {
        *self = Self { clock: self.clock, ..Self::default() };
    }

    /// The seconds since a time on the clock, as of the look's last frame.
    pub fn seconds_since(&self, time: Duration, context: &Context) -> f32 {
        let now = match context.theme().look {
            Look::Retro => self.clock - self.time_into(RETRO_FRAME),
            Look::Neon => self.clock,
        };
        now.saturating_sub(time).as_secs_f32()
    }

    fn time_into(&self, period: Duration) -> Duration {
        Duration::from_nanos((self.clock.as_nanos() % period.as_nanos()) as u64)
    }

    pub fn motion(&self, context: &Context, activity: Activity) -> Motion {
        if context.save.settings.reduced_motion {
            return Motion::default();
        }
        let with_age =
            |it: &Timed<Arc<Event>>| (it.what.clone(), self.seconds_since(it.from, context));
        let effects = self.effects.iter().map(with_age).collect();
        // A float would lose its fractions in a long game.
        let minute = self.clock - self.time_into(Duration::from_secs(60));
        let seconds = |is_needed| if is_needed { self.seconds_since(minute, context) } else { 0.0 };
        match context.theme().look {
            Look::Retro => Motion {
                blink: activity.is_blinking && self.time_into(2 * BLINK) >= BLINK,
                seconds: seconds(activity.is_lively),
                glint: activity.progress.is_some() && self.time_into(5 * BLINK) < BLINK,
                meals: self.meals.clone(),
                effects,
                ..Motion::default()
            },
            Look::Neon => Motion {
                before: activity.progress.and(self.before.clone()),
                progress: activity.progress.unwrap_or(1.0),
                seconds: seconds(activity.progress.is_some()),
                effects,
                ..Motion::default()
            },
        }
    }

    pub fn callouts(&self, context: &Context) -> Vec<Callout> {
        let shown = self.callouts.iter().filter(|_| !context.save.settings.reduced_motion);
        let life = |from| self.seconds_since(from, context) / EFFECT_LIFE.as_secs_f32();
        shown.map(|it| Callout { life: life(it.from), ..it.what.clone() }).collect()
    }

    /// How long until the picture changes, if it will.
    pub fn next_picture(&self, context: &Context, activity: Activity) -> Option<Duration> {
        let has_effects =
            activity.is_lively || !self.effects.is_empty() || !self.callouts.is_empty();
        let period = match context.theme().look {
            _ if context.save.settings.reduced_motion => None,
            Look::Retro if has_effects => Some(RETRO_FRAME),
            Look::Retro => activity.is_blinking.then_some(BLINK),
            Look::Neon => {
                (has_effects || activity.progress.is_some()).then_some(context.frame_period)
            }
        };
        period.map(|period| period - self.time_into(period))
    }
}
