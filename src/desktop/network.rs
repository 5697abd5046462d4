//! Online play, on threads of its own, so that the window never waits for the network.

use super::nearby::Discovery;
use crate::app::{Destination, Input};
use crate::protocol::client::{NO_ANSWER, NetEvent, PATIENCE, PING_EVERY, RoomClient};
use crate::protocol::{Address, ClientMessage, DEFAULT_PORT};
use crate::server::{Config, Server};
use anyhow::{Context, anyhow};
use futures_util::{SinkExt, StreamExt};
use std::time::Instant;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tokio::time::timeout;
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use winit::event_loop::EventLoopProxy;

/// Several times the largest snapshot.
const MESSAGE_BYTES: usize = 1 << 18;

/// Dropping it hangs up, and stops a server that was hosted for it.
pub struct RoomConnection {
    outbox: UnboundedSender<ClientMessage>,
    _announcement: Option<Discovery>,
}

impl RoomConnection {
    pub fn open(
        destination: Destination,
        name: String,
        token: Option<String>,
        proxy: EventLoopProxy<Input>,
    ) -> Self {
        let target = match destination {
            Destination::Remote(address) => Ok((address, None)),
            Destination::Host => host().map_err(|error| format!("Cannot host here: {error}")),
        };
        let server = target.as_ref().ok().and_then(|(_, server)| server.as_ref());
        let announcement =
            server.and_then(|it| Discovery::announce(&name, it.address_for_others()).ok());
        let (outbox, mut inbox) = mpsc::unbounded_channel();
        let alive = outbox.downgrade();
        std::thread::spawn(move || {
            let tell = |event| {
                // A connection that was hung up must not speak to the next one's screen.
                if alive.strong_count() > 0 {
                    let _ = proxy.send_event(Input::Net(event));
                }
            };
            let runtime =
                tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build();
            let ended = runtime.map_err(|error| error.to_string()).and_then(|runtime| {
                let (address, server) = target?;
                let client = RoomClient::new(address, name, token);
                runtime.block_on(run(client, server, &mut inbox, &tell))
            });
            if let Err(reason) = ended {
                tell(NetEvent::Failed(reason));
            }
        });
        Self { outbox, _announcement: announcement }
    }

    pub fn send(&self, message: ClientMessage) {
        let _ = self.outbox.send(message);
    }
}

/// A server that is open to the network, and its address from this machine.
fn host() -> anyhow::Result<(Address, Option<Server>)> {
    let config = || Config { has_one_room: true, ..Config::default() };
    let bind = |port| Server::bind(([0, 0, 0, 0], port).into(), config());
    let server = bind(DEFAULT_PORT).or_else(|_| bind(0))?;
    let address = format!("127.0.0.1:{}", server.local_address()?.port());
    Ok((address.parse().map_err(anyhow::Error::msg)?, Some(server)))
}

async fn run(
    client: RoomClient,
    server: Option<Server>,
    inbox: &mut UnboundedReceiver<ClientMessage>,
    tell: &impl Fn(NetEvent),
) -> Result<(), String> {
    let Some(server) = server else { return stay_connected(client, inbox, tell).await };
    let mut ended = Ok(());
    let served = server.run(async { ended = stay_connected(client, inbox, tell).await }).await;
    served.map_err(|error| format!("Cannot host here: {error}")).and(ended)
}

async fn stay_connected(
    mut client: RoomClient,
    inbox: &mut UnboundedReceiver<ClientMessage>,
    tell: &impl Fn(NetEvent),
) -> Result<(), String> {
    while let Err(cause) = converse(&mut client, inbox, tell).await
        && !inbox.is_closed()
    {
        let wait = client.dropped(&cause.root_cause().to_string())?;
        tell(NetEvent::Reconnecting);
        tokio::time::sleep(wait).await;
        // Turns pressed meanwhile were meant for a board that has moved on.
        while inbox.try_recv().is_ok() {}
    }
    Ok(())
}

/// Over one socket, until either side ends it on purpose, or it fails.
async fn converse(
    client: &mut RoomClient,
    inbox: &mut UnboundedReceiver<ClientMessage>,
    tell: &impl Fn(NetEvent),
) -> anyhow::Result<()> {
    let limit = Some(MESSAGE_BYTES);
    let config = WebSocketConfig::default().max_message_size(limit).max_frame_size(limit);
    let connecting = connect_async_with_config(client.socket_url(), Some(config), true);
    let (mut socket, _) = timeout(PATIENCE, connecting).await.map_err(|_| anyhow!(NO_ANSWER))??;

    let start = Instant::now();
    let mut pings = tokio::time::interval(PING_EVERY);
    let mut outgoing = Some(client.opened(start.elapsed()));
    loop {
        if let Some(message) = outgoing.take() {
            let sending = socket.send(Message::text(serde_json::to_string(&message)?));
            timeout(PATIENCE, sending).await.map_err(|_| anyhow!(NO_ANSWER))??;
        }
        tokio::select! {
            message = inbox.recv() => {
                if message.is_none() {
                    let _ = socket.close(None).await;
                    return Ok(());
                }
                outgoing = message;
            }
            _ = pings.tick() => {
                outgoing = Some(client.ping(start.elapsed()).map_err(anyhow::Error::msg)?);
            }
            frame = socket.next() => {
                let Message::Text(text) = frame.context("it hung up")?? else { continue };
                let event = client.hear(&text, start.elapsed()).map_err(anyhow::Error::msg)?;
                let is_final = matches!(event, NetEvent::Failed(_));
                tell(event);
                if is_final {
                    return Ok(());
                }
            }
        }
    }
}
