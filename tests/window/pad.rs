//! A scripted gamepad that the real gilrs sees, through umockdev's stand-in for an evdev device.

use super::x11_harness::{Desk, SNAKE};
use std::fmt::Write;
use std::process::Command;

/// The evdev events of one report: type, code and value.
pub type Control = &'static [(u16, u16, i32)];

pub const SOUTH: Control = &[(1, 0x130, 1)];
pub const START: Control = &[(1, 0x13b, 1)];
pub const DPAD_DOWN: Control = &[(3, 0x11, 1)];
pub const STICK_RIGHT: Control = &[(3, 0, 32_767)];
pub const STICK_DRIFT_LEFT: Control = &[(3, 0, -9_000)];
pub const STICK_DIAGONAL: Control = &[(3, 0, 23_000), (3, 1, -23_200)];
pub const DPAD_DIAGONAL: Control = &[(3, 0x10, 1), (3, 0x11, -1)];

pub const SNES_UP: Control = &[(3, 1, 0)];
pub const SNES_DOWN: Control = &[(3, 1, 255)];
pub const SNES_LEFT: Control = &[(3, 0, 0)];
pub const SNES_RIGHT: Control = &[(3, 0, 255)];
pub const SNES_BUTTON_5: Control = &[(1, 0x124, 1)];

#[derive(Clone, Copy, PartialEq)]
pub enum Model {
    Xbox,
    /// Its D-pad is two axes.
    Snes,
    /// The same, under an id that gilrs has never heard of.
    Unmapped,
}

const NODE: &str = "/dev/input/event7";

fn hex(bytes: impl IntoIterator<Item = u8>) -> String {
    bytes.into_iter().fold(String::new(), |text, byte| text + &format!("{byte:02X}"))
}

fn bit_set(bytes: usize, members: &[usize]) -> String {
    hex((0..bytes)
        .map(|byte| members.iter().filter(|&&bit| bit / 8 == byte).map(|bit| 1 << (bit % 8)).sum()))
}

impl Model {
    fn rest(self, kind: u16) -> i32 {
        if kind == 3 && self != Self::Xbox { 127 } else { 0 }
    }

    /// What it says to gilrs's questions.
    fn answers(self) -> String {
        let id: [u16; 4] = match self {
            Self::Xbox => [3, 0x045e, 0x028e, 0x0114],
            Self::Snes => [3, 0x081f, 0xe401, 0x0110],
            Self::Unmapped => [3, 0x1986, 0x2026, 1],
        };
        let (buttons, axes) = match self {
            Self::Xbox => (
                vec![0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e],
                vec![0, 1, 2, 3, 4, 5, 0x10, 0x11],
            ),
            _ => ((0x120..0x12a).collect(), vec![0, 1]),
        };
        let mut lines = vec![
            format!("@DEV {NODE}"),
            format!("EVIOCGID 0 {}", hex(id.into_iter().flat_map(u16::to_le_bytes))),
            format!("EVIOCGNAME 9 {}", hex("Test pad".bytes().chain([0; 120]))),
            format!("EVIOCGBIT(1) 96 {}", bit_set(96, &buttons)),
            format!("EVIOCGBIT(3) 8 {}", bit_set(8, &axes)),
            format!("EVIOCGBIT(21) 16 {}", bit_set(16, &[])),
            format!("EVIOCGKEY 96 {}", bit_set(96, &[])),
        ];
        for axis in axes {
            let (min, max): (i32, i32) = match (self, axis) {
                (Self::Snes | Self::Unmapped, _) | (_, 2 | 5) => (0, 255),
                (_, 0x10..) => (-1, 1),
                _ => (-32_768, 32_767),
            };
            let suffix = if axis == 0 { String::new() } else { format!("({axis})") };
            let limits = [self.rest(3), min, max, 0, 0, 0].into_iter().flat_map(i32::to_le_bytes);
            lines.push(format!("EVIOCGABS{suffix} 0 {}", hex(limits)));
        }
        lines.join("\n") + "\n"
    }
}

/// The game, with a pad that taps each control at its time, in milliseconds from when it is found.
pub fn game_with_pad(desk: &Desk, model: Model, script: &[(u32, Control)]) -> Command {
    let mut events = String::from("E: 0.000000 0000 0000 0\n");
    for &(at, control) in script {
        for (ms, is_down) in [(at, true), (at + 20, false)] {
            let time = format!("{}.{:03}000", ms / 1000, ms % 1000);
            for &(kind, code, value) in control {
                let value = if is_down { value } else { model.rest(kind) };
                writeln!(events, "E: {time} {kind:04x} {code:04x} {value}").unwrap();
            }
            writeln!(events, "E: {time} 0000 0000 0").unwrap();
        }
    }
    let device = format!(
        "P: /devices/virtual/input/input7/event7\nN: input/event7\nE: DEVNAME={NODE}\nE: SUBSYSTEM=input\n\
         E: ID_INPUT=1\nE: ID_INPUT_JOYSTICK=1\nE: MAJOR=13\nE: MINOR=71\nA: dev=13:71\n"
    );
    for (name, text) in
        [("pad.device", device), ("pad.ioctl", model.answers()), ("pad.events", events)]
    {
        std::fs::write(desk.folder().join(name), text).unwrap();
    }
    let mut command = desk.command("umockdev-run");
    command.args([
        "-d",
        "pad.device",
        "-i",
        &format!("{NODE}=pad.ioctl"),
        "-e",
        &format!("{NODE}=pad.events"),
        "--",
        SNAKE,
    ]);
    command
}
