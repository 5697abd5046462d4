//! A game as a level of the campaign.

use super::{GameScreen, Source};
use crate::app::context::Context;
use crate::play::Level;
use crate::rules::Outcome;
use crate::store::Edit;

impl GameScreen {
    /// The level, if a person is playing one on a fresh seed.
    fn level(&self) -> Option<Level> {
        let Source::Live(plan) = &self.source else { return None };
        plan.setup.level().filter(|_| plan.seed.is_none() && !plan.crew.has_bots())
    }

    pub(super) fn cleared_level(&self) -> Option<Level> {
        self.level().filter(|_| self.scene.outcome == Some(Outcome::Won(0)))
    }

    /// This one again, unless it was cleared.
    pub fn level_to_play(&self) -> Option<Level> {
        self.cleared_level().and_then(Level::next).or(self.level())
    }

    /// Unlike a record, it counts with the coach or a rewind too.
    pub(super) fn note_cleared_level(&self, context: &mut Context) {
        if let Some(level) = self.cleared_level() {
            context.edit(Edit::new(move |save| save.cleared.extend([level])));
        }
    }
}
