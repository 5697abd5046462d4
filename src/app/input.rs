//! From keys and buttons to what they mean.

use crate::grid::Direction::{self, Down, Left, Right, Up};
use crate::store::Notice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key, named for its place on a US keyboard (`KeyW`, `ArrowUp`), or a pad's button or
    /// stick (`South`, `DPadUp`, `StickUp`).
    Press(Device, String),
    Unplugged(usize),
    /// Whether the window is in view and has the focus.
    Attention(bool),
    Notice(Notice),
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    Confirm,
    Back,
    Pause,
    Explain,
    Fullscreen,
}

impl Action {
    /// Whether it is a deliberate yes or no, which a player racing round a board does not press.
    pub fn is_answer(self) -> bool {
        matches!(self, Self::Confirm | Self::Back | Self::Pause)
    }
}

/// Something that one person steers with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Arrows,
    Wasd,
    Pad(usize),
}

impl Controller {
    pub const KEYS: [Self; 2] = [Self::Arrows, Self::Wasd];

    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Arrows => "Arrows",
            Self::Wasd => "WASD",
            Self::Pad(_) => "pad",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub controller: Controller,
    pub action: Action,
}

/// A steering row has a key for each of [`Controller::KEYS`].
const KEYS: &[(&[&str], Action)] = &[
    (&["ArrowUp", "KeyW"], Action::Steer(Up)),
    (&["ArrowRight", "KeyD"], Action::Steer(Right)),
    (&["ArrowDown", "KeyS"], Action::Steer(Down)),
    (&["ArrowLeft", "KeyA"], Action::Steer(Left)),
    (&["Enter", "NumpadEnter"], Action::Confirm),
    (&["Escape"], Action::Back),
    (&["Space", "KeyP"], Action::Pause),
    (&["Tab"], Action::Explain),
    (&["F11"], Action::Fullscreen),
];

const BUTTONS: &[(&[&str], Action)] = &[
    (&["DPadUp", "StickUp"], Action::Steer(Up)),
    (&["DPadRight", "StickRight"], Action::Steer(Right)),
    (&["DPadDown", "StickDown"], Action::Steer(Down)),
    (&["DPadLeft", "StickLeft"], Action::Steer(Left)),
    (&["South"], Action::Confirm),
    (&["East", "Select"], Action::Back),
    (&["Start"], Action::Pause),
    (&["North"], Action::Explain),
];

fn table(device: Device) -> &'static [(&'static [&'static str], Action)] {
    if device == Device::Keyboard { KEYS } else { BUTTONS }
}

pub fn interpret(device: Device, control: &str) -> Option<Press> {
    table(device).iter().find_map(|&(controls, action)| {
        let place = controls.iter().position(|bound| *bound == control)?;
        let controller = match device {
            Device::Keyboard => Controller::KEYS[place],
            Device::Pad(pad) => Controller::Pad(pad),
        };
        Some(Press { controller, action })
    })
}

/// What a prompt calls the control for an action. Any direction stands for all four.
pub fn name_of(action: Action, device: Device) -> String {
    let control = table(device).iter().find(|row| row.1 == action).map_or("", |row| row.0[0]);
    match (action, control) {
        (Action::Steer(_), _) if device == Device::Keyboard => "Arrows/WASD",
        (Action::Steer(_), _) => "D-pad/stick",
        (_, "Escape") => "Esc",
        (_, "South") => "A",
        (_, "East") => "B",
        (_, "North") => "Y",
        _ => control,
    }
    .into()
}
