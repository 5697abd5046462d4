//! Joining a game on one machine.

use crate::app::context::Context;
use crate::app::input::{Action, Controller, Press};
use crate::app::plan::GamePlan;
use crate::app::sound::Sound;
use crate::grid::Direction;
use crate::render::view::{LobbyView, Tone};
use crate::rules::{MAX_SEATS, Seat};
use crate::scene::messages;

/// Who has joined. The first works the menu, and there is always one.
pub struct Lobby(Vec<Controller>);

impl Lobby {
    pub fn new(first: Controller) -> Self {
        Self(vec![first])
    }

    pub fn joined(&self) -> &[Controller] {
        &self.0
    }

    /// Returns whether the press was one to join or leave with, and so is not for the menu.
    pub fn take_press(
        &mut self,
        Press { controller, action }: Press,
        context: &mut Context,
    ) -> bool {
        let has_joined = self.0.contains(&controller);
        let is_for_lobby = match action {
            _ if controller == self.0[0] => false,
            Action::Steer(_) => true,
            // A pad that was put down must not hold everyone else on the page.
            Action::Back => has_joined && controller.is_pad(),
            _ => controller.is_pad(),
        };
        if !is_for_lobby {
            return false;
        }
        if !has_joined && self.0.len() < MAX_SEATS {
            self.0.push(controller);
        } else if matches!(action, Action::Back | Action::Steer(Direction::Left)) {
            self.0.retain(|&joined| joined != controller);
        }
        context.sound(Sound::Select);
        true
    }

    pub fn unplugged(&mut self, pad: usize) {
        self.0.retain(|&joined| joined != Controller::Pad(pad));
        if self.0.is_empty() {
            self.0.push(Controller::KEYS[0]);
        }
    }

    pub fn view(&self, plan: Option<&GamePlan>, context: &Context) -> LobbyView {
        let keymap = context.keymap();
        let board = plan.map(|plan| {
            let scene = plan.setup.start(1).scene().with_lights_on();
            (scene.into(), messages::names(&plan.players.names(), true))
        });
        let person = |(seat, &controller): (Seat, &Controller)| {
            (format!("P{}: {}", seat + 1, keymap.name_of(controller)), Tone::Seat(seat))
        };
        let keys = Controller::KEYS.map(|keys| keymap.name_of(keys)).join(", ");
        let how =
            format!("{MAX_SEATS} seats. To join, press {keys} or a pad. Press left to leave.");
        let mut notes = vec![(how, Tone::Text)];
        if context.is_touched && self.0.len() == 1 {
            let notes = vec![("Friends can join with a pad or keys.".into(), Tone::Text)];
            return LobbyView { board, code: None, notes };
        }
        // There is room for only the latest.
        notes.extend(self.0.iter().enumerate().skip(self.0.len().saturating_sub(4)).map(person));
        LobbyView { board, code: None, notes }
    }
}
