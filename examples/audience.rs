//! Viewers for the live page of `snake serve` on this machine, and a tenth as many that never read.
//!
//! `cargo run --release --example audience -- PORT VIEWERS SECONDS`

use anyhow::{Context, Result};
use std::time::Duration;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::{Instant, sleep};

async fn connect(port: u16, buffer: u32) -> Result<TcpStream> {
    let socket = TcpSocket::new_v4()?;
    socket.set_recv_buffer_size(buffer)?;
    let mut stream = socket.connect(([127, 0, 0, 1], port).into()).await?;
    stream.write_all(b"GET /live/events HTTP/1.1\r\nHost: localhost\r\n\r\n").await?;
    Ok(stream)
}

/// The moves a second that one viewer was sent, and the longest wait between events.
async fn watch(stream: TcpStream, start: Instant, length: Duration) -> Result<(f64, Duration)> {
    let mut lines = BufReader::new(stream).lines();
    let mut moves = 0;
    let mut last = start;
    let mut longest = Duration::ZERO;
    while last < start + length {
        let line = lines.next_line().await?.context("dropped")?;
        if Instant::now() > start {
            // Parsing every event would make the generator the bottleneck.
            moves += line.matches("\"outputs\"").count();
            longest = longest.max(std::mem::replace(&mut last, Instant::now()).elapsed());
        }
    }
    Ok((moves as f64 / (last - start).as_secs_f64(), longest))
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let numbers: Vec<u16> =
        std::env::args().skip(1).map(|it| it.parse()).collect::<Result<_, _>>()?;
    let [port, count, seconds] = numbers[..] else {
        anyhow::bail!("usage: audience PORT VIEWERS SECONDS")
    };
    let start = Instant::now() + Duration::from_secs(10);
    let length = Duration::from_secs(seconds.into());
    let mut viewers = tokio::task::JoinSet::new();
    let mut stalled = Vec::new();
    for number in 0..count {
        viewers.spawn(watch(connect(port, 1 << 16).await?, start, length));
        if number % 10 == 0 {
            stalled.push(connect(port, 1).await?);
            sleep(Duration::from_millis(1)).await;
        }
    }
    let seen = viewers.join_all().await.into_iter().collect::<Result<Vec<_>>>()?;
    let slowest = seen.iter().map(|&(rate, _)| rate).fold(f64::MAX, f64::min);
    let longest = seen.iter().map(|&(_, wait)| wait).max().unwrap_or_default();
    println!(
        "{count} viewers and {} stalled: the slowest got {slowest:.2} moves a second, longest wait {longest:.0?}",
        stalled.len()
    );
    Ok(())
}
