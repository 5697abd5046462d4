//! Bots that are other programs. These need `python3` and `node`.

use super::*;
use pixel_snake::bots::{Bot, Pilot};
use pixel_snake::game::{OwnBot, Players};
use pixel_snake::grid::{Direction, Size};
use pixel_snake::modes::Setup;
use pixel_snake::rules::snake::Board;
use pixel_snake::rules::{Seat, Speed};
use serde_json::json;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::process::Output;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{fs, thread};

const PYTHON: &str = concat!("cmd:python3 '", env!("CARGO_MANIFEST_DIR"), "/examples/bot.py'");
const NODE: &str = concat!("cmd:node '", env!("CARGO_MANIFEST_DIR"), "/examples/bot.mjs'");

fn sim(folder: &Path, args: &str, bots: &[&str]) -> Output {
    let mut command = snake(folder, &format!("sim {args} --json"));
    command.args(bots.iter().flat_map(|bot| ["--bot", bot])).output().unwrap()
}

fn report(folder: &Path, args: &str, bots: &[&str]) -> Value {
    let output = sim(folder, args, bots);
    assert!(output.status.success(), "{args}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[track_caller]
fn assert_forfeits(output: Output, parts: &[&str]) {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1), "{message}");
    assert!(parts.iter().all(|part| message.contains(part)), "{message}");
    assert!(!message.trim_end().contains(char::is_control), "{message:?}");
}

fn is_gone(pid_file: &Path) -> bool {
    let pid = fs::read_to_string(pid_file).unwrap();
    (0..200).any(|_| {
        thread::sleep(Duration::from_millis(10));
        let state = std::process::Command::new("ps")
            .args(["-o", "stat=", "-p", pid.trim()])
            .output()
            .unwrap();
        matches!(state.stdout.trim_ascii(), [] | [b'Z', ..])
    })
}

#[test]
fn both_starters_play_every_mode_alike_and_their_replays_need_no_bot() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let modes = [
        ("classic", None),
        ("arcade", None),
        ("rush", None),
        ("solo", None),
        ("custom --maze rooms --twist poison --twist flip --twist mirror", None),
        ("arena", Some("greedy")),
        ("duel", Some("easy")),
    ];
    for (mode, rival) in modes {
        let args = format!("{mode} --games 2 --threads 1 --max-ticks 300 --record games");
        let [python, node] = [PYTHON, NODE]
            .map(|bot| report(folder, &args, &Vec::from_iter([bot].into_iter().chain(rival))));
        assert_eq!(python["games"], node["games"], "{mode}");
        assert_eq!(python["summary"]["bots"][0]["name"], "bot.py");
        assert!(mode != "classic" || python["games"][0]["scores"][0].as_u64() > Some(8));
    }
    for file in fs::read_dir(folder.join("games")).unwrap() {
        let path = file.unwrap().path();
        assert!(!fs::read_to_string(&path).unwrap().contains("examples"));
        snake(folder, "replay --verify").arg(path).assert().success();
    }
}

#[test]
fn one_process_gets_the_lines_of_a_replay_made_whole_for_game_after_game() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let script = "import sys\nlog = open('log', 'x')\nfor line in sys.stdin:\n    log.write(line)\n    if '\"outcome\":null' in line: print(' UP\\r', flush=True)\nlog.close()";
    fs::write(folder.join("log.py"), script).unwrap();
    report(folder, "custom --maze rooms --games 2 --threads 1 --record .", &["cmd:python3 log.py"]);
    let lines =
        |text: String| text.lines().map(|line| line.parse().unwrap()).collect::<Vec<Value>>();
    let heard = lines(fs::read_to_string(folder.join("log")).unwrap());
    let told = lines(
        stdout(folder, "replay custom-1.json --jsonl")
            + &stdout(folder, "replay custom-2.json --jsonl"),
    );
    assert_eq!(heard.len(), told.len());
    for (heard, mut told_whole) in heard.iter().zip(told.clone()) {
        for field in ["mode", "size", "wrap", "maze"] {
            told_whole[field] = told[0][field].clone();
        }
        assert_eq!(heard["snakes"][0]["body"][0], told_whole["snakes"][0]["head"]);
        told_whole["snakes"][0]["body"] = heard["snakes"][0]["body"].clone();
        told_whole["you"] = 0.into();
        assert_eq!(*heard, told_whole);
    }
}

#[test]
fn a_bad_bot_ends_the_run_with_one_line_and_leaves_no_process() {
    let cases = [
        ("read line; echo up; sleep 600", "tick 1", "no answer in 5 s"),
        ("read line; exit 3", "tick 0", "exit status: 3"),
        ("read line; printf 'north\\033[2J\\n'; sleep 600", "tick 0", "not up, right"),
        ("cat /dev/zero", "tick 0", "1024 bytes"),
        // It reads nothing, so in the end its input is full.
        ("while :; do echo up; done", "tick", "no answer in 5 s"),
    ];
    thread::scope(|scope| {
        for (script, tick, cause) in cases {
            scope.spawn(move || {
                let folder = tempfile::tempdir().unwrap();
                let folder = folder.path();
                fs::write(
                    folder.join("bad.sh"),
                    format!("sleep 600 >/dev/null & echo $! >pid\n{script}"),
                )
                .unwrap();
                assert_forfeits(
                    sim(folder, "classic --wrap --size 100", &["cmd:sh bad.sh"]),
                    &["bad.sh", tick, cause],
                );
                assert!(is_gone(&folder.join("pid")), "{script}");
            });
        }
    });
    let folder = tempfile::tempdir().unwrap();
    assert_forfeits(
        sim(folder.path(), "classic", &["cmd:no-such-program; touch x"]),
        &["could not be started"],
    );
    assert!(!folder.path().join("x").exists());
}

#[test]
fn a_signal_ends_the_bot_too() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    fs::write(folder.join("bad.sh"), "echo $$ >pid; read line; kill $PPID; sleep 600").unwrap();
    assert_eq!(sim(folder, "classic", &["cmd:sh bad.sh"]).status.code(), None);
    assert!(is_gone(&folder.join("pid")));
}

/// Its address, and each request's first line and body.
fn battlesnake(answer_to_move: &'static str) -> (String, Receiver<(String, Value)>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let (heard, requests) = mpsc::channel();
    thread::spawn(move || {
        for stream in listener.incoming() {
            let mut stream = BufReader::new(stream.unwrap());
            let head: Vec<String> = stream
                .by_ref()
                .lines()
                .map(Result::unwrap)
                .take_while(|it| !it.is_empty())
                .collect();
            let length = head
                .iter()
                .find_map(|it| it.to_lowercase().strip_prefix("content-length: ")?.parse().ok());
            let body = serde_json::from_reader(stream.by_ref().take(length.unwrap_or(0)))
                .unwrap_or_default();
            let answer = if head[0].contains("/move") {
                answer_to_move
            } else {
                "200 OK\r\nconnection: close\r\n\r\n{\"apiversion\":\"1\"}"
            };
            let _ = heard.send((head[0].replace(" HTTP/1.1", ""), body));
            write!(stream.get_mut(), "HTTP/1.1 {answer}").unwrap();
        }
    });
    (url, requests)
}

#[test]
fn a_battlesnake_hears_its_own_api_with_y_upward() {
    let folder = tempfile::tempdir().unwrap();
    let (url, requests) =
        battlesnake("200 OK\r\nconnection: close\r\n\r\n{\"move\":\"up\",\"shout\":\"hi\"}");
    report(folder.path(), "classic --size 8x6", &[&url]);
    let (paths, states): (Vec<String>, Vec<Value>) = requests.try_iter().unzip();
    assert_eq!(
        paths.join(", "),
        "GET /, POST /start, POST /move, POST /move, POST /move, POST /move, POST /end"
    );
    assert_eq!(
        states[1]["you"]["body"],
        json!([{"x": 4, "y": 2}, {"x": 3, "y": 2}, {"x": 2, "y": 2}])
    );
    assert_eq!(
        (&states[3]["turn"], &states[3]["you"]["head"]),
        (&json!(1), &json!({"x": 4, "y": 3}))
    );
    assert_eq!(states[3]["board"]["snakes"], json!([states[3]["you"]]));
    assert_eq!(
        (&states[6]["game"]["id"], &states[6]["board"]["snakes"]),
        (&states[1]["game"]["id"], &json!([]))
    );
}

#[test]
fn a_battlesnakes_bad_answer_is_named_and_a_redirect_is_not_followed() {
    let folder = tempfile::tempdir().unwrap();
    for (answer, cause) in [
        ("500 Oops\r\nconnection: close\r\n\r\n", "status 500"),
        ("307 There\r\nlocation: /start\r\nconnection: close\r\n\r\n", "status 307"),
        ("200 OK\r\nconnection: close\r\n\r\nup", "not JSON"),
        ("200 OK\r\nconnection: close\r\n\r\n{\"move\":\"north\"}", "\"north\""),
    ] {
        assert_forfeits(
            sim(folder.path(), "classic", &[&battlesnake(answer).0]),
            &["127.0.0.1:", "tick 0", cause],
        );
    }
}

#[test]
fn a_round_robin_rates_bots_that_meet_and_bots_that_play_alone() {
    let folder = tempfile::tempdir().unwrap();
    for (mode, best) in [("classic --size 8", "perfect"), ("arena", "expert")] {
        let report = report(
            folder.path(),
            &format!("{mode} --round-robin --games 10 --max-ticks 900"),
            &[PYTHON, best, "random"],
        );
        let [middle, top, bottom] =
            [0, 1, 2].map(|bot| report["bots"][bot]["rating"].as_f64().unwrap());
        assert!(top > middle && middle > bottom, "{report}");
        assert_eq!(report["pairings"][2], json!({ "bots": [1, 2], "wins": [10, 0], "draws": 0 }));
    }
}

#[test]
fn a_rust_pilot_takes_a_seat_in_the_modes_that_have_its_board() {
    struct Climber;
    impl Pilot<Board> for Climber {
        fn steer(&mut self, _: &Board, _: Seat) -> Direction {
            Direction::Up
        }
    }
    let mut players = Players::new([Some(Bot::Random)]);
    players.own.insert(0, OwnBot::new("perfect", || Climber));
    assert_eq!(players.names(), ["own-perfect"]);
    let mut game = Setup::classic(Size::new(20, 20), false).start_with(1, &players).unwrap();
    game.run(100);
    assert_eq!(game.tick(), 11);
    players.seats.push(Some(Bot::Easy));
    assert!(Setup::duel(Speed::Normal, None).start_with(1, &players).is_err());
}
