//! How late a quiet room's ticks are, beside rooms that are as costly as a host can make them.
//!
//! `cargo run --release --example neighbours -- PORT ROOMS SECONDS`
//!
//! Each costly room has seven experts in a fast arena, and starts again as soon as a round ends. They take turns
//! at the usual board, a maze of 100x100 and that maze with twists. In half of them the host lets a bot steer, so that
//! the round keeps its pace; in the rest the host is soon out, and skips. The quiet room has a person and two bots.

mod room_client;

use anyhow::{Context, Result};
use futures_util::StreamExt;
use pixel_snake::math::timings::Timings;
use room_client::{Socket, join, say};
use serde_json::{Value, json};
use std::time::{Duration, Instant};

async fn start(host: &mut Socket, choices: Value) -> Result<()> {
    say(host, json!({"type": "configure", "choices": choices})).await?;
    say(host, json!({"type": "start"})).await
}

fn big_maze() -> String {
    let mark = |x: usize, y: usize| {
        if x % 10 == 5 && y % 10 > 3 && (9..90).contains(&y) { '#' } else { '.' }
    };
    (0..100).flat_map(|y| (0..100).map(move |x| mark(x, y)).chain(['\n'])).collect()
}

async fn costly_room(port: u16, number: u16) -> Result<()> {
    let mut choices = json!({"mode": "arena", "speed": "fast", "bots": 7, "skill": "expert"});
    if !number.is_multiple_of(3) {
        choices["own_maze"] = big_maze().into();
    }
    if number % 3 == 2 {
        choices["twists"] =
            json!(["poison", "rubble", "warp", "runaway", "keys", "shed", "dark", "power-ups"]);
    }
    let (mut host, code) = join(port, "").await?;
    start(&mut host, choices).await?;
    if number.is_multiple_of(2) {
        // Somebody must look on, or the round would wait.
        let (onlooker, _) = join(port, &format!("/{code}")).await?;
        tokio::spawn(onlooker.count());
        say(&mut host, json!({"type": "presence", "here": false, "seen": 0})).await?;
    }
    loop {
        let message = host.next().await.context("dropped")??;
        let text = message.to_text()?;
        anyhow::ensure!(!text.starts_with(r#"{"type":"refused""#), "{text}");
        if text.contains(r#""verdict":{"#) {
            say(&mut host, json!({"type": "start"})).await?;
        } else if text.contains(r#""hurried":true"#) {
            say(&mut host, json!({"type": "skip"})).await?;
        }
    }
}

/// By how much each gap between two ticks, as the client sees them, is longer than it should be.
async fn quiet_room(port: u16, time: Duration) -> Result<Timings> {
    let choices = json!({"mode": "arena", "speed": "fast", "bots": 2, "skill": "normal"});
    let (mut host, _) = join(port, "").await?;
    start(&mut host, choices.clone()).await?;
    let mut lateness = Timings::default();
    let mut due = None;
    let end = Instant::now() + time;
    while Instant::now() < end {
        let message = host.next().await.context("dropped")??;
        let now = Instant::now();
        let message: Value = serde_json::from_str(message.to_text()?).unwrap_or_default();
        let scene = &message["delta"]["scene"];
        let Some((tick, interval)) = scene["tick"].as_u64().zip(scene["interval_ms"].as_u64())
        else {
            continue;
        };
        if let Some(due) = due.replace(now + Duration::from_millis(interval)) {
            lateness.record(now.saturating_duration_since(due));
        }
        if !scene["snakes"][0]["death"].is_null() || !scene["outcome"].is_null() {
            (host, _) = join(port, "").await?;
            start(&mut host, choices.clone()).await?;
            due = None;
        } else if tick % 2 == 0 {
            let way = ["right", "up", "left", "down"][(tick as usize / 2 + 3) % 4];
            say(&mut host, json!({"type": "turn", "direction": way})).await?;
        }
    }
    Ok(lateness)
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let numbers: Vec<u16> =
        std::env::args().skip(1).map(|it| it.parse::<u16>()).collect::<Result<_, _>>()?;
    let [port, rooms, seconds] = numbers[..] else {
        anyhow::bail!("usage: neighbours PORT ROOMS SECONDS")
    };
    let mut costly = tokio::task::JoinSet::new();
    for number in 0..rooms {
        costly.spawn(costly_room(port, number));
    }
    tokio::select! {
        Some(ended) = costly.join_next() => ended?,
        lateness = quiet_room(port, Duration::from_secs(seconds.into())) => {
            println!("the quiet room's lateness: {}", json!(lateness?.summary()));
            Ok(())
        }
    }
}
