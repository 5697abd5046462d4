//! A scripted gamepad that the real gilrs sees, through umockdev's stand-in for an evdev device.

use super::desk::{Desk, SNAKE};
use std::fmt::Write;
use std::process::Command;

/// An evdev event: type, code and value.
pub type Control = (u16, u16, i32);

pub const SOUTH: Control = (1, 0x130, 1);
pub const START: Control = (1, 0x13b, 1);
pub const DPAD_DOWN: Control = (3, 0x11, 1);
pub const STICK_RIGHT: Control = (3, 0, 32_767);
pub const STICK_DRIFT_LEFT: Control = (3, 0, -9_000);

const NODE: &str = "/dev/input/event7";

fn hex(bytes: impl IntoIterator<Item = u8>) -> String {
    bytes.into_iter().fold(String::new(), |text, byte| text + &format!("{byte:02X}"))
}

fn bit_set(bytes: usize, members: &[usize]) -> String {
    hex((0..bytes)
        .map(|byte| members.iter().filter(|&&bit| bit / 8 == byte).map(|bit| 1 << (bit % 8)).sum()))
}

/// The answers that a wired Xbox 360 pad gives to gilrs's questions.
fn answers() -> String {
    let buttons = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13a, 0x13b, 0x13c, 0x13d, 0x13e];
    let axes = [0, 1, 2, 3, 4, 5, 0x10, 0x11];
    let mut lines = vec![
        format!("@DEV {NODE}"),
        format!(
            "EVIOCGID 0 {}",
            hex([3_u16, 0x045e, 0x028e, 0x0114].into_iter().flat_map(u16::to_le_bytes))
        ),
        format!("EVIOCGNAME 9 {}", hex("Test pad".bytes().chain([0; 120]))),
        format!("EVIOCGBIT(1) 96 {}", bit_set(96, &buttons)),
        format!("EVIOCGBIT(3) 8 {}", bit_set(8, &axes)),
        format!("EVIOCGBIT(21) 16 {}", bit_set(16, &[])),
        format!("EVIOCGKEY 96 {}", bit_set(96, &[])),
    ];
    lines.extend(axes.map(|axis| {
        let (min, max): (i32, i32) = match axis {
            2 | 5 => (0, 255),
            0x10.. => (-1, 1),
            _ => (-32_768, 32_767),
        };
        let suffix = if axis == 0 { String::new() } else { format!("({axis})") };
        format!(
            "EVIOCGABS{suffix} 0 {}",
            hex([0, min, max, 0, 0, 0].into_iter().flat_map(i32::to_le_bytes))
        )
    }));
    lines.join("\n") + "\n"
}

/// The game, with a pad that taps each control at its time, in milliseconds from when it is found.
pub fn game_with_pad(desk: &Desk, script: &[(u32, Control)]) -> Command {
    let mut events = String::from("E: 0.000000 0000 0000 0\n");
    for &(at, (kind, code, value)) in script {
        for (ms, value) in [(at, value), (at + 20, 0)] {
            let time = format!("{}.{:03}000", ms / 1000, ms % 1000);
            writeln!(events, "E: {time} {kind:04x} {code:04x} {value}\nE: {time} 0000 0000 0")
                .unwrap();
        }
    }
    let device = format!(
        "P: /devices/virtual/input/input7/event7\nN: input/event7\nE: DEVNAME={NODE}\nE: SUBSYSTEM=input\n\
         E: ID_INPUT=1\nE: ID_INPUT_JOYSTICK=1\nE: MAJOR=13\nE: MINOR=71\nA: dev=13:71\n"
    );
    for (name, text) in [("pad.device", device), ("pad.ioctl", answers()), ("pad.events", events)] {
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
