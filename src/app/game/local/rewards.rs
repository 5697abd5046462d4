//! What a local game earns: stars, medals, achievements and skins.

use super::LocalGame;
use crate::app::context::Context;
use crate::app::menu::daily_rows;
use crate::modes::{Level, World, daily};
use crate::render::view::{Gauge, Table, Tone};
use crate::rules::Outcome;
use crate::scene::Skin;
use crate::store::{Edit, Save};

/// What a player has, to be set against what they have after a game.
#[derive(Default)]
pub struct Holdings {
    achievements: Vec<&'static str>,
    skins: Vec<Skin>,
    worlds: Vec<&'static str>,
}

impl Holdings {
    pub fn of(save: &Save) -> Self {
        Self {
            achievements: save.achievements_earned().map(|it| it.name).collect(),
            skins: save.skins_earned(),
            worlds: World::ALL
                .into_iter()
                .filter(|&it| save.is_world_open(it))
                .map(|it| it.name)
                .collect(),
        }
    }

    /// One line of what is new, since there is room for no more.
    pub fn news_since(&self, before: &Self) -> Option<String> {
        let worlds = self
            .worlds
            .iter()
            .filter(|it| !before.worlds.contains(it))
            .map(|it| format!("{it} is open"));
        let skins = self
            .skins
            .iter()
            .filter(|it| !before.skins.contains(it))
            .map(|it| format!("New skin: {it}"));
        let achievements = self
            .achievements
            .iter()
            .filter(|it| !before.achievements.contains(it))
            .map(|it| format!("★ {it}"));
        let news: Vec<String> = worlds.chain(achievements).chain(skins).collect();
        match news.len() {
            0 => None,
            1..=3 => Some(news.join("   ")),
            count => Some(format!("{}   and {} more in Rewards", news[..2].join("   "), count - 2)),
        }
    }
}

impl LocalGame {
    /// The level of the campaign that a person is playing, unless a seed was asked for that is not its own.
    pub(super) fn level_in_earnest(&self) -> Option<Level> {
        let is_own_seed = |level: &Level| self.plan.seed.is_none_or(|seed| seed == level.seed());
        self.plan.setup.level().filter(|level| is_own_seed(level) && self.seating.lone() == Some(0))
    }

    /// Unlike a record, that counts with the coach or a rewind too.
    pub(super) fn cleared_level(&self) -> Option<Level> {
        self.level_in_earnest().filter(|_| self.play.game().outcome() == Some(Outcome::Won(0)))
    }

    /// The steps of a win that counts for the second and third stars.
    pub(super) fn steps_for_stars(&self) -> Option<u32> {
        self.cleared_level().filter(|_| !self.is_assisted)?;
        self.play.replay().steps_for_stars()
    }

    pub(super) fn stars_won(&self) -> Option<u32> {
        let level = self.cleared_level()?;
        Some(self.steps_for_stars().map_or(1, |steps| level.stars_for(steps)))
    }

    /// Call it once, as the game ends.
    pub(super) fn award_stars(&mut self, context: &mut Context) {
        let Some(level) = self.cleared_level() else { return };
        let steps = self.steps_for_stars();
        self.has_new_stars = self.stars_won() > Some(context.save.stars_in(level));
        context.edit(Edit::new(move |save| save.clear_level(level, steps)));
    }

    /// What to show in place of a top ten: a level's pars, or the day's medals.
    pub(super) fn targets(&self, context: &Context) -> Option<Table> {
        if let Some(day) = self.plan.setup.day() {
            let best = context.save.best(&self.plan.record_key());
            let mut table = vec![(vec!["Medals".into()], Tone::Accent)];
            table.extend(daily_rows::medal_table(day, best));
            table.push((vec!["Your best".into(), best.to_string()], Tone::Text));
            return Some(table);
        }
        let level = self.plan.setup.level()?;
        let [par, hard_par] = level.pars();
        let stars = context.save.stars_in(level);
        let mut table = vec![(vec!["Stars".into()], Tone::Accent)];
        for (count, task) in
            (1..).zip(["Clear it".into(), format!("{par} steps"), format!("{hard_par} steps")])
        {
            table.push((
                vec!["★".repeat(count), task],
                if stars as usize >= count { Tone::Gold } else { Tone::Dim },
            ));
        }
        table.extend(
            context
                .save
                .level_steps
                .get(&level)
                .map(|steps| (vec!["Your best".into(), steps.to_string()], Tone::Text)),
        );
        Some(table)
    }

    /// The daily game's next medal, while there is one.
    pub(super) fn next_medal(&self, context: &Context) -> Option<Gauge> {
        let best = context.save.best(&self.plan.record_key());
        let (medal, needed) = daily::medal_scores(self.plan.setup.day()?)
            .into_iter()
            .find(|&(_, needed)| needed > best)?;
        Some(Gauge::new(medal.to_string().to_uppercase(), needed, daily_rows::medal_tone(medal)))
    }
}
