//! What a room and its clients say to each other: JSON, one message to a WebSocket frame.

mod address;
mod delta;
pub mod live;

pub use address::Address;
pub use delta::Delta;

use crate::bots::Skill;
use crate::grid::Direction;
use crate::play::{Custom, Level, Mode};
use crate::rules::{Seat, Speed};
use crate::scene::Scene;
use crate::scene::story::Verdict;
use serde::{Deserialize, Serialize};

pub const VERSION: u32 = 1;
pub const MAX_NAME_LETTERS: usize = 16;
pub const DEFAULT_PORT: u16 = 7878;

/// What a client says to a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
        choices: Choices,
    },
    Start,
    Ping {
        number: u32,
    },
}

/// What a room says to a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
        scene: Box<Scene>,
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

/// What the host picks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choices {
    pub mode: Mode,
    pub speed: Speed,
    /// In an arena, as far as there are seats for them.
    pub bots: u8,
    pub skill: Skill,
    /// For an arena or a custom game.
    #[serde(default)]
    pub maze: Option<Level>,
    #[serde(default)]
    pub custom: Custom,
}

impl Default for Choices {
    fn default() -> Self {
        Self {
            mode: Mode::Arena,
            speed: Speed::Normal,
            bots: 2,
            skill: Skill::Normal,
            maze: None,
            custom: Custom::default(),
        }
    }
}

/// A room, as one of its members sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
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
pub struct MemberState {
    pub name: String,
    pub host: bool,
    pub connected: bool,
    pub seat: Option<Seat>,
    pub wins: u32,
}

/// All about a round but its board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundState {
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
