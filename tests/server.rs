//! The server over real sockets on this machine.
#![cfg(feature = "server")]

use pixel_snake::rules::Rng;
use pixel_snake::server::{Config, Server};
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

fn serve() -> SocketAddr {
    serve_with(Config { shard: Some('q'), ..Config::default() })
}

fn serve_with(config: Config) -> SocketAddr {
    let server = Server::bind(([127, 0, 0, 1], 0).into(), config).unwrap();
    let address = server.local_address().unwrap();
    thread::spawn(|| {
        tokio::runtime::Runtime::new().unwrap().block_on(server.run(std::future::pending()))
    });
    address
}

struct Client(WebSocket<TcpStream>);

impl Client {
    fn connect(address: SocketAddr) -> Self {
        let stream = TcpStream::connect(address).unwrap();
        stream
            .set_nodelay(true)
            .and(stream.set_read_timeout(Some(Duration::from_secs(20))))
            .unwrap();
        Self(tungstenite::client(format!("ws://{address}/ws"), stream).unwrap().0)
    }

    fn host(address: SocketAddr, mode: &str, speed: &str) -> Self {
        let mut client = Self::connect(address);
        client.say(json!({"type": "hello", "version": 1, "name": "Kim"}));
        assert!(
            client.next("welcome")["code"]
                .as_str()
                .is_some_and(|code| code.starts_with('q') && code.len() == 9)
        );
        client.say(json!({"type": "configure", "choices": {"mode": mode, "speed": speed, "bots": 0, "skill": "easy"}}));
        client.say(json!({"type": "start"}));
        client
    }

    fn say(&mut self, message: Value) {
        let _ = self.0.send(Message::text(message.to_string()));
    }

    fn next(&mut self, kind: &str) -> Value {
        loop {
            let message = self.0.read().unwrap();
            match message.to_text().ok().and_then(|text| serde_json::from_str::<Value>(text).ok()) {
                Some(message) if message["type"] == kind => return message,
                _ => {}
            }
        }
    }
}

#[test]
fn each_limit_gets_a_quick_refusal_that_names_it() {
    let address = serve();
    let hello = |name: &str| json!({"type": "hello", "version": 1, "name": name});
    for (messages, cause) in [
        (vec![json!({"type": "hello", "version": 2, "nick": 1})], "versions differ"),
        (vec![json!({"type": "start"})], "must be a hello"),
        (vec![hello("seventeen letters")], "16 letters"),
        (vec![hello("\u{1b}[2J")], "control characters"),
        (vec![hello("Kim"), json!({"type": "turn", "direction": "sideways"})], "made no sense"),
        (vec![hello("Kim"), json!("x".repeat(33_000))], "32768 bytes"),
        (
            [vec![hello("Kim")], vec![json!({"type": "turn", "direction": "up"}); 200]].concat(),
            "40 a second",
        ),
    ] {
        let mut client = Client::connect(address);
        for message in messages {
            client.say(message);
        }
        let reason = client.next("closed")["reason"].to_string();
        assert!(reason.contains(cause), "{reason}");
    }
}

#[test]
fn a_hosts_bare_address_leads_to_their_room() {
    let address = serve_with(Config { has_one_room: true, ..Config::default() });
    let [first, second] = [(); 2].map(|()| {
        let mut client = Client::connect(address);
        client.say(json!({"type": "hello", "version": 1, "name": "Kim"}));
        (client.next("welcome")["code"].take(), client)
    });
    assert_eq!(first.0, second.0);
    let invitation = |host: &str| {
        let mut stream = TcpStream::connect(address).unwrap();
        write!(stream, "GET /ws HTTP/1.0\r\nHost: {host}\r\n\r\n").unwrap();
        std::io::read_to_string(stream).unwrap()
    };
    assert!(invitation("127.0.0.1").ends_with(r#""names":["Kim","Kim 2"]}"#));
    assert!(invitation("other.example").ends_with("null"));
}

#[test]
fn another_sites_page_cannot_open_a_socket() {
    let address = serve();
    let mut request = format!("ws://{address}/ws").into_client_request().unwrap();
    request.headers_mut().insert("origin", "https://other.example".parse().unwrap());
    let refusal = tungstenite::client(request, TcpStream::connect(address).unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("403"), "{refusal}");
}

#[test]
fn random_messages_disturb_no_other_room_and_no_room_is_lost() {
    const STRANGERS: usize = 150;
    let address = serve();
    let mut rng = Rng::new(6);
    let mut bystander = Client::host(address, "solo", "fast");
    for _ in 0..STRANGERS {
        let modes = ["classic", "arcade", "arena", "duel", "solo"];
        let mut stranger = Client::host(address, modes[rng.below(5)], "fast");
        for _ in 0..30 {
            let choices = json!({"mode": modes[rng.below(5)], "speed": "slow", "bots": rng.below(12), "skill": "expert"});
            let valid = [
                json!({"type": "turn", "direction": "up", "seat": 1}),
                json!({"type": "start"}),
                json!({"type": "configure", "choices": choices}),
                json!({"type": "presence", "here": rng.below(2) == 0, "seen": rng.below(9)}),
                json!({"type": "add", "name": "Ada"}),
                json!({"type": "leave", "person": rng.below(9)}),
                json!({"type": (["end", "skip"][rng.below(2)])}),
            ];
            let mut bytes = valid[rng.below(valid.len())].to_string().into_bytes();
            if rng.below(12) == 0 {
                let place = rng.below(bytes.len());
                bytes[place] = rng.below(256) as u8;
            }
            let _ = match rng.below(60) {
                0 => stranger.0.get_mut().write_all(&bytes).map_err(Into::into),
                _ => stranger.0.send(
                    String::from_utf8(bytes)
                        .map_or_else(|bad| Message::binary(bad.into_bytes()), Message::text),
                ),
            };
        }
    }
    for number in 1..=5 {
        let message = bystander.next("delta");
        assert_eq!(
            (&message["number"], &message["delta"]["scene"]["snakes"][0]["body"]),
            (&json!(number), &json!([[9 + number, 19]]))
        );
    }
    let mut health = String::new();
    let mut stream = TcpStream::connect(address).unwrap();
    stream
        .write_all(b"GET /health HTTP/1.0\r\n\r\n")
        .and_then(|()| stream.read_to_string(&mut health))
        .unwrap();
    assert!(health.contains("\"failed_rooms\":0"), "{health}");
}

/// Passes bytes on in order, each lot 100 ms late, give or take 40.
fn delay(mut from: TcpStream, mut to: TcpStream, seed: u64) {
    let (post, pending) = mpsc::channel::<(Instant, Vec<u8>)>();
    thread::spawn(move || {
        let mut rng = Rng::new(seed);
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            let _ = post.send((
                Instant::now() + Duration::from_millis(60 + rng.below(81) as u64),
                buffer[..count].to_vec(),
            ));
        }
    });
    thread::spawn(move || {
        pending.iter().try_for_each(|(due, bytes)| {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            to.write_all(&bytes)
        })
    });
}

#[test]
fn quick_double_turns_arrive_in_order_through_delay_and_jitter() {
    let server = serve();
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = proxy.local_addr().unwrap();
    thread::spawn(move || {
        let near = proxy.accept().unwrap().0;
        let far = TcpStream::connect(server).unwrap();
        near.set_nodelay(true).and(far.set_nodelay(true)).unwrap();
        delay(near.try_clone().unwrap(), far.try_clone().unwrap(), 1);
        delay(far, near, 2);
    });
    // A staircase on a board that wraps, so that nothing can be hit.
    let mut client = Client::host(address, "arcade", "fast");
    for _ in 0..12 {
        for direction in ["down", "right"] {
            client.say(json!({"type": "turn", "direction": direction}));
            thread::sleep(Duration::from_millis(2));
        }
        let moves = std::iter::repeat_with(|| {
            client.next("delta")["delta"]["scene"]["snakes"][0]["moved"].clone()
        });
        // Jitter may part the two presses by a tick, but may not lose or swap them.
        let mut turns = moves.take(12).skip_while(|moved| moved == "right");
        assert_eq!(
            [turns.next(), turns.find(|moved| moved != "down")],
            [Some(json!("down")), Some(json!("right"))]
        );
    }
}
