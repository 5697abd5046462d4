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
use crate::scene::messages::Verdict;
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;
pub const MAX_NAME_LETTERS: usize = 16;
pub const DEFAULT_PORT: u16 = 7878;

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
    /// It names no seat, so it can only steer the sender's own snake.
    Turn {
        direction: Direction,
    },
    /// For the host alone, as is `Start`.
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
    Room(RoomState),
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
    /// The round in play, or the last one.
    pub round: Option<RoundState>,
}

impl RoomState {
    /// Whether the receiver is the host.
    pub fn is_host(&self) -> bool {
        self.members.get(self.you).is_some_and(|member| member.host)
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
    pub wins: u32,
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
    /// The score to beat, or else a line about the last event.
    pub news: Option<String>,
    /// Once it is over.
    pub verdict: Option<Verdict>,
}
