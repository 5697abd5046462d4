//! What comes into the app, and what a press can mean.

pub mod bindings;
pub mod fingers;
pub mod pad;
mod stick;

use crate::app::share::ShareKind;
use crate::grid::Direction;
use crate::modes::MazeFile;
use crate::play::Replay;
use crate::protocol::Address;
use crate::protocol::client::NetEvent;
use crate::render::Target;
use crate::render::view::Button;
use crate::store::maze_list::Listing;
use crate::store::{Edit, KeptReplay, Notice};
use std::sync::Arc;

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

    pub(super) fn first_controller(self) -> Controller {
        match self {
            Self::Keyboard => Controller::KEYS[0],
            Self::Pad(pad) => Controller::Pad(pad),
        }
    }
}

/// Anything that the outside world tells the app.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key, named for its place on a US keyboard (`KeyW`, `ArrowUp`), or a pad's button or
    /// stick (`South`, `DPadUp`, `StickUp`).
    Press(Device, String),
    /// A key or a direction that is still held since its press.
    Repeat(Device, String),
    /// What the layout prints on a key, which is named as for a press.
    KeyLabel(String, char),
    /// The mouse has come over a menu item.
    Point(Target),
    Click(Target),
    /// As `Point`, with the button held down.
    Drag(Target),
    /// A finger is on the screen, so the controls should be ones for fingers.
    Touched,
    /// With which of two people's it would be: 0 on the left half of the screen, and 1 on the right.
    Swipe(Direction, usize),
    /// On nothing in particular.
    Tap,
    /// The wheel, a mouse button or a combination of keys. These cannot be rebound.
    Shortcut(Action),
    /// The answer to [`Request::ListReplays`](crate::app::Request::ListReplays).
    Replays(Vec<KeptReplay>),
    /// With that answer: the player's files that are not replays, each with the cause.
    FaultyReplays(Vec<(String, String)>),
    /// The answer to [`Request::ListMazes`](crate::app::Request::ListMazes).
    Mazes(Listing),
    /// A file that was dropped on the window.
    OpenReplay(Arc<Replay>),
    /// From a link.
    OpenMaze(Arc<MazeFile>),
    /// How many percent of a shared file are made, or `None` once it is done with.
    Sharing(ShareKind, Option<u32>),
    /// It counts while [`App::wants_text`](crate::app::App::wants_text), or as the answer to
    /// [`Request::Paste`](crate::app::Request::Paste).
    Text(TextEdit),
    Net(NetEvent),
    /// The rooms on the local network, each with its host's name.
    Nearby(Vec<(String, Address)>),
    Unplugged(usize),
    /// Whether the window is in view and has the focus.
    Attention(bool),
    /// The game was held up, as by a drag of its window. It must not run on unannounced.
    Interrupted,
    /// A change to the save that the player made outside the menus, as by resizing the window.
    Edit(Edit),
    Notice(Notice),
    Close,
}

/// A change to the text that is being typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TextEdit {
    Type(String),
    Paste(String),
    DeleteLetter,
    DeleteWord,
    SelectAll,
}

/// What a control means, once the bindings are applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    /// So many rows down a menu, or as far as it goes.
    Jump(isize),
    Confirm,
    Back,
    Pause,
    Explain,
    Mute,
    SwitchLook,
    Timing,
    Fullscreen,
    Undo,
    Copy,
    Paste,
}

impl From<Button> for Action {
    fn from(button: Button) -> Self {
        match button {
            Button::Steer(direction) => Self::Steer(direction),
            Button::Back => Self::Back,
            Button::Pause => Self::Pause,
            Button::Explain => Self::Explain,
        }
    }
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
        self.pad().is_some()
    }

    pub fn pad(self) -> Option<usize> {
        if let Self::Pad(pad) = self { Some(pad) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub controller: Controller,
    pub action: Action,
}

impl Press {
    /// The mouse and shortcuts count as the first set of keys.
    pub fn by_mouse(action: Action) -> Self {
        Self { controller: Controller::KEYS[0], action }
    }
}
