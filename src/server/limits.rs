//! Every limit of the server. `docs/hosting.md` lists them for its operators.

use std::time::Duration;

pub const ROOMS: usize = 2000;
/// That one address has opened, and that have someone in them.
pub const ROOMS_IN_USE_PER_ADDRESS: usize = 64;
/// Past this, its least used gives way.
pub const EMPTY_ROOMS_PER_ADDRESS: usize = 100;
pub const MEMBERS_IN_A_ROOM: usize = 16;
pub const SOCKETS: usize = 10_000;
pub const VIEWERS: usize = 10_000;
/// Connections that are not yet sockets or viewers.
pub const HTTP_CONNECTIONS: usize = 2000;
/// For a viewer, it counts from the last event that it had room for.
pub const HTTP_LIFE: Duration = Duration::from_secs(60);
pub const REQUEST_BYTES: usize = 16 << 10;
/// Enough for the biggest maze, in any letters.
pub const MESSAGE_BYTES: usize = 32 << 10;
/// A message counts against the rate once more for each so many bytes.
pub const USUAL_MESSAGE_BYTES: usize = 1 << 10;
pub const MESSAGES_A_SECOND: f32 = 40.0;
pub const MESSAGE_BURST: f32 = 120.0;
/// Messages waiting for a slow reader, beyond which it is dropped.
pub const BACKLOG: usize = 128;
/// For a request, a hello, or one write.
pub const PATIENCE: Duration = Duration::from_secs(5);
/// With not even an answer to a ping.
pub const SILENCE: Duration = Duration::from_secs(15);
/// With no heartbeat for this long, a bot takes the snake.
pub const STALL: Duration = Duration::from_millis(600);
/// A client whose board is older than this is not yet back.
pub const STALE_BOARD: Duration = Duration::from_millis(800);
/// How long a room lasts with nobody connected.
pub const EMPTY_ROOM: Duration = Duration::from_secs(15 * 60);
/// A second start within this is taken for a double tap.
pub const DOUBLE_TAP: Duration = Duration::from_millis(1500);
/// How long a round waits for its first press while others look on, so that one idle player cannot hold a room.
pub const FIRST_PRESS: Duration = Duration::from_secs(10);
/// With no turn for this long a person is no longer playing. Some modes never end by themselves.
pub const IDLE: Duration = Duration::from_secs(45);
/// How long the live game goes on with no viewer.
pub const UNWATCHED: Duration = Duration::from_secs(20);
