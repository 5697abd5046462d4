//! What a finger can press during a game.

use super::GameScreen;
use crate::app::context::Context;
use crate::grid::Direction::{Down, Left, Right, Up};
use crate::play::Phase;
use crate::render::view::{Button, Prompt, TouchControls};
use crate::scene::ScreenPad;

impl GameScreen {
    pub fn add_touch_controls(&self, controls: &mut TouchControls, context: &Context) {
        let source = self.source();
        let extras = source.extras(context);
        if self.is_revealed() && extras.has_results {
            return;
        }
        let is_paused = self.phase == Phase::Paused;
        let pause = (if is_paused { "Play" } else { "Pause" }, Button::Pause);
        // The pad stays through a pause and a crash, so that the board does not jump. A scoreboard needs its room.
        let has_scoreboard = self.phase == Phase::Over && !extras.has_results;
        controls.has_pad =
            source.own_seats().len() == 1 && controls.hand != ScreenPad::Off && !has_scoreboard;
        controls.buttons = match source.own_seats() {
            // A press that was meant for the game must not take its end away.
            _ if self.has_just_ended() => vec![pause],
            _ if self.phase == Phase::Over => vec![("Back", Button::Back)],
            [] if is_paused => {
                vec![("Back", Button::Back), pause, ("Step ▶", Button::Steer(Right))]
            }
            [] => vec![
                ("Back", Button::Back),
                pause,
                ("Slower", Button::Steer(Down)),
                ("Faster", Button::Steer(Up)),
            ],
            _ if is_paused => vec![("Resume", Button::Back)],
            _ => vec![pause],
        };
        if is_paused && extras.timeline.is_some() {
            controls.buttons.insert(2, ("◀ Step", Button::Steer(Left)));
        }
        if extras.last_prompt.is_some() && self.phase != Phase::Over {
            let shown = if self.scene.snakes.len() == 1 { "Path" } else { "Why" };
            controls.buttons.push((shown, Button::Explain));
        }
    }

    /// The buttons say the rest.
    pub(super) fn prompts_for_touch(&self) -> Vec<Prompt> {
        let source = self.source();
        match self.phase {
            Phase::WaitingForPress => vec![Prompt::new("Swipe", "anywhere to go")],
            Phase::Running if source.own_seats().is_empty() => {
                vec![Prompt::new("Speed", &super::spectator::speed(source.clock().rate))]
            }
            _ => Vec::new(),
        }
    }
}
