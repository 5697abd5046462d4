//! Joining a game on one machine.

use crate::app::context::Context;
use crate::app::input::{Action, Controller, Press};
use crate::app::plan::GamePlan;
use crate::app::sound::Sound;
use crate::grid::Direction;
use crate::render::view::{Block, Tone};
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

    pub fn blocks(&self, plan: Option<&GamePlan>, context: &Context) -> Vec<Block> {
        let keymap = context.keymap();
        let names = plan.map_or(Vec::new(), |plan| messages::names(&plan.players.names(), true));
        let seat_row = |seat: Seat| {
            let bot = plan.and_then(|plan| *plan.players.seats.get(seat)?);
            let (text, tone) = match (self.0.get(seat), bot) {
                (Some(&person), _) => {
                    (format!("P{}: {}", seat + 1, keymap.name_of(person)), Tone::Seat(seat))
                }
                (None, Some(_)) => (format!("{} (bot)", names[seat]), Tone::Seat(seat)),
                (None, None) => ("Empty".into(), Tone::Dim),
            };
            (vec![text], tone)
        };
        let keys = Controller::KEYS.map(|keys| keymap.name_of(keys)).join(", ");
        vec![
            Block::Tables(vec![(0..4).map(seat_row).collect(), (4..8).map(seat_row).collect()]),
            Block::Paragraph(format!("To join, press {keys} or a pad. Press left to leave.")),
        ]
    }
}
