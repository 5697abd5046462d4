//! A client's side of the connection to a room, with no socket and no clock. Whoever has those
//! tells it what happens, and it says what to send and when to try again.

use super::{Address, ClientMessage, ServerMessage, VERSION};
use std::time::Duration;

/// How long a server has to answer, before it is taken for gone.
pub const PATIENCE: Duration = Duration::from_secs(6);
pub const PING_EVERY: Duration = Duration::from_secs(1);
pub const NO_ANSWER: &str = "there was no answer";
/// With no message for this long, the connection has stalled: while a board moves, and otherwise.
pub const STALL_IN_PLAY: Duration = Duration::from_millis(700);
pub const STALL_AT_REST: Duration = Duration::from_millis(2000);
const RETRIES: u32 = 20;

/// What has happened on the connection to a room.
#[derive(Clone, Debug, PartialEq)]
pub enum NetEvent {
    Heard(Box<ServerMessage>),
    /// The round trip, in milliseconds.
    Ping(u32),
    Reconnecting,
    /// For good, with the reason.
    Failed(String),
}

/// One member of one room, over however many sockets that takes. Times count from any fixed start.
pub struct RoomClient {
    address: Address,
    name: String,
    /// From the welcome. It gets the same seat back.
    token: Option<String>,
    was_welcomed: bool,
    failures: u32,
    last_heard: Duration,
}

impl RoomClient {
    pub fn new(address: Address, name: String, token: Option<String>) -> Self {
        Self { address, name, token, was_welcomed: false, failures: 0, last_heard: Duration::ZERO }
    }

    /// Where to open the next socket.
    pub fn socket_url(&self) -> String {
        self.address.socket_url()
    }

    /// A socket has opened. Returns the first thing to send.
    pub fn opened(&mut self, now: Duration) -> ClientMessage {
        self.last_heard = now;
        ClientMessage::Hello {
            version: VERSION,
            name: self.name.clone(),
            token: self.token.clone(),
        }
    }

    /// To be sent every [`PING_EVERY`]. An error, here or from [`RoomClient::hear`], ends the socket.
    pub fn ping(&self, now: Duration) -> Result<ClientMessage, &'static str> {
        if now - self.last_heard >= PATIENCE {
            return Err(NO_ANSWER);
        }
        Ok(ClientMessage::Ping { number: now.as_millis() as u32 })
    }

    pub fn hear(&mut self, text: &str, now: Duration) -> Result<NetEvent, &'static str> {
        self.last_heard = now;
        let message = serde_json::from_str(text)
            .map_err(|_| "it does not speak this version of Pixel Snake")?;
        if let ServerMessage::Welcome { code, token, .. } = &message {
            self.address.room = Some(code.clone());
            self.token = Some(token.clone());
            self.was_welcomed = true;
            self.failures = 0;
        }
        Ok(match message {
            ServerMessage::Pong { number } => {
                NetEvent::Ping((now.as_millis() as u32).saturating_sub(number))
            }
            ServerMessage::Closed { reason } => NetEvent::Failed(reason),
            other => NetEvent::Heard(Box::new(other)),
        })
    }

    /// A socket has ended, or would not open. Returns how long to wait before the next, or else why
    /// there is to be none: a first connection that fails is not tried again.
    pub fn dropped(&mut self, cause: &str) -> Result<Duration, String> {
        self.failures += 1;
        if !self.was_welcomed || self.failures > RETRIES {
            let advice = match self.address.looks_like_a_code() {
                true => ". If that is a room's code, give the whole link.",
                false => "",
            };
            return Err(format!("Cannot reach {}: {cause}{advice}", self.address.server()));
        }
        Ok(Duration::from_millis(250) * self.failures.min(8))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_comes_back_to_the_same_seat_but_gives_up_on_a_server_that_it_never_reached() {
        let client = || RoomClient::new("host".parse().unwrap(), "Kim".into(), None);
        assert_eq!(client().dropped("refused"), Err("Cannot reach host:7878: refused".into()));

        let mut client = client();
        let welcome = r#"{"type": "welcome", "code": "abc", "link": "", "token": "t"}"#;
        client.hear(welcome, Duration::ZERO).unwrap();
        assert_eq!(client.ping(PATIENCE), Err(NO_ANSWER));
        assert_eq!(client.dropped(NO_ANSWER), Ok(Duration::from_millis(250)));
        assert_eq!(client.socket_url(), "ws://host:7878/ws/abc");
        let hello =
            ClientMessage::Hello { version: 1, name: "Kim".into(), token: Some("t".into()) };
        assert_eq!(client.opened(PATIENCE), hello);
        assert_eq!(std::iter::from_fn(|| client.dropped("").ok()).count(), 19);
    }
}
