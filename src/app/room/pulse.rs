//! Telling a room that somebody is looking, and noticing when it has gone quiet.

use super::RoomScreen;
use crate::app::context::Context;
use crate::app::request::Request;
use crate::protocol::client::{PING_EVERY, STALL_AT_REST, STALL_IN_PLAY};
use crate::protocol::{ClientMessage, HEARTBEAT};
use std::time::Duration;

#[derive(Default)]
pub struct Pulse {
    pub since_heard: Duration,
    since_sent: Duration,
    /// What the room was last told.
    pub told_here: Option<bool>,
}

impl Pulse {
    pub fn advance(&mut self, elapsed: Duration) {
        self.since_heard += elapsed;
        self.since_sent += elapsed;
    }

    pub fn has_stalled(&self, is_board_moving: bool) -> bool {
        self.since_heard >= if is_board_moving { STALL_IN_PLAY } else { STALL_AT_REST }
    }

    pub fn due_in(&self, has_a_snake: bool) -> Duration {
        if has_a_snake { HEARTBEAT } else { PING_EVERY }.saturating_sub(self.since_sent)
    }

    /// What to send, if it is time or something has changed.
    pub fn beat(&mut self, here: bool, seen: u32, has_a_snake: bool) -> Option<ClientMessage> {
        if self.told_here.replace(here) == Some(here) && !self.due_in(has_a_snake).is_zero() {
            return None;
        }
        self.since_sent = Duration::ZERO;
        Some(ClientMessage::Presence { here, seen })
    }
}

impl RoomScreen {
    pub fn set_attention(&mut self, has_attention: bool, context: &mut Context) {
        self.is_distracted = !has_attention;
        self.beat(context);
    }

    pub(super) fn is_cut_off(&self) -> bool {
        let round = self.connected_room().and_then(|room| room.round.as_ref());
        self.is_reconnecting || self.pulse.has_stalled(round.is_some_and(|round| round.moving))
    }

    pub(super) fn has_a_snake(&self) -> bool {
        self.game.as_ref().is_some_and(|it| it.is_in_play() && !it.source().own_seats().is_empty())
    }

    /// While the player is not looking at the board, a bot steers, or a lone game waits.
    pub(super) fn beat(&mut self, context: &mut Context) {
        if self.connected_room().is_none() {
            return;
        }
        let has_a_snake = self.has_a_snake();
        let looks_away = self.is_distracted || self.prefers_lobby && has_a_snake;
        let seen = self.scene.as_ref().map_or(0, |(number, ..)| *number);
        let beat = self.pulse.beat(!looks_away && !self.is_cut_off(), seen, has_a_snake);
        context.requests.extend(beat.map(Request::Send));
    }

    pub fn idle_for(&self) -> Option<Duration> {
        self.connected_room().map(|_| self.pulse.due_in(self.has_a_snake()))
    }
}
