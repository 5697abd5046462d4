use crate::app::game::GameScreen;
use crate::app::room::RoomScreen;

/// What is showing. The menus stay open under the others.
#[derive(Default)]
pub enum Screen {
    #[default]
    Menus,
    /// The game that the title plays when it is left alone.
    Demo(GameScreen),
    Game(GameScreen),
    Room(Box<RoomScreen>),
}

impl Screen {
    /// The board that is showing, if one is.
    pub fn game(&self) -> Option<&GameScreen> {
        match self {
            Self::Menus => None,
            Self::Demo(game) | Self::Game(game) => Some(game),
            Self::Room(room) => room.game(),
        }
    }
}
