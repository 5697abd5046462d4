//! The screens outside a game. Each is a [`Page`](crate::app::menu::Page).

mod campaign;
mod controls;
mod daily;
mod editor;
mod help;
mod linked_maze;
mod lobby;
mod mode_page;
mod modes;
mod online;
mod replays;
mod rewards;
mod settings;
mod statistics;
mod text_field;
mod title;
mod transfer;
mod twists;
mod watch;

pub use campaign::Ending;
pub use linked_maze::MazePage;
pub use replays::ReplayPage;
pub use title::Title;
