//! A device in a room, and the people who play at it.

use super::limits;
use crate::protocol::ServerMessage;
use crate::rules::Seat;
use axum::extract::ws::Utf8Bytes;
use std::time::Duration;
use tokio::sync::mpsc::Sender;

pub type ConnectionId = u128;
pub type Connection = (ConnectionId, Sender<Utf8Bytes>);

pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    serde_json::to_string(message).expect("messages are plain data").into()
}

#[derive(Default)]
pub struct Person {
    pub name: String,
    pub seat: Option<Seat>,
    /// Whether a bot has its snake. Its next turn takes that back.
    pub is_on_loan: bool,
    /// Since its last turn, or the start of the round.
    pub idle_for: Duration,
    /// The number of the last round that it played, so that those who sat out go first.
    pub last_played: u32,
    pub rounds_played: u32,
}

pub struct Visitor {
    pub token: String,
    pub connection: Option<Connection>,
    /// Never empty.
    pub people: Vec<Person>,
    /// With no connection.
    pub away_for: Duration,
    pub is_looking: bool,
    /// Since its last message, if it is a client that keeps up a heartbeat.
    pub silent_for: Option<Duration>,
}

impl Visitor {
    pub fn new(first: Person) -> Self {
        Self {
            token: format!("{:032x}", rand::random::<u128>()),
            connection: None,
            people: vec![first],
            away_for: Duration::ZERO,
            is_looking: true,
            silent_for: None,
        }
    }

    /// In place of any connection that it had.
    pub fn connect(&mut self, connection: Connection) {
        self.say(&ServerMessage::Closed { reason: "You joined from somewhere else.".into() });
        self.connection = Some(connection);
        self.away_for = Duration::ZERO;
        self.is_looking = true;
        self.silent_for = None;
    }

    pub fn is_connected(&self) -> bool {
        self.connection.is_some()
    }

    pub fn is_here(&self) -> bool {
        self.is_connected() && self.is_looking
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> {
        self.people.iter().filter_map(|person| person.seat)
    }

    /// `is_at_risk` is whether it has a snake on the move. Returns whether it has just stalled.
    pub fn advance(&mut self, elapsed: Duration, is_at_risk: bool) -> bool {
        if !self.is_connected() {
            self.away_for += elapsed;
        }
        for person in &mut self.people {
            person.idle_for += elapsed;
        }
        let Some(silent_for) = &mut self.silent_for else { return false };
        // If it was the server that stalled, the heartbeats are still in the queue.
        let counted = elapsed.min(limits::STALL / 2);
        *silent_for = if is_at_risk { *silent_for + counted } else { Duration::ZERO };
        *silent_for >= limits::STALL && std::mem::take(&mut self.is_looking)
    }

    /// A reader that has fallen far behind is dropped. It can come back for a snapshot.
    pub fn send(&mut self, text: &Utf8Bytes) {
        self.connection.take_if(|(_, outbox)| outbox.try_send(text.clone()).is_err());
    }

    pub fn say(&mut self, message: &ServerMessage) {
        if self.is_connected() {
            self.send(&encode(message));
        }
    }
}
