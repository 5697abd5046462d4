//! What a room and its clients say to each other: JSON, one message to a WebSocket frame.

mod address;
mod choices;
pub mod client;
pub mod live;
mod scene;
#[cfg(test)]
mod web_types;

pub use address::Address;
pub use choices::{Choices, LobbyMode};
pub use scene::{Delta, SceneMessage};

use crate::grid::Direction;
use crate::modes::Mode;
use crate::rules::Seat;
use crate::scene::Standings;
use crate::scene::messages::Verdict;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use std::time::Duration;

pub const VERSION: u32 = 1;
pub const MAX_NAME_LETTERS: usize = 16;
pub const DEFAULT_PORT: u16 = 7878;
pub const HEARTBEAT: Duration = Duration::from_millis(200);

/// What a client says to a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ClientMessage {
    /// Comes first. A `token` from an earlier welcome takes that place back.
    Hello {
        version: u32,
        name: String,
        token: Option<String>,
    },
    /// It names no seat, so it can only steer the sender's own snakes.
    Turn {
        direction: Direction,
        /// Which of the people at the sender's device, from 0.
        #[serde(default)]
        person: usize,
    },
    /// Whether the sender is looking, and the number of the last scene that it has. From the first of
    /// these, a sender with a snake in play must say something every [`HEARTBEAT`].
    Presence {
        here: bool,
        seen: u32,
    },
    /// Another person at the same device.
    Add {
        name: String,
    },
    /// Gives up a place and its wins. With person 0, everyone at the device leaves.
    Leave {
        #[serde(default)]
        person: usize,
    },
    /// Plays the rest of a round at once, if only bots are left in it.
    Skip,
    /// For the host alone, as are the next two. It stops the round, which nobody wins.
    End,
    Configure {
        #[cfg_attr(test, ts(type = "{ mode: Mode, [key: string]: unknown }"))]
        choices: Choices,
    },
    Start,
    Ping {
        number: u32,
    },
}

/// What a room says to a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum ServerMessage {
    Welcome {
        code: String,
        link: String,
        token: String,
    },
    Room(Box<RoomState>),
    Snapshot {
        number: u32,
        scene: Box<SceneMessage>,
    },
    /// Its number is one more than that of the snapshot or delta before it.
    Delta {
        number: u32,
        delta: Box<Delta>,
    },
    Pong {
        number: u32,
    },
    /// The connection goes on.
    Refused {
        reason: String,
    },
    /// The connection ends, and trying again will not help.
    Closed {
        reason: String,
    },
}

/// A room, as one of its members sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomState {
    #[cfg_attr(test, ts(type = "{ mode: Mode, [key: string]: unknown }"))]
    pub choices: Choices,
    pub members: Vec<MemberState>,
    /// The receiver's place in `members`.
    pub you: usize,
    /// How many more are at the receiver's device. They come next in `members`.
    #[serde(default)]
    pub companions: usize,
    /// The round in play, or the last one.
    pub round: Option<RoundState>,
    #[serde(default)]
    pub standings: Standings,
    /// Between rounds.
    #[serde(default)]
    pub next: Option<Arc<NextRound>>,
}

/// The round that the host's choices would start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum NextRound {
    /// Its food is not the real round's. The names are in seat order.
    Ready {
        scene: Box<SceneMessage>,
        names: Vec<String>,
    },
    Refused {
        reason: String,
    },
}

impl RoomState {
    /// Whether the receiver is the host.
    pub fn is_host(&self) -> bool {
        self.members.get(self.you).is_some_and(|member| member.host)
    }

    /// Those at the receiver's device.
    pub fn own_members(&self) -> impl Iterator<Item = &MemberState> {
        self.members.iter().skip(self.you).take(self.companions.saturating_add(1))
    }
}

/// Someone in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MemberState {
    pub name: String,
    pub host: bool,
    pub connected: bool,
    pub seat: Option<Seat>,
    /// In this room, over all of its matches.
    pub wins: u32,
    /// Whether it is connected, but has stalled or is looking elsewhere.
    #[serde(default)]
    pub absent: bool,
    /// Whether a bot has its snake, until its next turn.
    #[serde(default)]
    pub bot_steers: bool,
    /// Why its snake is out of the round, in words that are meant for it.
    #[serde(default)]
    pub out: Option<String>,
}

/// All about a round but its board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoundState {
    /// The host may have picked another since it began. The first servers did not send it.
    #[serde(default)]
    pub mode: Option<Mode>,
    /// In seat order.
    pub names: Vec<String>,
    /// The rounds that each of them has won in this room.
    pub wins: Vec<u32>,
    /// The number that the countdown shows.
    pub count: Option<u8>,
    pub waiting_for_press: bool,
    /// While nobody is looking.
    #[serde(default)]
    pub paused: bool,
    /// Whether a delta is due on every tick.
    #[serde(default)]
    pub moving: bool,
    /// Whether only bots are left.
    #[serde(default)]
    pub hurried: bool,
    /// A line about a recent event, or else the score to beat.
    pub news: Option<String>,
    /// Once it is over.
    pub verdict: Option<Verdict>,
}

/// The answer to a plain request for a room's socket: what a page can say before it joins.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    pub code: String,
    /// Those in the room, the one who opened it first.
    pub names: Vec<String>,
}
