//! Force feedback. The pads' thread makes the effects, and any thread can play them.

use crate::app::Rumble;
use gilrs::ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks};
use gilrs::{GamepadId, Gilrs};
use std::collections::HashMap;
use std::sync::{Arc, Mutex};

#[derive(Clone, Default)]
pub struct Motors(Arc<Mutex<HashMap<usize, [Effect; 2]>>>);

impl Motors {
    /// Makes effects for every pad that can play them.
    pub fn refresh(&self, gilrs: &mut Gilrs) {
        let pads: Vec<GamepadId> = gilrs.gamepads().map(|(id, _)| id).collect();
        let mut effects = |pad: GamepadId| {
            let tap = effect(gilrs, pad, BaseEffectType::Weak { magnitude: 25_000 }, 60)?;
            Some((
                pad.into(),
                [tap, effect(gilrs, pad, BaseEffectType::Strong { magnitude: 55_000 }, 300)?],
            ))
        };
        if let Ok(mut motors) = self.0.lock() {
            *motors = pads.into_iter().filter_map(&mut effects).collect();
        }
    }

    pub fn play(&self, pad: usize, rumble: Rumble) {
        if let Some(effects) = self.0.try_lock().ok().as_ref().and_then(|motors| motors.get(&pad)) {
            let _ = effects[rumble as usize].play();
        }
    }
}

fn effect(gilrs: &mut Gilrs, pad: GamepadId, kind: BaseEffectType, ms: u32) -> Option<Effect> {
    let time = Ticks::from_ms(ms);
    let base = BaseEffect {
        kind,
        scheduling: Replay { play_for: time, ..Replay::default() },
        ..BaseEffect::default()
    };
    EffectBuilder::new()
        .add_effect(base)
        .repeat(Repeat::For(time))
        .gamepads(&[pad])
        .finish(gilrs)
        .ok()
}
