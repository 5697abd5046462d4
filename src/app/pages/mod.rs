//! The screens outside a game. Each is a [`Page`](crate::app::menu::Page).

mod campaign;
mod controls;
mod help;
mod lobby;
mod maze_row;
mod mode_page;
mod modes;
mod online;
mod replays;
mod settings;
mod statistics;
mod text_field;
mod title;
mod twists;
mod watch;

#[cfg(test)]
pub use maze_row::with_file_name;
pub use replays::ReplayPage;
pub use title::Title;
