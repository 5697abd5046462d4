//! What is kept on disk: the save, replays, mazes and weights.

mod file;
pub mod maze_file;
pub mod replay_file;
mod save;
mod save_file;
mod save_writer;
mod settings;
mod shelf;
mod statistics;
#[cfg(test)]
mod tests;
pub mod weights_file;

pub use file::{ReadError, read_versioned, write_atomically, write_json, write_new};
pub use save::{Edit, Save};
pub use save_file::{SaveError, SaveFile};
pub use save_writer::SaveWriter;
pub use settings::{Opponent, Settings};
pub use shelf::{Shelf, Shelved};
pub use statistics::{Entry, Statistics, Totals};

/// Something that the player should know, which does not stop the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// Short enough for one line under the board.
    pub headline: String,
    pub detail: String,
}

impl Notice {
    pub fn new(headline: impl Into<String>, detail: impl ToString) -> Self {
        Self { headline: headline.into(), detail: detail.to_string() }
    }
}
