//! What is kept for a player, and the rules for keeping it: the save and replays. It opens no file,
//! so that it serves any place where they can be stored.

mod achievements;
mod backlog;
mod draft;
mod file_name;
mod link;
pub mod maze_list;
mod merge;
mod progress;
mod reading;
pub mod replay_json;
mod replay_library;
mod save;
mod save_json;
mod settings;
mod statistics;
mod top_ten;
pub mod transfer;
mod unfinished;

pub use achievements::{ACHIEVEMENTS, Achievement, Price};
pub use backlog::Backlog;
pub use draft::{Draft, DraftGoal, Symmetry, Tool};
pub use file_name::file_stem;
pub use link::{Link, LinkError};
pub use reading::{ReadError, parse_versioned};
pub use replay_library::{Folder, KeptFor, KeptReplay, PlayedGame, RECENT_GAMES, ReplayLibrary};
pub use save::{Edit, Save};
pub use save_json::SaveJson;
pub use settings::{PlaceInRoom, Settings, WindowShape};
pub use statistics::{Entry, Statistics, Totals};
pub use top_ten::{PLACES, TopScore};
pub use unfinished::{Tally, Unfinished};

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

impl std::fmt::Display for Notice {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}: {}", self.headline, self.detail)
    }
}
