//! What surrounds the board.

use super::{GamePlan, GameScreen, Source, aside};
use crate::app::context::Context;
use crate::app::input::{Action, Controller};
use crate::app::score_line;
use crate::bots::Bot;
use crate::play::Phase;
use crate::render::view::{Aside, Body, GameView, Gauge, Prompt, Stage, Tone, View};
use crate::rules::{Hold, Seat};
use crate::scene::story;

/// How long a vetoed square stays marked.
const VETO_TICKS: u32 = 12;

impl GameScreen {
    pub fn view(&self, context: &Context) -> View {
        let phase = self.play.phase();
        let (gauges, bar) = self.score_line(context);
        let veto =
            self.play.driver().vetoes().1.filter(|&(tick, _)| self.scene.tick - tick <= VETO_TICKS);
        let stage = Stage {
            scene: self.scene.clone(),
            motion: self.motion(context),
            alarm: self.is_alarmed(),
            ghost: self.ghost.as_ref().map(|(game, _)| game.scene().into()),
            path: if self.explaining { self.planned_path() } else { Vec::new() },
            traps: self.traps.iter().copied().chain(veto.map(|(_, square)| square)).collect(),
        };
        let game = GameView {
            stage,
            gauges,
            bar,
            message: self.message(),
            dialog: self.dialog(context),
            banner: match phase {
                Phase::Holding(Hold { skippable: true, .. }) => Some("Level cleared!".into()),
                _ => phase.count().map(|count| count.to_string()),
            },
            tags: if matches!(phase, Phase::Countdown(_)) {
                self.tags(context)
            } else {
                Vec::new()
            },
            aside: self.aside(),
        };
        View::new(Body::Game(game.into()), self.prompts(context), context.theme())
    }

    fn score_line(&self, context: &Context) -> (Vec<Gauge>, Vec<(f32, Tone)>) {
        let tone = if self.new_best().is_some() { Tone::Gold } else { Tone::Text };
        let last = match &self.source {
            _ if self.is_assisted() => Gauge::new("ASSISTED", "", Tone::Dim),
            Source::Live(GamePlan { ghost: Some(ghost), .. }) => {
                Gauge::new("GHOST", ghost.result.scores[0], Tone::Dim)
            }
            Source::Live(plan)
                if !self.is_spectating() && plan.setup.day().is_some() && !self.is_daily =>
            {
                Gauge::new("NO RECORD", "", Tone::Dim)
            }
            Source::Live(plan) if !self.is_spectating() => {
                Gauge::new("BEST", context.save.best(&plan.record_name()), tone)
            }
            _ => Gauge::new("STEPS", self.scene.tick, Tone::Text),
        };
        score_line::of(&self.scene, &self.names, tone, last)
    }

    fn tags(&self, context: &Context) -> Vec<(Seat, String)> {
        let tag = |&seat: &Seat| match self.seating.lone() {
            Some(_) => (seat, self.names[seat].clone()),
            None if self.scene.snakes.len() > 2 => (seat, self.names[seat].clone()),
            None => (
                seat,
                format!(
                    "{}: {}",
                    self.names[seat],
                    names_of(self.seating.controllers(seat), context)
                ),
            ),
        };
        self.seating.people().iter().map(tag).collect()
    }

    /// A warning for a person in danger, or else the latest news.
    fn message(&self) -> Option<(String, Tone)> {
        if !matches!(self.play.phase(), Phase::Running | Phase::Holding(_)) {
            return None;
        }
        match self.threatened_person() {
            Some(seat) => Some((
                format!("Danger: {} trail can be cut!", story::possessive(&self.names[seat])),
                Tone::Danger,
            )),
            None => {
                let advice = story::advice(&self.scene, &self.names).map(|line| (line, Tone::Text));
                // Solo's score line has no room for a ghost.
                let ghost = self.ghost.as_ref().filter(|_| self.scene.territory.is_some());
                let advice = advice
                    .or(ghost
                        .map(|(game, _)| (format!("The ghost has {}.", game.score(0)), Tone::Dim)));
                advice.or_else(|| self.news.clone().map(|(news, seat)| (news, Tone::Seat(seat))))
            }
        }
    }

    pub(super) fn can_explain(&self) -> bool {
        matches!(&self.source, Source::Live(plan) if plan.crew.has_bots() && (plan.setup.seats() == 1 || self.scene.territory.is_some()))
    }

    fn aside(&self) -> Option<Aside> {
        if self.is_over() && self.scene.snakes.len() > 1 && self.scene.territory.is_none() {
            return Some(score_line::scoreboard(&self.scene, &self.names, &self.wins));
        }
        let (seat, explanation) = self.play.driver().explanation().filter(|_| self.explaining)?;
        let played = self.scene.snakes[*seat].moved;
        Some(match &self.source {
            Source::Live(plan) if plan.crew.seats[*seat].is_some_and(Bot::is_neural) => {
                aside::of_network(explanation, played, self.play.driver().vetoes().0)
            }
            _ => aside::of(&self.names[*seat], explanation, played),
        })
    }

    fn prompts(&self, context: &Context) -> Vec<Prompt> {
        let mut prompts = match self.play.phase() {
            phase if phase != Phase::Over && self.is_spectating() => {
                self.spectator_prompts(context)
            }
            Phase::WaitingForPress => {
                let keys = names_of(Controller::KEYS.into_iter().take(2), context);
                vec![Prompt::new(
                    if context.device.is_pad() { "D-pad/stick" } else { &keys },
                    "press a direction to go",
                )]
            }
            Phase::Paused => self.cursor.prompts(&self.dialog_rows(context), false, context),
            Phase::Over => self.cursor.prompts(&self.dialog_rows(context), true, context),
            _ => vec![context.prompt(Action::Pause, "pause")],
        };
        let shown = if self.scene.territory.is_some() { "why" } else { "path" };
        prompts.extend(self.can_explain().then(|| context.prompt(Action::Explain, shown)));
        prompts
    }
}

fn names_of(controllers: impl Iterator<Item = Controller>, context: &Context) -> String {
    controllers.map(|controller| context.controller_name(controller)).collect::<Vec<_>>().join("/")
}
