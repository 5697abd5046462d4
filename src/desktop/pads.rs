//! Gamepads, read on a thread that wakes the sleeping event loop.

use super::rumble::Motors;
use super::stick::Stick;
use crate::app::{Device, Input};
use gilrs::{Axis, Event, EventType, GilrsBuilder};
use std::collections::HashMap;
use winit::event_loop::EventLoopProxy;

/// On a machine with no gamepad support the thread just ends.
pub fn spawn(proxy: EventLoopProxy<Input>) -> Motors {
    let motors = Motors::default();
    let shared = motors.clone();
    std::thread::spawn(move || -> Option<()> {
        // Force feedback has a thread that wakes twenty times a second, so it waits for a pad that has it.
        let open = |rumbles: bool| GilrsBuilder::new().with_force_feedback(rumbles).build().ok();
        let (mut gilrs, mut rumbles, mut pads_changed) = (open(false)?, false, true);
        let mut sticks: HashMap<usize, Stick> = HashMap::new();
        loop {
            if std::mem::take(&mut pads_changed) {
                if !rumbles && gilrs.gamepads().any(|(_, pad)| pad.is_ff_supported()) {
                    (gilrs, rumbles) = (open(true)?, true);
                }
                shared.refresh(&mut gilrs);
            }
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
                EventType::Connected => {
                    pads_changed = true;
                    None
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
    motors
}
