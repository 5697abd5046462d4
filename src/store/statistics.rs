//! Totals for each mode, and the latest games.

use crate::modes::Mode;
use crate::play::Ending;
use crate::rules::Cause;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, VecDeque};

const HISTORY: usize = 100;

/// What the player's games add up to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Statistics {
    pub modes: BTreeMap<Mode, Totals>,
    /// Oldest first.
    pub history: VecDeque<Entry>,
}

/// What the games of one mode add up to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Totals {
    pub games: u64,
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    pub ticks: u64,
    pub deaths: BTreeMap<Cause, u64>,
}

impl Totals {
    /// Each with its label. A run with no opponent is not lost: it only ends.
    pub fn counts(&self, mode: Mode) -> Vec<(&'static str, u64)> {
        let mut counts = vec![("played", self.games)];
        if mode.declaration().most_people > 1 {
            counts.extend([("won", self.wins), ("lost", self.losses), ("drawn", self.draws)]);
        } else {
            counts.push(("steps", self.ticks));
            if self.wins > 0 {
                counts.push(("won", self.wins));
            }
        }
        counts
    }
}

/// One game, from the side of the person who played it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub mode: Mode,
    /// With none, several people played, and it is nobody's win or loss in particular.
    pub outcome: Option<Ending>,
    pub score: u32,
    pub ticks: u32,
    pub deaths: Vec<Cause>,
}

impl Statistics {
    pub fn add(&mut self, entry: &Entry) {
        let add = |total: &mut u64, more: u64| *total = total.saturating_add(more);
        let totals = self.modes.entry(entry.mode).or_default();
        add(&mut totals.games, 1);
        add(&mut totals.wins, (entry.outcome == Some(Ending::Won)).into());
        add(&mut totals.losses, (entry.outcome == Some(Ending::Lost)).into());
        add(&mut totals.draws, (entry.outcome == Some(Ending::Draw)).into());
        add(&mut totals.ticks, entry.ticks.into());
        for &cause in entry.deaths.iter() {
            add(totals.deaths.entry(cause).or_default(), 1);
        }

        self.history.push_back(entry.clone());
        self.history.drain(..self.history.len().saturating_sub(HISTORY));
    }

    /// Undoes [`Statistics::add`] for a game that was left, and so had no winner.
    pub fn take_back(&mut self, entry: &Entry) {
        let totals = self.modes.entry(entry.mode).or_default();
        totals.games = totals.games.saturating_sub(1);
        totals.ticks = totals.ticks.saturating_sub(entry.ticks.into());
        for cause in &entry.deaths {
            if let Some(count) = totals.deaths.get_mut(cause) {
                *count = count.saturating_sub(1);
            }
        }
        if let Some(place) = self.history.iter().rposition(|it| it == entry) {
            self.history.remove(place);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn totals_keep_counting_while_the_history_stays_bounded() {
        let mut statistics = Statistics::default();
        for score in 0..250 {
            let deaths = vec![Cause::Ball; 3];
            statistics.add(&Entry {
                mode: Mode::Solo,
                outcome: Some(Ending::Lost),
                score,
                ticks: 2,
                deaths,
            });
        }
        let expected = Totals {
            games: 250,
            losses: 250,
            ticks: 500,
            deaths: [(Cause::Ball, 750)].into(),
            ..Totals::default()
        };
        assert_eq!(statistics.modes[&Mode::Solo], expected);
        assert_eq!((statistics.history.len(), statistics.history[0].score), (100, 150));
    }
}
