//! A load generator for `snake serve` on this machine: rooms of eight in fast arenas, without end.
//!
//! `cargo run --release --example load -- PORT ROOMS SECONDS`
//!
//! Each room breaks up after 20 to 60 seconds and its players open a new one. They steer round in
//! squares, so that all eight stay alive and every tick is as costly as it can be.

mod room_client;

use anyhow::{Context, Result};
use futures_util::StreamExt;
use room_client::{Socket, join, say};
use serde_json::json;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};

static DELTAS: AtomicU64 = AtomicU64::new(0);
static FAULTS: AtomicU64 = AtomicU64::new(0);

async fn play(mut socket: Socket, is_host: bool) -> Result<()> {
    let mut ticks = 0_usize;
    loop {
        let message = socket.next().await.context("dropped")??;
        // Parsing every delta would make the generator the bottleneck.
        let text = message.to_text().unwrap_or_default();
        if text.starts_with(r#"{"type":"delta""#) {
            DELTAS.fetch_add(1, Relaxed);
            ticks += 1;
            if ticks.is_multiple_of(2) {
                say(&mut socket, json!({"type": "turn", "direction": (["right", "up", "left", "down"][ticks / 2 % 4])})).await?;
            }
        } else if is_host && text.contains(r#""verdict":{"#) {
            say(&mut socket, json!({"type": "start"})).await?;
        }
    }
}

async fn one_room(port: u16) -> Result<()> {
    let (mut host, code) = join(port, "").await?;
    let mut players = tokio::task::JoinSet::new();
    for _ in 1..8 {
        players.spawn(play(join(port, &format!("/{code}")).await?.0, false));
    }
    say(&mut host, json!({"type": "configure", "choices": {"mode": "arena", "speed": "fast", "bots": 0, "skill": "easy"}})).await?;
    say(&mut host, json!({"type": "start"})).await?;
    players.spawn(play(host, true));
    match timeout(Duration::from_secs(rand::random_range(20..60)), players.join_next()).await {
        Ok(ended) => ended.context("no players")??,
        Err(_) => Ok(()),
    }
}

async fn health(port: u16) -> Result<String> {
    let mut stream = TcpStream::connect(("127.0.0.1", port)).await?;
    let mut reply = String::new();
    stream.write_all(b"GET /health HTTP/1.0\r\n\r\n").await?;
    stream.read_to_string(&mut reply).await?;
    Ok(reply.lines().last().unwrap_or_default().into())
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let numbers: Vec<u16> =
        std::env::args().skip(1).map(|it| it.parse()).collect::<Result<_, _>>()?;
    let [port, rooms, seconds] = numbers[..] else {
        anyhow::bail!("usage: load PORT ROOMS SECONDS")
    };
    for _ in 0..rooms {
        tokio::spawn(async move {
            sleep(Duration::from_millis(rand::random_range(0..5000))).await;
            loop {
                if one_room(port).await.is_err() {
                    FAULTS.fetch_add(1, Relaxed);
                    sleep(Duration::from_secs(1)).await;
                }
            }
        });
    }
    for period in 1..=seconds / 20 {
        sleep(Duration::from_secs(20)).await;
        println!(
            "{} s: {} deltas a second, {} faults, {}",
            20 * period,
            DELTAS.swap(0, Relaxed) / 20,
            FAULTS.load(Relaxed),
            health(port).await?
        );
    }
    Ok(())
}
