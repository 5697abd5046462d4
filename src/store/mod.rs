//! What is kept on disk: the save, replays, mazes and weights.

mod file;
pub mod maze_file;
mod output;
pub mod replay_file;
mod replay_library;
mod save;
mod save_file;
mod save_json;
mod save_writer;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;
pub mod weights_file;

pub use file::{ReadError, read_versioned, write_atomically, write_json, write_new};
pub use output::{InTheWay, Output, OutputKind};
pub use replay_library::{KeptReplay, PlayedGame, ReplayLibrary};
pub use save::{Edit, Save};
pub use save_file::{SaveError, SaveFile};
pub use save_writer::SaveWriter;
pub use settings::{Opponent, Settings, WindowShape};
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

    pub fn cannot_write(headline: &str, folder: &std::path::Path, error: &std::io::Error) -> Self {
        Self::new(headline, format!("cannot write in {}: {error}", folder.display()))
    }

    /// Prints it on stderr.
    pub fn print(&self) {
        crate::terminal::complain(&format!("{}: {}", self.headline, self.detail));
    }
}
