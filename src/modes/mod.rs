//! The modes. Each is one module that declares all that the rest of the game needs to know of it.
//!
//! Menus, the command line and rooms each gather [`Picks`] for a mode's options. The mode makes a
//! [`Setup`] of them, and that and a seed start a game.

pub mod arcade;
pub mod arena;
pub mod classic;
pub mod custom;
pub mod duel;
pub mod rush;
pub mod solo;

mod choices;
mod declaration;
mod help;
mod lone_snake;
mod maze_file;
mod option;
mod picks;
mod record_key;
mod setup;
#[cfg(test)]
mod tests;

pub use choices::{ChoiceMap, Place};
pub use custom::{Level, World, daily};
pub use declaration::{Declaration, MenuStyle, ModeSetup};
pub use help::{Help, twist_picture};
pub use maze_file::{MOST_IN_A_GOAL, MazeFile, write_maze};
pub use option::{ModeOption, Offer, Values};
pub use picks::Picks;
pub use record_key::{RecordKey, maze_name};
pub use setup::SetupError;

setup::list_modes! {
    classic::Classic,
    arcade::Arcade,
    arena::Arena,
    duel::Duel,
    solo::Solo,
    custom::Custom,
    rush::Rush,
}
