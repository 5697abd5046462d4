//! Menus as data: rows that carry commands, a cursor over them, and the pages that they are on.

mod command;
mod cursor;
pub mod daily_rows;
mod live_picture;
pub mod maze_row;
mod replay_rows;
mod row;
mod stack;
mod twist_rows;

pub use command::{Command, Content, Page};
pub use cursor::Cursor;
pub use live_picture::Picture;
pub use row::Row;
pub use stack::MenuStack;
