//! The pause and end screens.

use super::{GamePlan, GameScreen, Source};
use crate::app::context::Context;
use crate::app::menu::{Command, Row};
use crate::app::pages::look_row;
use crate::play::{Level, Phase, daily};
use crate::render::view::{Dialog, Tone};
use crate::rules::Outcome;
use crate::scene::Look;
use crate::scene::story::{self, Verdict};
use strum::VariantArray;

impl GameScreen {
    pub(super) fn dialog_rows(&self, context: &Context) -> Vec<Row> {
        let paused = self.play.phase() == Phase::Paused;
        let again = match &self.source {
            Source::Live(plan) => {
                let setup = match (self.is_daily, paused) {
                    // Past midnight, it is the new day's game that counts.
                    (true, _) => daily::setup(context.today),
                    (_, true) => plan.setup.clone(),
                    (_, false) => plan.setup.next_round(),
                };
                Row::button(
                    if paused { "Restart" } else { "Play again" },
                    Command::Start(GamePlan { setup, ..plan.clone() }),
                )
            }
            Source::Recorded(replay) => Row::button("Watch again", Command::Watch(replay.clone())),
        };
        let next = self
            .cleared_level()
            .and_then(Level::next)
            .map(|next| Row::button("Next maze", Command::Start(GamePlan::alone(next.setup()))));
        let resume = paused.then(|| Row::button("Resume", Command::Resume));
        let rewind = self.can_rewind().then(|| Row::button("Rewind (no record)", Command::Rewind));
        let look = paused.then(|| look_row(context));
        let retro = (self.offers_1986 && context.theme().look == Look::Neon)
            .then(|| Row::button("Switch to the 1986 look", Command::Look(Look::Retro)));
        let is_timed =
            context.save.settings.timing || context.perf.late_ticks > self.late_ticks_before;
        let report =
            (is_timed && !paused).then(|| Row::button("Save timing report", Command::SaveTiming));
        [
            resume,
            next,
            Some(again),
            rewind,
            look,
            retro,
            report,
            Some(Row::button("Menu", Command::Back)),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(super) fn dialog(&self, context: &Context) -> Option<Dialog> {
        let (title, tone, lines) = match self.play.phase() {
            Phase::Paused if !self.is_spectating() => ("Paused".into(), Tone::Accent, Vec::new()),
            Phase::Over => self.ending(context),
            _ => return None,
        };
        Some(Dialog { title, tone, lines, menu: self.cursor.view(&self.dialog_rows(context)) })
    }

    fn ending(&self, context: &Context) -> (String, Tone, Vec<(String, Tone)>) {
        let Verdict { headline, reason } =
            story::verdict(&self.scene, &self.names).unwrap_or_else(|| Verdict {
                headline: "The end".into(),
                reason: "The game was stopped here.".into(),
            });
        let tone = match self.scene.outcome {
            Some(Outcome::Won(winner))
                if self.seating.lone().is_some_and(|seat| seat != winner) =>
            {
                Tone::Danger
            }
            Some(Outcome::Won(_)) => Tone::Gold,
            Some(Outcome::Lost) => Tone::Danger,
            Some(Outcome::Draw) | None => Tone::Accent,
        };
        let mut lines = vec![(reason, Tone::Text)];
        let cleared = self.cleared_level();
        let is_champion = cleared.is_some() && context.save.cleared.len() == Level::VARIANTS.len();
        lines.extend(
            is_champion.then(|| ("You have beaten the whole campaign!".into(), Tone::Gold)),
        );
        let streak =
            Some(context.save.streak(context.today)).filter(|&days| self.is_daily && days > 1);
        lines.extend(streak.map(|days| (format!("{days} days in a row."), Tone::Accent)));
        lines.extend(
            self.new_best()
                .filter(|_| cleared.is_none())
                .map(|best| (format!("New best: {best}!"), Tone::Gold)),
        );
        lines.extend(
            self.offers_1986
                .then(|| ("Steps ran late. The 1986 look is lighter.".into(), Tone::Dim)),
        );
        (headline, tone, lines)
    }
}
