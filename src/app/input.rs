//! What comes into the app, and what a press can mean.

use crate::grid::Direction;
use crate::render::Target;
use crate::store::maze_file::Listing;
use crate::store::{Notice, Shelved};

/// Where a press came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Pad(usize),
}

impl Device {
    pub fn is_pad(self) -> bool {
        self != Self::Keyboard
    }
}

/// Anything that the outside world tells the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key, named for its place on a US keyboard (`KeyW`, `ArrowUp`), or a pad's button or
    /// stick (`South`, `DPadUp`, `StickUp`).
    Press(Device, String),
    /// The mouse has come over a menu item.
    Point(Target),
    Click(Target),
    /// The wheel or the right button, which mean the same as keys do.
    Mouse(Action),
    /// The answer to [`Request::ListReplays`](super::Request::ListReplays).
    Shelf(Vec<Shelved>),
    /// The answer to [`Request::ListMazes`](super::Request::ListMazes).
    Mazes(Listing),
    /// A letter, or with none a backspace. It comes only while [`App::wants_text`](super::App::wants_text).
    Type(Option<char>),
    Net(super::NetEvent),
    Unplugged(usize),
    /// Whether the window is in view and has the focus.
    Attention(bool),
    Notice(Notice),
    Close,
}

/// What a control means, once the bindings are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    Confirm,
    Back,
    Pause,
    Explain,
    Mute,
    SwitchLook,
    Timing,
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
    /// One of the sets of four keys.
    Keys(usize),
    Pad(usize),
}

impl Controller {
    pub const KEYS: [Self; 3] = [Self::Keys(0), Self::Keys(1), Self::Keys(2)];

    pub fn is_pad(self) -> bool {
        matches!(self, Self::Pad(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub controller: Controller,
    pub action: Action,
}
