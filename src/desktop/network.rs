//! Online play, on threads of its own, so that the window never waits for the network.

use crate::app::{Destination, Input, NetEvent};
use crate::protocol::{Address, ClientMessage, DEFAULT_PORT, ServerMessage, VERSION};
use crate::server::{Config, Server};
use futures_util::{SinkExt, StreamExt};
use std::time::{Duration, Instant};
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use winit::event_loop::EventLoopProxy;

const PATIENCE: Duration = Duration::from_secs(6);
const PING_EVERY: Duration = Duration::from_secs(1);
const RETRIES: u32 = 20;
/// Several times the largest snapshot.
const MESSAGE_BYTES: usize = 1 << 18;

/// Dropping it hangs up, and stops a server that was hosted for it.
pub struct Line(UnboundedSender<ClientMessage>);

impl Line {
    pub fn open(destination: Destination, name: String, proxy: EventLoopProxy<Input>) -> Self {
        let (outbox, mut inbox) = mpsc::unbounded_channel();
        let alive = outbox.downgrade();
        std::thread::spawn(move || {
            let tell = |event| {
                // A line that was hung up must not speak to the next one's screen.
                if alive.strong_count() > 0 {
                    let _ = proxy.send_event(Input::Net(event));
                }
            };
            let runtime =
                tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
            let ended = runtime
                .map_err(|error| error.to_string())
                .and_then(|it| it.block_on(run(destination, &name, &mut inbox, &tell)));
            ended.err().into_iter().for_each(|reason| tell(NetEvent::Failed(reason)));
        });
        Self(outbox)
    }

    pub fn send(&self, message: ClientMessage) {
        let _ = self.0.send(message);
    }
}

async fn run(
    destination: Destination,
    name: &str,
    inbox: &mut UnboundedReceiver<ClientMessage>,
    tell: &impl Fn(NetEvent),
) -> Result<(), String> {
    match destination {
        Destination::Remote(address) => stay_connected(address, name, inbox, tell).await,
        Destination::Host => {
            let bind = |port| Server::bind(([0, 0, 0, 0], port).into(), Config::default());
            let cannot_host = |error: std::io::Error| format!("Cannot host here: {error}");
            let server = bind(DEFAULT_PORT).or_else(|_| bind(0)).map_err(cannot_host)?;
            let address =
                format!("127.0.0.1:{}", server.local_address().map_err(cannot_host)?.port())
                    .parse()?;
            let mut ended = Ok(());
            server
                .run(async { ended = stay_connected(address, name, inbox, tell).await })
                .await
                .map_err(cannot_host)?;
            ended
        }
    }
}

/// A first connection that fails is reported. One that drops is tried again, for the same seat.
async fn stay_connected(
    address: Address,
    name: &str,
    inbox: &mut UnboundedReceiver<ClientMessage>,
    tell: &impl Fn(NetEvent),
) -> Result<(), String> {
    let mut client = Client { address, name, token: None, failures: 0 };
    loop {
        let Err(cause) = client.converse(inbox, tell).await else { return Ok(()) };
        client.failures += 1;
        if client.token.is_none() || client.failures > RETRIES || inbox.is_closed() {
            return Err(format!(
                "Cannot reach {}: {}",
                client.address.server(),
                cause.root_cause()
            ));
        }
        tell(NetEvent::Reconnecting);
        tokio::time::sleep(Duration::from_millis(250) * client.failures.min(8)).await;
        // Turns pressed meanwhile were meant for a board that has moved on.
        while inbox.try_recv().is_ok() {}
    }
}

struct Client<'a> {
    address: Address,
    name: &'a str,
    token: Option<String>,
    failures: u32,
}

impl Client<'_> {
    async fn converse(
        &mut self,
        inbox: &mut UnboundedReceiver<ClientMessage>,
        tell: &impl Fn(NetEvent),
    ) -> anyhow::Result<()> {
        let config = WebSocketConfig::default()
            .max_message_size(Some(MESSAGE_BYTES))
            .max_frame_size(Some(MESSAGE_BYTES));
        let no_answer = || anyhow::anyhow!("there was no answer");
        let (mut socket, _) = timeout(
            PATIENCE,
            connect_async_with_config(self.address.socket_url(), Some(config), true),
        )
        .await
        .map_err(|_| no_answer())??;
        let (start, mut heard, mut pings) =
            (Instant::now(), Instant::now(), tokio::time::interval(PING_EVERY));
        let clock = || start.elapsed().as_millis() as u32;
        let mut outgoing = Some(ClientMessage::Hello {
            version: VERSION,
            name: self.name.into(),
            token: self.token.clone(),
        });
        loop {
            if let Some(message) = outgoing.take() {
                timeout(PATIENCE, socket.send(Message::text(serde_json::to_string(&message)?)))
                    .await
                    .map_err(|_| no_answer())??;
            }
            tokio::select! {
                message = inbox.recv() => match message {
                    Some(message) => outgoing = Some(message),
                    None => {
                        let _ = socket.close(None).await;
                        return Ok(());
                    }
                },
                _ = pings.tick() => outgoing = Some((heard.elapsed() < PATIENCE).then(|| ClientMessage::Ping { number: clock() }).ok_or_else(no_answer)?),
                frame = socket.next() => {
                    heard = Instant::now();
                    let Message::Text(text) = frame.ok_or_else(|| anyhow::anyhow!("it hung up"))?? else { continue };
                    match serde_json::from_str(&text).map_err(|_| anyhow::anyhow!("it does not speak this version of Pixel Snake"))? {
                        ServerMessage::Pong { number } => tell(NetEvent::Ping(clock().saturating_sub(number))),
                        ServerMessage::Closed { reason } => {
                            tell(NetEvent::Failed(reason));
                            return Ok(());
                        }
                        message => {
                            if let ServerMessage::Welcome { code, token, .. } = &message {
                                (self.address.room, self.token, self.failures) = (Some(code.clone()), Some(token.clone()), 0);
                            }
                            tell(NetEvent::Heard(Box::new(message)));
                        }
                    }
                }
            }
        }
    }
}
