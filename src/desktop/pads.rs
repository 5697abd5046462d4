//! Gamepads, read on a thread that wakes the sleeping event loop.

use super::rumble::Motors;
use crate::app::{Device, FIRST_REPEAT, Input, NEXT_REPEAT, PadChange, PadReader};
use crate::grid::Direction;
use gilrs::ev::Code;
use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button, Event, EventType, Gamepad, Gilrs, GilrsBuilder};
use std::collections::HashMap;
use std::time::{Duration, Instant};
use winit::event_loop::EventLoopProxy;

/// gilrs gives a report one change at a time, with no mark at its end. They come within this long.
const REPORT_TIME: Duration = Duration::from_millis(3);

/// On a machine with no gamepad support the thread just ends.
pub fn spawn(proxy: EventLoopProxy<Input>) -> Motors {
    let motors = Motors::default();
    let shared = motors.clone();
    std::thread::spawn(move || {
        let mut pads = Pads { proxy, readers: HashMap::new(), report: None, repeat: None };
        pads.run(&shared)
    });
    motors
}

/// The changes of one pad that have come since its directions were last judged.
struct Report {
    pad: usize,
    changes: Vec<(Code, PadChange)>,
    complete_at: Instant,
}

struct Repeat {
    pad: usize,
    control: String,
    due: Instant,
}

struct Pads {
    proxy: EventLoopProxy<Input>,
    readers: HashMap<usize, PadReader>,
    report: Option<Report>,
    repeat: Option<Repeat>,
}

impl Pads {
    fn run(&mut self, motors: &Motors) -> Option<()> {
        // Force feedback has a thread that wakes twenty times a second, so it waits for a pad that has it.
        let mut rumbles = false;
        let mut gilrs = open(rumbles)?;
        loop {
            if !rumbles && gilrs.gamepads().any(|(_, pad)| pad.is_ff_supported()) {
                rumbles = true;
                gilrs = open(rumbles)?;
            }
            motors.refresh(&mut gilrs);
            self.read_until_a_pad_connects(&mut gilrs);
        }
    }

    fn read_until_a_pad_connects(&mut self, gilrs: &mut Gilrs) {
        loop {
            let report_due = self.report.as_ref().map(|report| report.complete_at);
            let due = report_due.or(self.repeat.as_ref().map(|repeat| repeat.due));
            // At least a millisecond, since gilrs rounds less down to no wait at all.
            let wait = due.map(|due| (due - Instant::now()).max(Duration::from_millis(1)));
            let event = gilrs.next_event_blocking(wait).filter_ev(&axis_dpad_to_button, gilrs);
            if let Some(event) = event {
                gilrs.update(&event);
                match event.event {
                    EventType::Connected => return,
                    EventType::Disconnected => self.unplug(event.id.into()),
                    _ => self.add_to_report(&event, &gilrs.gamepad(event.id)),
                }
            } else if report_due.is_some_and(|due| due <= Instant::now()) {
                self.judge_report();
            }
            self.repeat_if_due();
        }
    }

    fn unplug(&mut self, pad: usize) {
        self.judge_report();
        self.readers.remove(&pad);
        let _ = self.proxy.send_event(Input::Unplugged(pad));
    }

    fn add_to_report(&mut self, event: &Event, gamepad: &Gamepad) {
        let Some((code, change)) = change_of(event.event, gamepad) else { return };
        let pad = usize::from(event.id);
        // No report changes one part twice, so that must be the start of the next.
        let starts_another = |report: &Report| {
            report.pad != pad || report.changes.iter().any(|(earlier, _)| *earlier == code)
        };
        if self.report.as_ref().is_some_and(starts_another) {
            self.judge_report();
        }
        let complete_at = Instant::now() + REPORT_TIME;
        let report = self.report.get_or_insert(Report { pad, changes: Vec::new(), complete_at });
        report.changes.push((code, change));
    }

    fn judge_report(&mut self) {
        let Some(Report { pad, changes, .. }) = self.report.take() else { return };
        let changes = changes.into_iter().map(|(_, change)| change).collect();
        for control in self.readers.entry(pad).or_default().read(changes) {
            let _ = self.proxy.send_event(Input::Press(Device::Pad(pad), control.clone()));
            self.repeat = Some(Repeat { pad, control, due: Instant::now() + FIRST_REPEAT });
        }
    }

    fn repeat_if_due(&mut self) {
        let Some(repeat) = self.repeat.take_if(|repeat| repeat.due <= Instant::now()) else {
            return;
        };
        if self.readers.get(&repeat.pad).is_some_and(|pad| pad.is_holding(&repeat.control)) {
            let device = Device::Pad(repeat.pad);
            let _ = self.proxy.send_event(Input::Repeat(device, repeat.control.clone()));
            self.repeat = Some(Repeat { due: Instant::now() + NEXT_REPEAT, ..repeat });
        }
    }
}

/// With none of gilrs's filters: its dead zone would drop one end of a D-pad that is two axes.
fn open(rumbles: bool) -> Option<Gilrs> {
    let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
    builder.with_force_feedback(rumbles).build().ok()
}

fn change_of(event: EventType, pad: &Gamepad) -> Option<(Code, PadChange)> {
    Some(match event {
        EventType::ButtonChanged(button, value, code) if is_whole_dpad_axis(button, pad) => {
            let position = 2.0 * value - 1.0;
            match button {
                Button::DPadLeft | Button::DPadRight => (code, PadChange::DPadX(position)),
                _ => (code, PadChange::DPadY(position)),
            }
        }
        EventType::ButtonPressed(button, code) if !is_whole_dpad_axis(button, pad) => {
            (code, button_change(button, code, true))
        }
        EventType::ButtonReleased(button, code) if !is_whole_dpad_axis(button, pad) => {
            (code, button_change(button, code, false))
        }
        EventType::AxisChanged(Axis::LeftStickX, value, code) => (code, PadChange::StickX(value)),
        EventType::AxisChanged(Axis::LeftStickY, value, code) => (code, PadChange::StickY(value)),
        // These are left when gilrs cannot make buttons of a D-pad.
        EventType::AxisChanged(Axis::DPadX, value, code) => (code, PadChange::DPadX(value)),
        EventType::AxisChanged(Axis::DPadY, value, code) => (code, PadChange::DPadY(-value)),
        EventType::AxisChanged(_, value, code) => (code, PadChange::Axis(number_of(code), value)),
        _ => return None,
    })
}

/// Where a pad's D-pad is two axes, gilrs takes each whole axis for one direction's button, and
/// leaves the opposite direction with none.
fn is_whole_dpad_axis(button: Button, pad: &Gamepad) -> bool {
    let opposite = match button {
        Button::DPadUp => Button::DPadDown,
        Button::DPadDown => Button::DPadUp,
        Button::DPadLeft => Button::DPadRight,
        Button::DPadRight => Button::DPadLeft,
        _ => return false,
    };
    pad.button_code(button).is_some() && pad.button_code(opposite).is_none()
}

fn button_change(button: Button, code: Code, is_down: bool) -> PadChange {
    match button {
        Button::DPadUp => PadChange::DPad(Direction::Up, is_down),
        Button::DPadDown => PadChange::DPad(Direction::Down, is_down),
        Button::DPadLeft => PadChange::DPad(Direction::Left, is_down),
        Button::DPadRight => PadChange::DPad(Direction::Right, is_down),
        Button::Unknown => PadChange::Button(format!("Button{}", number_of(code)), is_down),
        named => PadChange::Button(format!("{named:?}"), is_down),
    }
}

/// The number of a button or an axis that has no name. A pad's buttons count from 1.
fn number_of(code: Code) -> u32 {
    const FIRST_JOYSTICK_BUTTON_ON_LINUX: u32 = 0x120;
    let number = code.into_u32() & 0xffff;
    match number.checked_sub(FIRST_JOYSTICK_BUTTON_ON_LINUX) {
        Some(place) if cfg!(target_os = "linux") => place + 1,
        _ => number + u32::from(cfg!(windows)),
    }
}
