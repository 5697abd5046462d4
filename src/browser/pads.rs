//! Gamepads. A browser gives no events for their buttons, so the page passes on their whole state.

use crate::app::{Device, FIRST_REPEAT, Input, NEXT_REPEAT, PadChange, PadReader};
use crate::grid::Direction::{Down, Left, Right, Up};
use std::collections::BTreeMap;

/// In the order of the Gamepad API's standard mapping, and named as on the desktop. The D-pad comes next.
const BUTTONS: [&str; 12] = [
    "South",
    "East",
    "West",
    "North",
    "LeftTrigger",
    "RightTrigger",
    "LeftTrigger2",
    "RightTrigger2",
    "Select",
    "Start",
    "LeftThumb",
    "RightThumb",
];

#[derive(Default)]
struct Pad {
    reader: PadReader,
    buttons: Vec<u8>,
    /// The last press, and when it repeats if it is still held.
    repeat: Option<(String, f64)>,
}

#[derive(Default)]
pub struct Pads(BTreeMap<usize, Pad>);

impl Pads {
    pub fn read(
        &mut self,
        number: usize,
        is_standard: bool,
        buttons: Vec<u8>,
        axes: &[f32],
        now: f64,
    ) -> Vec<Input> {
        let pad = self.0.entry(number).or_default();
        let mut report = Vec::new();
        for (place, &state) in buttons.iter().enumerate() {
            if state != pad.buttons.get(place).copied().unwrap_or(0) {
                report.push(button_change(place, is_standard, state != 0));
            }
        }
        pad.buttons = buttons;
        report.extend((0..).zip(axes).map(|(axis, &value)| match axis {
            0 => PadChange::StickX(value),
            1 => PadChange::StickY(-value),
            _ => PadChange::Axis(axis, value),
        }));

        let mut inputs = Vec::new();
        for control in pad.reader.read(report) {
            pad.repeat = Some((control.clone(), now + FIRST_REPEAT.as_millis() as f64));
            inputs.push(Input::Press(Device::Pad(number), control));
        }
        if let Some((control, _)) = pad.repeat.take_if(|(_, due)| *due <= now)
            && pad.reader.is_holding(&control)
        {
            inputs.push(Input::Repeat(Device::Pad(number), control.clone()));
            pad.repeat = Some((control, now + NEXT_REPEAT.as_millis() as f64));
        }
        inputs
    }

    pub fn unplug(&mut self, number: usize) {
        self.0.remove(&number);
    }
}

fn button_change(place: usize, is_standard: bool, is_down: bool) -> PadChange {
    match place {
        ..12 if is_standard => PadChange::Button(BUTTONS[place].into(), is_down),
        ..16 if is_standard => PadChange::DPad([Up, Down, Left, Right][place - 12], is_down),
        _ => PadChange::Button(format!("Button{}", place + 1), is_down),
    }
}
