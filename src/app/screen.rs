use crate::app::game::GameScreen;
use crate::app::room::RoomScreen;
use std::ops::{Deref, DerefMut};

/// What is showing. The menus stay open under the others.
#[derive(Default)]
pub enum Screen {
    #[default]
    Menus,
    /// The game that the title plays when it is left alone.
    Demo(GameScreen),
    Game(GameScreen),
    #[cfg_attr(target_family = "wasm", allow(dead_code))]
    Room(InRoom),
}

/// A browser has another page for rooms. There this type has no values, so that the compiler leaves
/// all the code for rooms out of the download.
pub struct InRoom(Box<RoomScreen>, #[cfg(target_family = "wasm")] std::convert::Infallible);

impl Deref for InRoom {
    type Target = RoomScreen;

    fn deref(&self) -> &RoomScreen {
        &self.0
    }
}

impl DerefMut for InRoom {
    fn deref_mut(&mut self) -> &mut RoomScreen {
        &mut self.0
    }
}

impl Screen {
    #[cfg_attr(target_family = "wasm", allow(unused_variables))]
    pub fn of_room(room: RoomScreen) -> Self {
        #[cfg(target_family = "wasm")]
        return Self::Menus;
        #[cfg(not(target_family = "wasm"))]
        Self::Room(InRoom(room.into()))
    }

    /// The board that is showing, if one is.
    pub fn game(&self) -> Option<&GameScreen> {
        match self {
            Self::Menus => None,
            Self::Demo(game) | Self::Game(game) => Some(game),
            Self::Room(room) => room.game(),
        }
    }
}
