//! The contents of `save.json`.

use super::{Draft, Settings, Statistics, TopScore, Unfinished};
use crate::modes::{Level, RecordKey};
use crate::play::Feat;
use crate::rules::snake::Twists;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// All that is kept about a player, but their replays.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Save {
    pub best: BTreeMap<RecordKey, u32>,
    /// A record from before these were kept is in `best` alone. [`Save::top_ten`] has both.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub top_scores: BTreeMap<RecordKey, Vec<TopScore>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<Unfinished>,
    /// The levels of the campaign that have been cleared.
    pub cleared: BTreeSet<Level>,
    /// For each, the fewest steps in which it has been cleared with no help.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub level_steps: BTreeMap<Level, u32>,
    /// The best that has been done at each.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub feats: BTreeMap<Feat, u32>,
    /// What is in the maze editor.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub draft: Option<Draft>,
    /// Those whose help has been shown.
    #[serde(skip_serializing_if = "Twists::is_empty")]
    pub twists_seen: Twists,
    /// The best score of the bot on the live page, which is no record.
    pub live_best: u32,
    pub settings: Settings,
    #[serde(flatten)]
    pub statistics: Statistics,
}

impl Save {
    /// Version 2 only added fields. A game that knows version 1 would drop them, so it must not write.
    pub const VERSION: u64 = 2;

    pub fn best(&self, record: &RecordKey) -> u32 {
        self.best.get(record).copied().unwrap_or(0)
    }

    /// In alphabetical order.
    pub fn bests_by_name(&self) -> BTreeMap<String, u32> {
        self.best.iter().map(|(record, &score)| (record.to_string(), score)).collect()
    }

    /// The records and statistics, as `snake stats --json` prints them.
    pub fn report(&self, today: Date) -> serde_json::Value {
        let best = self.best(&RecordKey::Daily(today));
        serde_json::json!({
            "best": self.best,
            "cleared": self.cleared,
            "stars": self.cleared.iter().map(|&level| (level, self.stars_in(level))).collect::<BTreeMap<_, _>>(),
            "achievements": self.achievements_earned().map(|it| it.name).collect::<Vec<_>>(),
            "daily": { "day": today, "best": best, "streak": self.streak(today) },
            "modes": self.statistics.modes,
            "history": self.statistics.history,
        })
    }
}

/// A change to a save. The game sends changes to disk, never its whole copy, so that it cannot
/// undo what another running copy has written meanwhile.
#[derive(Clone)]
pub struct Edit(Arc<dyn Fn(&mut Save) + Send + Sync>);

impl std::fmt::Debug for Edit {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Edit")
    }
}

impl PartialEq for Edit {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Edit {
    pub fn new(change: impl Fn(&mut Save) + Send + Sync + 'static) -> Self {
        Self(Arc::new(change))
    }

    pub fn settings(change: impl Fn(&mut Settings) + Send + Sync + 'static) -> Self {
        Self::new(move |save| change(&mut save.settings))
    }

    /// Raises a record to `score`, unless it is higher already.
    pub fn best(record: RecordKey, score: u32) -> Self {
        Self::new(move |save| {
            save.best.insert(record.clone(), save.best(&record).max(score));
        })
    }

    pub fn apply(&self, save: &mut Save) {
        self.0(save);
    }
}
