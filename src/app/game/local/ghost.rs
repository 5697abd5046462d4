use crate::game::Game;
use crate::play::{Playback, Replay};
use crate::scene::Scene;
use std::sync::Arc;

/// A recorded run that keeps step with the game.
pub struct Ghost {
    game: Game,
    playback: Playback,
}

impl Ghost {
    pub fn new(replay: &Arc<Replay>) -> Self {
        let (game, playback) = replay.start();
        Self { game, playback }
    }

    /// Returns whether it had the moves to do so.
    pub fn keep_up_with(&mut self, game: &Game) -> bool {
        while self.game.race_progress() < game.race_progress() {
            if !self.playback.step(&mut self.game) {
                return false;
            }
        }
        true
    }

    pub fn score(&self) -> u32 {
        self.game.score(0)
    }

    pub fn scene(&self) -> Arc<Scene> {
        self.game.scene().into()
    }
}
