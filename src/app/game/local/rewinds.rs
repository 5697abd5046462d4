use crate::game::Game;
use std::time::Duration;

const REWIND: Duration = Duration::from_secs(3);

/// The tries that follow a game's first crash.
pub struct Rewinds {
    /// They share one place in the replay library. The game as it was first played has its own.
    pub game_number: u64,
    /// Of the tries that have ended. A worse one does not take that place.
    pub best_score: u32,
    last_tick: Option<u32>,
}

impl Rewinds {
    pub fn new(game_number: u64) -> Self {
        Self { game_number, best_score: 0, last_tick: None }
    }

    /// A few seconds before the crash. If the last rewind was too late to save the snake, it is a
    /// few seconds before that instead.
    pub fn choose_tick(&mut self, crashed: &Game) -> u32 {
        if self.last_tick.is_some() {
            self.best_score = self.best_score.max(crashed.score(0));
        }
        let ticks = REWIND.div_duration_f32(crashed.interval()) as u32;
        let too_late = self.last_tick.filter(|&last| crashed.tick() <= last + 2 * ticks);
        *self.last_tick.insert(too_late.unwrap_or(crashed.tick()).saturating_sub(ticks))
    }
}
