//! How far a player has got in the campaign, and with the daily game.

use super::Save;
use crate::modes::daily::{self, Medal};
use crate::modes::{Level, RecordKey, World};
use jiff::civil::Date;
use strum::VariantArray;

/// A level is open if no more than this many before it in its world are still to be cleared.
const MOST_SKIPPED: usize = 2;

impl Save {
    /// `steps` are those of a run with no help, on the level's own seed.
    pub fn clear_level(&mut self, level: Level, steps: Option<u32>) {
        self.cleared.insert(level);
        if let Some(steps) = steps {
            self.level_steps
                .entry(level)
                .and_modify(|best| *best = steps.min(*best))
                .or_insert(steps);
        }
    }

    pub fn stars_in(&self, level: Level) -> u32 {
        match self.level_steps.get(&level) {
            Some(&steps) => level.stars_for(steps),
            None => self.cleared.contains(&level).into(),
        }
    }

    pub fn stars(&self) -> u32 {
        Level::VARIANTS.iter().map(|&level| self.stars_in(level)).sum()
    }

    pub fn is_world_open(&self, world: World) -> bool {
        self.stars() >= world.stars_to_open
    }

    pub fn is_level_open(&self, level: Level) -> bool {
        let skipped =
            level.world().levels().iter().filter(|&&it| it < level && !self.cleared.contains(&it));
        self.cleared.contains(&level)
            || (self.is_world_open(level.world()) && skipped.count() <= MOST_SKIPPED)
    }

    /// The first after this one that is open.
    pub fn open_level_after(&self, level: Level) -> Option<Level> {
        Level::VARIANTS[level.number()..].iter().copied().find(|&it| self.is_level_open(it))
    }

    /// Where to go on from: after the furthest that is cleared, or else wherever stars are missing.
    pub fn next_level(&self) -> Level {
        let onward = self.cleared.last().and_then(|&furthest| self.open_level_after(furthest));
        let open = Level::VARIANTS.iter().copied().filter(|&level| self.is_level_open(level));
        onward.or(open.min_by_key(|&level| self.stars_in(level))).unwrap_or(Level::VARIANTS[0])
    }

    pub fn has_finished_campaign(&self) -> bool {
        Level::VARIANTS.last().is_some_and(|last| self.cleared.contains(last))
    }

    /// The days in a row with a daily score. A streak lives until the day after it has ended.
    pub fn streak(&self, today: Date) -> usize {
        let has_score = |day: &Date| self.best(&RecordKey::Daily(*day)) > 0;
        let days = std::iter::successors(Some(today), |day| day.yesterday().ok());
        days.skip(usize::from(!has_score(&today))).take_while(has_score).count()
    }

    /// Each day with a score, in order.
    pub fn daily_scores(&self) -> impl Iterator<Item = (Date, u32)> {
        self.best.iter().filter_map(|(record, &score)| match record {
            RecordKey::Daily(day) if score > 0 => Some((*day, score)),
            _ => None,
        })
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<Date> = self.daily_scores().map(|(day, _)| day).collect();
        days.chunk_by(|day, next| day.tomorrow().ok() == Some(*next))
            .map(<[Date]>::len)
            .max()
            .unwrap_or(0)
    }

    pub fn medal(&self, day: Date) -> Option<Medal> {
        daily::medal_for(day, self.best(&RecordKey::Daily(day)))
    }
}
