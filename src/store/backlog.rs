//! What is waiting to be stored. It stays here until it is: there may be room later.

use super::{Edit, Folder, PlayedGame, RECENT_GAMES, ReplayLibrary};
use std::io;

/// Changes to the save, and games for the replay library, oldest first.
#[derive(Default)]
pub struct Backlog {
    pub edits: Vec<Edit>,
    pub games: Vec<PlayedGame>,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.edits.is_empty() && self.games.is_empty()
    }

    pub fn add_game(&mut self, game: PlayedGame) {
        self.games.retain(|waiting| waiting.number != game.number);
        self.games.push(game);
        // Older games than these would be removed as soon as they were written.
        let mut old = 0..self.games.len().saturating_sub(RECENT_GAMES);
        self.games.retain(|waiting| old.next().is_none() || waiting.set_a_record);
    }

    /// Those that fail stay.
    pub fn write_games(&mut self, library: &mut ReplayLibrary<impl Folder>) -> io::Result<()> {
        let mut outcome = Ok(());
        self.games.retain(|game| match library.keep(game) {
            Ok(()) => false,
            Err(error) => {
                outcome = Err(error);
                true
            }
        });
        outcome
    }
}
