//! What a local game offers in a pause, and says and offers at its end.

use super::LocalGame;
use crate::app::context::Context;
use crate::app::game::next_round_label;
use crate::app::menu::{Command, Row, daily_rows};
use crate::app::plan::GamePlan;
use crate::modes::{Setup, daily};
use crate::render::view::Tone;
use crate::rules::Outcome;
use crate::scene::Look;
use std::cmp::Ordering;

impl LocalGame {
    pub(super) fn pause_menu(&self, context: &Context) -> Vec<Row> {
        vec![
            Row::button("Resume", Command::Resume),
            Row::button("Restart", self.again(self.plan.setup.clone(), context)),
            Row::look(context),
            Row::button("Menu", Command::Back),
        ]
    }

    pub(super) fn end_menu(&self, context: &Context) -> Vec<Row> {
        let mut rows = Vec::new();
        match self.cleared_level().map(|level| (level.next(), context.save.open_level_after(level)))
        {
            Some((None, _)) => rows.push(Row::button("The ending", Command::ShowEnding)),
            Some((_, Some(next))) => {
                rows.push(Row::button("Next level", Command::Start(GamePlan::of_level(next))))
            }
            _ => {}
        }
        rows.push(Row::button(
            next_round_label(&self.standings),
            self.again(self.plan.setup.next_round(), context),
        ));
        let is_alone = self.plan.players.seats == [None];
        if is_alone && self.play.game().heading(0).is_none() {
            rows.push(Row::button("Rewind (no record)", Command::Rewind));
        }
        if let Some(replay) = &self.replay {
            rows.push(Row::button("Watch", Command::Watch(replay.clone())));
            // In a race, Play again is the rematch.
            let race = Row::race(replay).filter(|_| self.plan.ghost.is_none());
            rows.extend(daily_rows::copy_result(context).filter(|_| self.is_daily).or(race));
            rows.push(Row::button("Share", Command::OfferToShare(Some(replay.clone()))));
        }
        if self.offers_1986 && context.theme().look == Look::Neon {
            rows.push(Row::button("Switch to the 1986 look", Command::Look(Look::Retro)));
        }
        if context.save.settings.timing {
            rows.push(Row::button("Save timing report", Command::ExportTiming));
        }
        rows.push(Row::button("Menu", Command::Back));
        rows
    }

    fn again(&self, setup: Setup, context: &Context) -> Command {
        // Past midnight, it is the new day's game that counts.
        let setup = if self.is_daily { daily::setup(context.today) } else { setup };
        Command::Start(GamePlan { setup, ..self.plan.clone() })
    }

    pub(super) fn closing_lines(&self, context: &Context) -> Vec<(String, Tone)> {
        let mut lines = Vec::new();
        if let Some(ghost) = self.plan.ghost.as_ref().filter(|it| it.setup.level().is_some()) {
            lines.push((format!("The ghost took {} steps.", ghost.result.ticks), Tone::Accent));
        } else if let Some(ghost) = &self.plan.ghost {
            let own = self.play.game().score(0);
            let other = ghost.result.scores[0];
            lines.push(match own.cmp(&other) {
                Ordering::Greater => (format!("You beat the ghost, {own} to {other}!"), Tone::Gold),
                Ordering::Equal => (format!("A tie with the ghost, at {own}."), Tone::Accent),
                Ordering::Less => (format!("The ghost wins, {other} to {own}."), Tone::Accent),
            });
        }
        if self.cleared_level().is_some() && self.is_assisted {
            lines.push(("More stars need a run with no coach or rewind.".into(), Tone::Dim));
        }
        lines.extend(self.earnings.clone().map(|news| (news, Tone::Gold)));
        if self.is_daily
            && let days @ 2.. = context.save.streak(context.today)
        {
            lines.push((format!("{days} days in a row."), Tone::Accent));
        }
        // The end of a lost run has it as its headline.
        let is_lost = self.play.game().outcome() == Some(Outcome::Lost);
        if let Some(best) = self.new_best().filter(|_| !is_lost) {
            lines.push((format!("New best: {best}!"), Tone::Gold));
        } else if let Some((_, Some(place))) = self.top_ten(context).filter(|_| !self.has_results())
        {
            lines.push((format!("Number {} in your top ten.", place + 1), Tone::Accent));
        }
        if self.offers_1986 {
            lines.push(("Steps ran late. The 1986 look is lighter.".into(), Tone::Dim));
        }
        lines
    }
}
