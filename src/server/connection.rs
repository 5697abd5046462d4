//! One socket: it checks what comes in and passes it to a room, and writes what the room sends.

use super::hub::Hub;
use super::limits;
use super::room::Order;
use super::room_list::RoomSender;
use super::visitor::{ConnectionId, encode};
use crate::protocol::{ClientMessage, MAX_NAME_LETTERS, ServerMessage, VERSION};
use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use std::net::IpAddr;
use std::sync::Arc;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

/// With a reason, the client is told it. With none, it is gone or may come back.
type Ended = Option<String>;

pub async fn serve(mut socket: WebSocket, hub: &Arc<Hub>, code: Option<String>, client: IpAddr) {
    let id: ConnectionId = rand::random();
    let ended = match greet(&mut socket, hub, code, client, id).await {
        Ok((to_room, outbox)) => {
            let ended = relay(&mut socket, &to_room, outbox, id).await.err().flatten();
            let _ = to_room.send(Order::Drop(id)).await;
            ended
        }
        Err(ended) => ended,
    };
    let goodbye = ended.map(|reason| Message::Text(encode(&ServerMessage::Closed { reason })));
    for message in goodbye.into_iter().chain([Message::Close(None)]) {
        let _ = send(&mut socket, message).await;
    }
}

async fn greet(
    socket: &mut WebSocket,
    hub: &Arc<Hub>,
    code: Option<String>,
    client: IpAddr,
    id: ConnectionId,
) -> Result<(RoomSender, mpsc::Receiver<Utf8Bytes>), Ended> {
    let first = timeout(limits::PATIENCE, socket.recv()).await.map_err(|_| None)?;
    let Some(Ok(Message::Text(text))) = first else {
        return Err(Some("The first message must be a hello.".into()));
    };
    // The version is read alone, since another version's hello may have another shape.
    if let Some(version) = serde_json::from_str::<serde_json::Value>(&text)
        .ok()
        .and_then(|hello| hello.get("version")?.as_u64())
        && version != u64::from(VERSION)
    {
        return Err(Some(format!(
            "The versions differ: the server speaks {VERSION} and your game {version}."
        )));
    }
    let Ok(ClientMessage::Hello { name, token, .. }) = serde_json::from_str(&text) else {
        return Err(Some("The first message must be a hello.".into()));
    };
    let name = tidy_name(&name)?;
    let to_room = hub.enter(code.as_deref(), client)?;
    let (outbox, inbox) = mpsc::channel(limits::BACKLOG);
    to_room
        .send(Order::Join { name, token, connection: (id, outbox) })
        .await
        .map_err(|_| String::from("That room has just closed."))?;
    Ok((to_room, inbox))
}

fn tidy_name(name: &str) -> Result<String, String> {
    let changes_direction =
        |letter: char| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match name.trim() {
        "" => Ok("Player".into()),
        name if name.chars().count() > MAX_NAME_LETTERS => {
            Err(format!("A name can have {MAX_NAME_LETTERS} letters at most."))
        }
        name if name.contains(|letter: char| letter.is_control() || changes_direction(letter)) => {
            Err("A name cannot have control characters.".into())
        }
        name => Ok(name.into()),
    }
}

async fn relay(
    socket: &mut WebSocket,
    to_room: &RoomSender,
    mut outbox: mpsc::Receiver<Utf8Bytes>,
    id: ConnectionId,
) -> Result<(), Ended> {
    let mut heard = Instant::now();
    let mut allowance = limits::MESSAGE_BURST;
    let mut heartbeat = tokio::time::interval_at(heard + limits::PATIENCE, limits::PATIENCE);
    loop {
        tokio::select! {
            // Most wakes are for a delta, and a look at the socket costs more than one at the queue.
            biased;
            text = outbox.recv() => send(socket, Message::Text(text.ok_or(None)?)).await?,
            _ = heartbeat.tick() => {
                if heard.elapsed() > limits::SILENCE {
                    return Err(None);
                }
                send(socket, Message::Ping(Default::default())).await?;
            }
            message = socket.recv() => {
                let quiet = std::mem::replace(&mut heard, Instant::now()).elapsed().as_secs_f32();
                allowance = (allowance + quiet * limits::MESSAGES_A_SECOND).min(limits::MESSAGE_BURST) - weight(&message);
                if allowance < 0.0 {
                    return Err(Some(format!("Too many messages: the limit is {} a second.", limits::MESSAGES_A_SECOND)));
                }
                match parse(message)? {
                    Some(ClientMessage::Ping { number }) => send(socket, Message::Text(encode(&ServerMessage::Pong { number }))).await?,
                    Some(message) => to_room.send(Order::Say(id, message)).await.map_err(|_| None)?,
                    None => {}
                }
            }
        }
    }
}

/// How many it counts as. A big one holds a maze, which takes time to check.
fn weight(message: &Option<Result<Message, axum::Error>>) -> f32 {
    let bytes = if let Some(Ok(Message::Text(text))) = message { text.len() } else { 0 };
    (1 + bytes / limits::USUAL_MESSAGE_BYTES) as f32
}

fn parse(message: Option<Result<Message, axum::Error>>) -> Result<Option<ClientMessage>, Ended> {
    match message.ok_or(None)? {
        Ok(Message::Text(text)) => match serde_json::from_str(&text) {
            Ok(ClientMessage::Add { name }) => {
                Ok(Some(ClientMessage::Add { name: tidy_name(&name)? }))
            }
            Ok(message) => Ok(Some(message)),
            Err(error) => Err(Some(format!("A message made no sense: {error}"))),
        },
        Ok(Message::Binary(_)) => Err(Some("Messages must be text.".into())),
        Ok(Message::Ping(_) | Message::Pong(_)) => Ok(None),
        Ok(Message::Close(_)) => Err(None),
        Err(error) => Err(Some(format!(
            "A message could not be read (the limit is {} bytes): {error}",
            limits::MESSAGE_BYTES
        ))),
    }
}

async fn send(socket: &mut WebSocket, message: Message) -> Result<(), Ended> {
    timeout(limits::PATIENCE, socket.send(message)).await.ok().and_then(Result::ok).ok_or(None)
}
