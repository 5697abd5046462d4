//! Gamepads, read on a thread that wakes the sleeping event loop.

use super::stick::Stick;
use crate::app::{Device, Input};
use gilrs::{Axis, Event, EventType, GilrsBuilder};
use std::collections::HashMap;
use winit::event_loop::EventLoopProxy;

/// On a machine with no gamepad support the thread just ends.
pub fn spawn(proxy: EventLoopProxy<Input>) {
    std::thread::spawn(move || -> Option<()> {
        // Force feedback would start a thread that wakes twenty times a second.
        let mut gilrs = GilrsBuilder::new().with_force_feedback(false).build().ok()?;
        let mut sticks: HashMap<usize, Stick> = HashMap::new();
        loop {
            // It returns nothing whenever it has filtered an event out.
            let Some(Event { id, event, .. }) = gilrs.next_event_blocking(None) else { continue };
            let pad = usize::from(id);
            let press = |control: String| Input::Press(Device::Pad(pad), control);
            let input = match event {
                EventType::ButtonPressed(button, _) => Some(press(format!("{button:?}"))),
                EventType::AxisChanged(Axis::LeftStickX | Axis::LeftStickY, ..) => {
                    let state = gilrs.gamepad(id);
                    let (right, up) =
                        (state.value(Axis::LeftStickX), state.value(Axis::LeftStickY));
                    sticks
                        .entry(pad)
                        .or_default()
                        .tilt(right, up)
                        .map(|way| press(format!("Stick{way:?}")))
                }
                EventType::Disconnected => {
                    sticks.remove(&pad);
                    Some(Input::Unplugged(pad))
                }
                _ => None,
            };
            if let Some(input) = input {
                proxy.send_event(input).ok()?;
            }
        }
    });
}
