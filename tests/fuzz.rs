//! Every reader, fed with seeded mutations of good input under a memory cap. It must refuse them or
//! give something that works. `CASES=200000` makes a long run.

use jiff::civil::Date;
use pixel_snake::app::{App, Device, Input, Start};
use pixel_snake::bots::Bot;
use pixel_snake::bots::neural::Network;
use pixel_snake::game::Players;
use pixel_snake::modes::custom::CustomOptions;
use pixel_snake::modes::{Level, MazeFile, Setup};
use pixel_snake::play::Replay;
use pixel_snake::protocol::client::NetEvent;
use pixel_snake::protocol::{Choices, ClientMessage, Delta, SceneMessage, ServerMessage};
use pixel_snake::render::Renderer;
use pixel_snake::rules::snake::Maze;
use pixel_snake::rules::territory::solo::Difficulty;
use pixel_snake::rules::{Rng, Speed};
use pixel_snake::store::transfer::Import;
use pixel_snake::store::{Link, Save};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::sync::Arc;
use std::time::Duration;

const TODAY: Date = Date::constant(2027, 1, 2);
const KEYS: [&str; 7] =
    ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowLeft", "Enter", "Enter", "Escape"];

fn fixture(name: &str) -> Value {
    let path = format!("{}/tests/fixtures/1/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap()
}

fn mutate_text(text: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let start = rng.below(letters.len() + 1);
    let end = letters.len().min(start + [0, 1, 1, 1, 1, 30][rng.below(6)]);
    let patch = match rng.below(6) {
        0 => letters[start..end].repeat(rng.below(20)),
        _ => rng.pick("##..abA>v<\n ;09UDLR\"[{,é\0".chars()).into_iter().collect(),
    };
    letters.splice(start..end, patch);
    letters.into_iter().collect()
}

/// Changes one value, deep inside, so that most results get past the JSON parser.
fn mutate(value: &mut Value, rng: &mut Rng) {
    let edges =
        [0, 1, 2, 5, 6, 8, 9, 100, 101, 255, 256, 65_535, 99_999_999, u32::MAX.into(), u64::MAX];
    let goes_deeper = rng.below(12) > 0;
    match value {
        Value::Array(items) if goes_deeper && !items.is_empty() => {
            match (rng.below(items.len()), rng.below(8)) {
                (place, 0) => drop(items.remove(place)),
                (place, 1) => items.push(items[place].clone()),
                (place, _) => mutate(&mut items[place], rng),
            }
        }
        Value::Object(fields) if goes_deeper && !fields.is_empty() => {
            let place = rng.below(fields.len());
            mutate(fields.values_mut().nth(place).unwrap(), rng);
        }
        Value::String(text) if goes_deeper => *text = mutate_text(text, rng),
        Value::Number(_) if goes_deeper => *value = edges[rng.below(edges.len())].into(),
        Value::Bool(flag) if goes_deeper => *flag ^= true,
        _ => {
            *value = json!([null, [], {}, -1, 1e308, "", "Ж".repeat(2000), [[0, 0]]])[rng.below(8)]
                .take()
        }
    }
}

/// Runs `case` many times, and checks that a fair share, but not all, were accepted.
fn fuzz(cost: u64, mut case: impl FnMut(&mut Rng) -> bool) {
    #[cfg(all(target_os = "linux", feature = "server"))]
    rlimit::Resource::DATA.set(512 << 20, 512 << 20).unwrap();
    let cases = std::env::var("CASES").map_or(1500, |count| count.parse().unwrap()) / cost;
    let accepted = (0..cases).filter(|&seed| case(&mut Rng::new(seed))).count() as u64;
    assert!((cases / 50..cases).contains(&accepted), "{accepted} of {cases}");
}

fn mutant<T: DeserializeOwned>(samples: &[Value], rng: &mut Rng) -> Option<T> {
    let mut value = samples[rng.below(samples.len())].clone();
    for _ in 0..=rng.below(3) {
        mutate(&mut value, rng);
    }
    let text = value.to_string();
    serde_json::from_str(&if rng.below(10) == 0 { mutate_text(&text, rng) } else { text }).ok()
}

fn use_app(mut app: App, rng: &mut Rng) {
    for _ in 0..30 {
        app.handle(Input::Press(Device::Keyboard, KEYS[rng.below(KEYS.len())].into()));
        app.advance(Duration::from_millis(900));
        let view = app.view();
        (rng.below(15) == 0).then(|| Renderer::default().draw(&view, (320, 240)).size());
    }
}

#[test]
fn saves() {
    let samples = ["save", "save-with-mazes"].map(fixture);
    fuzz(1, |rng| {
        let Some(save) = mutant::<Save>(&samples, rng) else { return false };
        assert_eq!(serde_json::from_value::<Save>(json!(save)).unwrap(), save);
        use_app(App::new(save, Start::Menu, 1, TODAY), rng);
        true
    });
}

/// Past the checksum, which would turn away nearly every one.
#[test]
fn replays() {
    let names = "classic arcade arena arena-maze duel solo custom campaign daily".split(' ');
    let samples: Vec<Value> =
        names.map(|name| fixture(&format!("{name}-1"))["replay"].take()).collect();
    fuzz(1, |rng| {
        let replay = mutant::<Replay>(&samples, rng).map(Arc::new);
        let Some(replay) = replay.filter(|replay| replay.verify().is_ok()) else { return false };
        use_app(App::new(Save::default(), Start::Replay(replay), 1, TODAY), rng);
        true
    });
}

#[test]
fn mazes() {
    let samples = [Level::Citadel, Level::Lattice].map(|level| level.maze().rows().join("\n"));
    let samples = [
        &samples[0],
        &samples[1],
        "a.....\n......\n......\n......\n......\n.....#\n",
        ".......\n.a...a.\n.......\n.......\n.......\n.......",
    ];
    fuzz(1, |rng| {
        let sample = samples[rng.below(samples.len())].to_owned();
        let Ok(maze) =
            (0..=rng.below(3)).fold(sample, |text, _| mutate_text(&text, rng)).parse::<Maze>()
        else {
            return false;
        };
        assert_eq!(maze.rows().join("\n").parse().as_ref(), Ok(&maze));
        let options = CustomOptions { wrap: rng.below(2) == 0, ..CustomOptions::default() };
        let setups = [
            (Setup::custom(options, Some(maze.clone().into())), Bot::Teacher),
            (Setup::arena(3, Speed::Fast, Some(maze.into())), Bot::Expert),
        ];
        for (setup, bot) in setups.into_iter().filter(|(setup, _)| setup.check().is_ok()) {
            setup.start_with(1, &Players::new(vec![Some(bot); setup.seats()])).unwrap().run(60);
        }
        true
    });
}

#[test]
fn maze_files_with_goals_and_twists() {
    let samples = [
        "########\n#      #\n# >    #\n#     !#\n#      #\n########\n\ngoal: exit after 2\ntwists: poison, keys",
        "+------+\n|      |\n|  a   |\n|    a |\n|      |\n+------+\ngoal: survive 30",
        "0,0,0,0,0,0\n0,1,0,0,0,0\n0,0,0,0,0,0\n0,0,0,0,0,0\n0,0,0,0,0,0\n0,0,0,0,0,0\n",
    ];
    fuzz(1, |rng| {
        let sample = samples[rng.below(samples.len())].to_owned();
        let text = (0..=rng.below(3)).fold(sample, |text, _| mutate_text(&text, rng));
        let Ok(file) = text.parse::<MazeFile>() else { return false };
        let again: MazeFile = file.text().parse().unwrap();
        assert_eq!((again.maze, again.twists, again.goal), (file.maze, file.twists, file.goal));
        true
    });
}

#[test]
fn links_and_imports() {
    let link = Link::Maze(Arc::new(Level::Citadel.maze().into())).fragment().unwrap();
    let export = include_str!("fixtures/2/export.json");
    fuzz(5, |rng| {
        if let Some(Ok(Link::Maze(file))) = Link::read(&mutate_text(&format!("#{link}"), rng)) {
            assert_eq!(file.maze, Level::Citadel.maze(), "a changed link gives no other maze");
        }
        let Ok(import) = Import::read("file", &mutate_text(export, rng)) else { return false };
        let mut save = Save::default();
        if let Some(edit) = import.edit() {
            edit.apply(&mut save);
        }
        use_app(App::new(save, Start::Menu, 1, TODAY), rng);
        true
    });
}

#[test]
fn weights() {
    let samples = [fixture("weights")];
    fuzz(25, |rng| {
        let Some(network) = mutant::<Network>(&samples, rng) else { return false };
        let players =
            Players { network: Some(network.into()), ..Players::new([Some(Bot::Neural)]) };
        let mut game = Level::Gates.setup().start_with(1, &players).unwrap();
        game.run(20);
        assert!(game.explain(0).unwrap().moves.iter().all(|it| it.score.is_finite()));
        true
    });
}

/// What a room does with those that are accepted is tested beside the room.
#[test]
fn messages_from_a_client() {
    let hello = ClientMessage::Hello { version: 1, name: "Kim".into(), token: Some("t".into()) };
    let samples = [json!(hello), json!(ClientMessage::Configure { choices: Choices::default() })];
    fuzz(1, |rng| {
        let Some(message) = mutant::<ClientMessage>(&samples, rng) else { return false };
        assert_eq!(serde_json::from_value::<ClientMessage>(json!(message)).unwrap(), message);
        true
    });
}

#[test]
fn messages_from_a_server() {
    let speed = Speed::Fast;
    let games = [
        (Setup::arena(3, speed, Some(Level::Rooms.maze())), Bot::Greedy),
        (Setup::duel(speed, None), Bot::Normal),
        (Setup::solo(speed, Difficulty::Easy), Bot::Random),
        (Setup::arcade("8".parse().unwrap()), Bot::Teacher),
    ];
    let talks = games.map(|(setup, bot)| {
        let mut game = setup.start_with(1, &Players::new(vec![Some(bot); setup.seats()])).unwrap();
        let [old, new] = [30, 31].map(|tick| (game.run(tick), game.scene()).1);
        let member = json!({"name": "Kim", "host": true, "connected": true, "seat": 0, "wins": 1});
        let round = json!({"names": vec!["Kim"; setup.seats()], "wins": vec![0; setup.seats()], "count": 2,
            "waiting_for_press": false, "news": "News", "verdict": {"headline": "Draw", "reason": "A tie."}});
        [
            json!({"type": "welcome", "code": "abc", "link": "http://host/r/abc", "token": "t"}),
            json!({"type": "room", "choices": Choices::default(), "members": [member], "you": 0, "round": round}),
            json!({"type": "snapshot", "number": 1, "scene": SceneMessage::from(&old)}),
            json!({"type": "delta", "number": 2, "delta": Delta::between(&old, &new)}),
        ]
    });
    fuzz(1, |rng| {
        let talk = &talks[rng.below(talks.len())];
        let spoilt = rng.below(4);
        let Some(mutant) = mutant::<ServerMessage>(&talk[spoilt..=spoilt], rng) else {
            return false;
        };
        let mut app =
            App::new(Save::default(), Start::Online("host".parse().unwrap(), None), 1, TODAY);
        for (place, message) in talk.iter().enumerate() {
            let message = if place == spoilt {
                mutant.clone()
            } else {
                serde_json::from_value(message.clone()).unwrap()
            };
            app.handle(Input::Net(NetEvent::Heard(message.into())));
            app.advance(Duration::from_millis(30));
        }
        Renderer::default().draw(&app.view(), (320, 240));
        use_app(app, rng);
        true
    });
}
