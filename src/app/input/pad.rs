//! Turning what a gamepad reports into presses.

use super::stick::Stick;
use crate::grid::Direction;
use std::collections::BTreeMap;
use std::time::Duration;

/// How long a direction is held before it repeats in a menu.
pub const FIRST_REPEAT: Duration = Duration::from_millis(400);
/// How often it then repeats.
pub const NEXT_REPEAT: Duration = Duration::from_millis(90);

/// How far an axis that is not a stick's must move to count as pressed.
const AXIS_PRESS: f32 = 0.55;

/// A part of a pad whose state has changed.
#[derive(Clone, Debug, PartialEq)]
pub enum PadChange {
    /// By name, and whether it is now down.
    Button(String, bool),
    DPad(Direction, bool),
    /// The left stick, from -1 to 1. Right and up are positive.
    StickX(f32),
    StickY(f32),
    /// A D-pad that is wired as two axes, as on SNES-style pads. Right and down are positive.
    DPadX(f32),
    DPadY(f32),
    /// Any other axis, by number.
    Axis(u32, f32),
}

/// One pad. A report may change several parts, so directions are judged only when it is complete.
#[derive(Debug, Default)]
pub struct PadReader {
    stick: Stick,
    stick_position: (f32, f32),
    /// For each direction, whether it is down now, and whether that has been passed on as a press.
    dpad_down: [bool; 4],
    dpad_pressed: [bool; 4],
    /// -1, 0 or 1.
    other_axes: BTreeMap<u32, i8>,
}

impl PadReader {
    /// Takes one report, and returns the names of the controls that it presses.
    pub fn read(&mut self, report: Vec<PadChange>) -> Vec<String> {
        let mut presses: Vec<String> = report.into_iter().filter_map(|it| self.apply(it)).collect();
        if let Some(way) = self.dpad_press() {
            presses.push(format!("DPad{way:?}"));
        }
        if let Some(way) = self.stick.tilt(self.stick_position.0, self.stick_position.1) {
            presses.push(format!("Stick{way:?}"));
        }
        presses
    }

    /// Whether a direction that was pressed is still held. A button never counts as held.
    pub fn is_holding(&self, control: &str) -> bool {
        Direction::ALL.into_iter().any(|way| {
            (self.dpad_pressed[way as usize] && control == format!("DPad{way:?}"))
                || (self.stick.held() == Some(way) && control == format!("Stick{way:?}"))
        })
    }

    fn apply(&mut self, change: PadChange) -> Option<String> {
        match change {
            PadChange::Button(name, is_down) => return is_down.then_some(name),
            PadChange::DPad(way, is_down) => self.dpad_down[way as usize] = is_down,
            PadChange::StickX(value) => self.stick_position.0 = value,
            PadChange::StickY(value) => self.stick_position.1 = value,
            PadChange::DPadX(value) => self.set_dpad_axis(Direction::Right, value),
            PadChange::DPadY(value) => self.set_dpad_axis(Direction::Down, value),
            PadChange::Axis(number, value) => {
                let side = side_of(value);
                let was = self.other_axes.insert(number, side);
                let sign = if side > 0 { '+' } else { '-' };
                return (side != 0 && was != Some(side)).then(|| format!("Axis{number}{sign}"));
            }
        }
        None
    }

    fn set_dpad_axis(&mut self, positive: Direction, value: f32) {
        self.dpad_down[positive as usize] = side_of(value) > 0;
        self.dpad_down[positive.opposite() as usize] = side_of(value) < 0;
    }

    /// Rolling on to a second direction presses it. Two that come at once are a diagonal, and wait
    /// until only one is left.
    fn dpad_press(&mut self) -> Option<Direction> {
        let mut new = Vec::new();
        for way in Direction::ALL {
            if !self.dpad_down[way as usize] {
                self.dpad_pressed[way as usize] = false;
            } else if !self.dpad_pressed[way as usize] {
                new.push(way);
            }
        }
        let [way] = new[..] else { return None };
        self.dpad_pressed[way as usize] = true;
        Some(way)
    }
}

fn side_of(value: f32) -> i8 {
    i8::from(value > AXIS_PRESS) - i8::from(value < -AXIS_PRESS)
}

#[cfg(test)]
mod tests {
    use super::PadChange::*;
    use super::*;

    fn presses(reports: &[&[PadChange]]) -> Vec<String> {
        let mut pad = PadReader::default();
        reports.iter().flat_map(|report| pad.read(report.to_vec())).collect()
    }

    #[test]
    fn a_dpad_on_two_axes_presses_all_four_ways() {
        let reports: [&[_]; 5] = [
            &[DPadY(-1.0)],
            &[DPadY(1.0)],
            &[DPadY(0.0), DPadX(-1.0)],
            &[DPadX(0.0)],
            &[DPadX(1.0)],
        ];
        assert_eq!(presses(&reports), ["DPadUp", "DPadDown", "DPadLeft", "DPadRight"]);
    }

    #[test]
    fn a_diagonal_in_one_report_presses_nothing_but_a_roll_presses_both() {
        let up = |on| DPad(Direction::Up, on);
        let right = |on| DPad(Direction::Right, on);
        assert!(presses(&[&[StickX(0.7), StickY(0.7)], &[StickX(0.0), StickY(0.0)]]).is_empty());
        assert!(presses(&[&[up(true), right(true)], &[up(false), right(false)]]).is_empty());
        assert_eq!(presses(&[&[up(true)], &[right(true)], &[up(false)]]), ["DPadUp", "DPadRight"]);
    }

    #[test]
    fn an_axis_with_no_name_is_two_controls() {
        let reports: [&[_]; 4] =
            [&[Axis(3, 0.8)], &[Axis(3, 1.0)], &[Axis(3, 0.0)], &[Axis(3, -1.0)]];
        assert_eq!(presses(&reports), ["Axis3+", "Axis3-"]);
    }
}
