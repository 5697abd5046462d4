//! The ten best games for each record.

use super::Save;
use crate::modes::RecordKey;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

pub const PLACES: usize = 10;

/// One place in a top ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TopScore {
    pub score: u32,
    /// On the player's own calendar. A record from before there was a top ten has none.
    pub day: Option<Date>,
}

impl Save {
    /// Highest first, and of equal scores the older first.
    pub fn top_ten(&self, record: &RecordKey) -> Vec<TopScore> {
        let mut scores = self.top_scores.get(record).cloned().unwrap_or_default();
        if scores.iter().all(|it| it.score < self.best(record)) && self.best(record) > 0 {
            scores.push(TopScore { score: self.best(record), day: None });
        }
        rank(&mut scores);
        scores
    }

    /// Copies a record that is only in `best` into the top ten, so that it stays when it is beaten or tied.
    pub fn give_best_a_place(&mut self, record: &RecordKey) {
        let scores = self.top_ten(record);
        if !scores.is_empty() {
            self.top_scores.insert(record.clone(), scores);
        }
    }

    pub fn add_top_score(&mut self, record: &RecordKey, score: TopScore) {
        let scores = self.top_scores.entry(record.clone()).or_default();
        scores.push(score);
        rank(scores);
    }

    pub fn remove_top_score(&mut self, record: &RecordKey, score: TopScore) {
        if let Some(scores) = self.top_scores.get_mut(record)
            && let Some(place) = scores.iter().rposition(|it| *it == score)
        {
            scores.remove(place);
        }
    }
}

fn rank(scores: &mut Vec<TopScore>) {
    scores.sort_by_key(|it| std::cmp::Reverse(it.score));
    scores.truncate(PLACES);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_old_record_keeps_its_place_undated_and_only_ten_stay() {
        let record = RecordKey::from("classic");
        let dated = |score| TopScore { score, day: Some(jiff::civil::date(2027, 1, 2)) };
        let mut save = Save { best: [(record.clone(), 9)].into(), ..Save::default() };
        save.give_best_a_place(&record);
        save.best.insert(record.clone(), 12);
        for score in 1..=12 {
            save.add_top_score(&record, dated(score));
        }
        let top_ten = save.top_ten(&record);
        let scores: Vec<u32> = top_ten.iter().map(|it| it.score).collect();
        assert_eq!(scores, [12, 11, 10, 9, 9, 8, 7, 6, 5, 4]);
        assert_eq!(top_ten[3..5], [TopScore { score: 9, day: None }, dated(9)]);
    }
}
