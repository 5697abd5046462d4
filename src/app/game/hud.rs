//! What surrounds the board.

use super::{GameScreen, Source};
use crate::app::context::Context;
use crate::app::input::Action;
use crate::grid::Direction;
use crate::play::Phase;
use crate::render::view::{Body, GameView, Gauge, Prompt, Stage, Tone, View};
use crate::rules::snake::Bonus;

impl GameScreen {
    pub fn view(&self, context: &Context) -> View {
        let bonus = self.scene.bonus.map(|bonus| bonus.ticks_left as f32 / Bonus::LIFETIME as f32);
        let game = GameView {
            stage: Stage { scene: self.scene.clone(), blink: self.blink() },
            gauges: self.gauges(context),
            bar: bonus.map(|left| (left, Tone::Gold)).into_iter().collect(),
            message: None,
            dialog: self.dialog(),
        };
        View { body: Body::Game(game), prompts: self.prompts(context), notice: None }
    }

    fn gauges(&self, context: &Context) -> Vec<Gauge> {
        let tone = if self.is_new_best() { Tone::Gold } else { Tone::Text };
        let best = match &self.source {
            Source::Live(_) => {
                Gauge::new("BEST", context.save.best(&self.setup().record_name()), tone)
            }
            Source::Recorded(replay) => Gauge::new("REPLAY OF", replay.result.scores[0], Tone::Dim),
        };
        let bonus = self.scene.bonus.map(|bonus| Gauge::new("BONUS", bonus.ticks_left, Tone::Gold));
        [Some(Gauge::new("SCORE", self.scene.snakes[0].score, tone)), bonus, Some(best)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn prompts(&self, context: &Context) -> Vec<Prompt> {
        match self.play.phase() {
            Phase::WaitingForPress => {
                vec![context.prompt(Action::Steer(Direction::Up), "press a direction to go")]
            }
            Phase::Countdown(_) | Phase::Running => vec![context.prompt(Action::Pause, "pause")],
            Phase::Paused => self.cursor.prompts(&self.dialog_rows(), false, context),
            Phase::Over => self.cursor.prompts(&self.dialog_rows(), true, context),
        }
    }
}
