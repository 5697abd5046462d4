//! The game that Continue goes back to.

use super::{Entry, Save, TopScore};
use crate::modes::RecordKey;
use crate::play::Replay;
use serde::{Deserialize, Serialize};

/// One person's game, as it stood when it was paused or left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unfinished {
    pub replay: Replay,
    /// Either of these two keeps it from setting a record.
    pub has_known_seed: bool,
    pub is_assisted: bool,
    /// Whether the record so far is its own.
    pub holds_record: bool,
    /// A game is counted when it is left, since it may never be continued.
    pub counted: Option<Tally>,
}

/// What one game adds to the statistics and the top ten.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub entry: Entry,
    pub record: RecordKey,
    pub top_score: Option<TopScore>,
}

impl Save {
    /// `earlier` is what the same game was counted as before it was continued.
    pub fn count(&mut self, tally: &Tally, earlier: Option<&Tally>) {
        // Another running copy may have continued the same game, and taken that back already.
        let still_counted = self.unfinished.as_ref().and_then(|it| it.counted.as_ref());
        if let Some(earlier) = earlier.filter(|&it| Some(it) == still_counted) {
            self.statistics.take_back(&earlier.entry);
            if let Some(score) = earlier.top_score {
                self.remove_top_score(&earlier.record, score);
            }
        }
        self.statistics.add(&tally.entry);
        if let Some(score) = tally.top_score {
            self.add_top_score(&tally.record, score);
        }
    }
}
