//! Help for a person. A game that has had any sets no record.

use super::{GameScreen, Source};
use crate::app::context::Context;
use crate::play::{Phase, Play};
use crate::rules::Outcome;
use std::sync::Arc;
use std::time::Duration;

const REWIND: Duration = Duration::from_secs(3);

impl GameScreen {
    pub(super) fn can_rewind(&self) -> bool {
        let lost = self.play.phase() == Phase::Over && self.scene.outcome == Some(Outcome::Lost);
        lost && self.seating.lone().is_some() && self.scene.snakes.len() == 1
    }

    /// Goes back a few seconds from the crash. If the last rewind was too late to save the snake,
    /// it goes back from there instead.
    pub fn rewind(&mut self, context: &mut Context) {
        let Source::Live(plan) = &self.source else { return };
        let (crash, ticks) =
            (self.scene.tick, REWIND.div_duration_f32(self.play.game().interval()) as u32);
        let from = self.rewound_to.filter(|&last| crash <= last + 2 * ticks).unwrap_or(crash);
        let tick = from.saturating_sub(ticks);
        // The game as it was first played keeps its replay. All the tries after it share another.
        if self.rewound_to.is_none() {
            self.number = context.next_game_number();
        } else {
            self.best_retry = self.best_retry.max(self.scene.snakes[0].score);
        }
        self.play = Play::take_over(&Arc::new(self.play.replay()), tick, &plan.crew);
        (self.rewound_to, self.scorekeeper, self.concluded, self.news) =
            (Some(tick), None, false, None);
        (self.animation, self.ghost) = (Default::default(), None);
        self.restage();
    }

    pub(super) fn is_assisted(&self) -> bool {
        self.coached || self.rewound_to.is_some()
    }
}
