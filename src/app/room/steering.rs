//! The people at this machine, and their turns.

use super::RoomScreen;
use crate::app::context::Context;
use crate::app::input::Press;
use crate::app::request::Request;
use crate::grid::Direction;
use crate::protocol::ClientMessage;
use std::time::Duration;

impl RoomScreen {
    pub fn add_player(&mut self, context: &Context) {
        self.couch.wait_for_newcomer(context.controller);
    }

    /// The one who joined last.
    pub fn remove_player(&mut self, context: &mut Context) {
        if let person @ 1.. = self.couch.companions() {
            context.requests.push(Request::Send(ClientMessage::Leave { person }));
            self.couch.set_companions(person - 1);
        }
    }

    pub fn unplugged(&mut self, pad: usize) {
        self.couch.unplugged(pad);
    }

    pub(super) fn steer(&mut self, press: Press, direction: Direction, context: &mut Context) {
        if self.is_cut_off() {
            return;
        }
        let person = self.couch.person_of(press.controller);
        context.requests.push(Request::Send(ClientMessage::Turn { direction, person }));
        let seat = self.connected_room().and_then(|room| room.own_members().nth(person)?.seat);
        let snake =
            self.scene.as_ref().zip(seat).and_then(|((_, it, _), seat)| it.snakes.get(seat));
        if let Some((seat, snake)) = seat.zip(snake).filter(|(_, snake)| snake.death.is_none()) {
            let last =
                self.intents.iter().rfind(|it| it.0 == seat).map_or(snake.heading, |it| it.1);
            if direction.is_turn_from(last) {
                self.intents.retain(|it| it.0 != seat);
                self.intents.push((seat, direction, Duration::ZERO));
                self.update_game(context);
            }
        }
    }
}
