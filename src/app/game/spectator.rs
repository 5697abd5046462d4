//! The controls of a game that nobody here is playing: a bot's, or a replay.

use super::{GameScreen, Source};
use crate::app::context::Context;
use crate::app::input::Action;
use crate::app::menu::Command;
use crate::grid::{Direction, Square};
use crate::play::{Phase, Play};
use crate::render::view::Prompt;

/// Multiples of the game's own pace.
const RATES: [f32; 9] = [0.25, 0.5, 1.0, 2.0, 4.0, 16.0, 64.0, 256.0, Play::FLAT_OUT];

impl GameScreen {
    pub fn is_spectating(&self) -> bool {
        self.seating.people().is_empty()
    }

    /// A pause here has no menu over it, so that the board can be studied.
    pub(super) fn spectate(&mut self, action: Action, context: &mut Context) -> Option<Command> {
        let paused = self.play.phase() == Phase::Paused;
        match action {
            Action::Steer(Direction::Up) => self.change_rate(1),
            Action::Steer(Direction::Down) => self.change_rate(-1),
            Action::Steer(Direction::Right) if paused => {
                let advance = self.play.single_step();
                self.absorb(Phase::Paused, &advance, context);
            }
            Action::Steer(way) => self.skip(way == Direction::Right),
            Action::Pause | Action::Confirm if paused => self.resume(),
            Action::Pause | Action::Confirm => self.play.pause(),
            Action::Back => return Some(Command::Back),
            _ => {}
        }
        None
    }

    fn change_rate(&mut self, by: isize) {
        let place = RATES.iter().position(|&rate| rate == self.play.rate()).unwrap_or(0);
        self.play.set_rate(RATES[place.saturating_add_signed(by).min(RATES.len() - 1)]);
    }

    /// Seeks in a replay: a twentieth of it, or one tick while it is paused.
    fn skip(&mut self, forward: bool) {
        let Source::Recorded(replay) = &self.source else { return };
        let (tick, rate, paused) =
            (self.play.game().tick(), self.play.rate(), self.play.phase() == Phase::Paused);
        let jump = if paused { 1 } else { (replay.result.ticks / 20).max(10) };
        let to = if forward {
            (tick + jump).min(replay.result.ticks.saturating_sub(1))
        } else {
            tick.saturating_sub(jump)
        };
        self.play = Play::watch(replay, to);
        self.play.set_rate(rate);
        if paused {
            self.play.pause();
        }
        (self.news, self.animation) = (None, Default::default());
        self.restage();
    }

    /// Where a lone bot will go, as far as the food.
    pub(super) fn planned_path(&self) -> Vec<Square> {
        let (scene, mut path) = (&self.scene, Vec::new());
        let mut at = scene.snakes[0].head();
        for way in self.play.driver().upcoming().into_iter().filter(|_| scene.snakes.len() == 1) {
            match scene.step(at, way) {
                Some(next) if !scene.food.contains(&next) => at = next,
                _ => break,
            }
            path.push(at);
        }
        path
    }

    pub(super) fn spectator_prompts(&self, context: &Context) -> Vec<Prompt> {
        let speed = match self.play.rate() {
            Play::FLAT_OUT => "flat out".into(),
            rate => format!("{rate}x"),
        };
        let paused = self.play.phase() == Phase::Paused;
        let sideways = match (&self.source, paused) {
            (Source::Recorded(_), _) => {
                Some(Prompt::new("←→", if paused { "step" } else { "seek" }))
            }
            (Source::Live(_), _) => paused.then(|| Prompt::new("→", "step")),
        };
        let pause = context.prompt(Action::Pause, if paused { "play" } else { "pause" });
        [Prompt::new("↑↓", &speed), pause]
            .into_iter()
            .chain(sideways)
            .chain([context.prompt(Action::Back, "back")])
            .collect()
    }
}
