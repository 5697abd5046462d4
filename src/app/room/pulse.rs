//! Telling a room that somebody is looking, and noticing when it has gone quiet.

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
