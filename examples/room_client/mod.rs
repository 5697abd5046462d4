//! Joining a room on this machine, for the load generators.

use anyhow::{Context, Result};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn say(socket: &mut Socket, message: Value) -> Result<()> {
    Ok(socket.send(Message::text(message.to_string())).await?)
}

/// Returns the socket and its room's code.
pub async fn join(port: u16, path: &str) -> Result<(Socket, String)> {
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let (mut socket, _) =
        connect_async_with_config(format!("ws://127.0.0.1:{port}/ws{path}"), Some(config), true)
            .await?;
    say(&mut socket, json!({"type": "hello", "version": 1, "name": "Load"})).await?;
    let welcome: Value =
        serde_json::from_str(socket.next().await.context("no welcome")??.to_text()?)?;
    Ok((socket, welcome["code"].as_str().context("refused")?.into()))
}
