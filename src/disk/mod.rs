//! Files: the save, replays, mazes, weights and exports.

mod file;
pub mod maze_file;
mod output;
pub mod replay_file;
mod save_file;
mod save_writer;
#[cfg(test)]
mod tests;
pub mod transfer_file;
pub mod weights_file;

pub use file::{cannot_write, read_versioned, write_atomically, write_new, write_new_with};
pub use output::{InTheWay, Output, OutputKind};
pub use save_file::{SaveError, SaveFile};
pub use save_writer::SaveWriter;
