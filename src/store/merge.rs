//! Taking another save into this one. Nothing gets worse, and taking the same one twice changes nothing.

use super::{Save, Settings, Totals};

impl Save {
    /// Raises each best score, level and feat to the other's.
    pub fn raise_records(&mut self, other: &Self) {
        for (record, &score) in &other.best {
            let best = self.best.entry(record.clone()).or_default();
            *best = score.max(*best);
        }
        for &level in &other.cleared {
            self.clear_level(level, other.level_steps.get(&level).copied());
        }
        for (&feat, &amount) in &other.feats {
            self.note_feat(feat, amount);
        }
    }

    /// The records, the top tens and the statistics, and whatever else this one has none of.
    pub fn merge(&mut self, other: &Self) {
        // First, so that a best that is in no top ten keeps a place when it is beaten.
        for record in other.best.keys().chain(other.top_scores.keys()) {
            let mut unmatched = self.top_ten(record);
            for score in other.top_ten(record) {
                // An undated one is a best that is known from nothing but its score.
                let twin = unmatched.iter().position(|own| {
                    own.score == score.score
                        && (own.day == score.day || own.day.and(score.day).is_none())
                });
                match twin {
                    Some(place) => _ = unmatched.remove(place),
                    None => {
                        self.give_best_a_place(record);
                        self.add_top_score(record, score);
                    }
                }
            }
        }
        self.raise_records(other);
        for (&mode, totals) in &other.statistics.modes {
            self.statistics.modes.entry(mode).or_default().raise_to(totals);
        }
        self.twists_seen = self.twists_seen.with(other.twists_seen);
        self.live_best = self.live_best.max(other.live_best);

        if self.statistics.history.is_empty() {
            self.statistics.history = other.statistics.history.clone();
        }
        if self.unfinished.is_none() {
            self.unfinished = other.unfinished.clone();
        }
        if self.draft.is_none() {
            self.draft = other.draft.clone();
        }
        if self.settings == Settings::default() {
            self.settings = other.settings.for_another_machine();
        }
    }
}

impl Totals {
    /// A sum would count twice every game that has been carried to and fro.
    fn raise_to(&mut self, other: &Self) {
        self.games = self.games.max(other.games);
        self.wins = self.wins.max(other.wins);
        self.losses = self.losses.max(other.losses);
        self.draws = self.draws.max(other.draws);
        self.ticks = self.ticks.max(other.ticks);
        for (&cause, &count) in &other.deaths {
            let own = self.deaths.entry(cause).or_default();
            *own = count.max(*own);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modes::{Level, Mode, RecordKey};
    use crate::rules::Rng;
    use crate::store::{Entry, TopScore};
    use strum::VariantArray;

    const RECORDS: [&str; 2] = ["classic", "arcade"];

    fn random_save(rng: &mut Rng) -> Save {
        let mut save = Save::default();
        for _ in 0..rng.below(30) {
            let record = RecordKey::from(RECORDS[rng.below(2)]);
            let score = 1 + rng.below(12) as u32;
            if rng.below(5) > 0 {
                save.give_best_a_place(&record);
                let day = Some(jiff::civil::date(2027, 1, 1 + rng.below(2) as i8));
                save.add_top_score(&record, TopScore { score, day });
            }
            save.best.insert(record.clone(), save.best(&record).max(score));
            let steps = (rng.below(2) == 0).then(|| rng.below(300) as u32);
            save.clear_level(Level::VARIANTS[rng.below(4)], steps);
            let entry =
                Entry { mode: Mode::Classic, outcome: None, score, ticks: 9, deaths: Vec::new() };
            save.statistics.add(&entry);
        }
        save
    }

    #[test]
    fn a_merge_is_no_worse_than_either_save_and_can_be_repeated() {
        let mut rng = Rng::new(7);
        for _ in 0..2000 {
            let own = random_save(&mut rng);
            let other = random_save(&mut rng);
            let mut merged = own.clone();
            merged.merge(&other);
            for part in [&own, &other] {
                for record in RECORDS.map(RecordKey::from) {
                    assert!(merged.best(&record) >= part.best(&record));
                    let top_ten = merged.top_ten(&record);
                    for (place, score) in part.top_ten(&record).iter().enumerate() {
                        assert!(top_ten[place].score >= score.score);
                    }
                }
                for &level in &part.cleared {
                    assert!(merged.stars_in(level) >= part.stars_in(level));
                }
                for (mode, totals) in &part.statistics.modes {
                    assert!(merged.statistics.modes[mode].games >= totals.games);
                }
            }
            let mut again = merged.clone();
            again.merge(&other);
            again.merge(&merged);
            assert_eq!(again, merged);
        }
    }

    #[test]
    fn settings_are_taken_only_by_a_save_that_has_chosen_none() {
        let with_volume = |volume| Save {
            settings: Settings { volume, fullscreen: true, ..Settings::default() },
            ..Save::default()
        };
        let mut save = Save::default();
        save.merge(&with_volume(10));
        save.merge(&with_volume(90));
        assert_eq!((save.settings.volume, save.settings.fullscreen), (10, false));
    }
}
