//! A room, with the server's part played by the test.

use super::*;
use crate::game::Game;
use crate::protocol::{Choices, ClientMessage, Delta, SceneMessage};
use crate::render::view::Tone;
use serde_json::{Value, json};

impl App {
    fn hear(&mut self, message: Value) {
        self.handle(Input::Net(NetEvent::Heard(serde_json::from_value(message).unwrap())));
    }

    fn hear_room(&mut self, choices: &Choices, round: Value) {
        let you = json!({"name": "Kim", "host": true, "connected": true, "seat": 0, "wins": 0});
        self.hear(
            json!({"type": "room", "choices": choices, "members": [you], "you": 0, "round": round}),
        );
    }
}

fn in_a_room() -> App {
    let mut app = open(Start::Online("host".parse().unwrap(), None));
    app.hear_room(&Choices::default(), Value::Null);
    app
}

#[test]
fn two_quick_changes_by_the_host_both_stand() {
    let mut app = in_a_room();
    app.choose("Bots");
    app.choose("Bots");
    app.hear_room(&Choices::default().with("bots", 3.into()), Value::Null);
    app.choose("Speed");
    let last = app.take_requests().into_iter().rev().find_map(|request| match request {
        Request::Send(ClientMessage::Configure { choices }) => Some(json!(choices)),
        _ => None,
    });
    let last = last.unwrap();
    assert_eq!(json!([last["bots"], last["speed"]]), json!([4, "fast"]));
}

#[test]
fn a_round_online_has_rumble_and_the_danger_sound_and_a_loss_is_not_in_gold() {
    let players = Players::new([Some(Bot::Random), Some(Bot::Normal)]);
    let mut game: Game =
        Setup::duel(Speed::Fast, None).start_with(DANGEROUS_SEED, &players).unwrap();
    let round = |verdict| {
        json!({"mode": "duel", "names": ["Kim", "Normal"], "wins": [0, 0], "count": null,
            "waiting_for_press": false, "news": null, "verdict": verdict})
    };
    let mut app = in_a_room();
    app.hear(json!({"type": "snapshot", "number": 0, "scene": SceneMessage::from(&game.scene())}));
    app.hear_room(&Choices::default(), round(Value::Null));
    app.buttons("DPadUp");
    while game.outcome().is_none() {
        let old = game.scene();
        game.run(game.tick() + 1);
        app.hear(json!({"type": "delta", "number": game.tick(), "delta": Delta::between(&old, &game.scene())}));
    }
    app.hear_room(&Choices::default(), round(json!({"headline": "Normal wins", "reason": ""})));

    assert_eq!(app.dialog().unwrap().tone, Tone::Danger);
    let requests = app.take_requests();
    assert!(requests.iter().any(|it| matches!(it, Request::Sound(Sound::Danger, _))));
    assert!(requests.iter().any(|it| matches!(it, Request::Rumble(3, Rumble::Crash))));
}

/// On it, the first seat is threatened and then loses.
const DANGEROUS_SEED: u64 = 2;

impl App {
    fn sent(&mut self) -> Vec<Value> {
        let sent = |request| if let Request::Send(it) = request { Some(json!(it)) } else { None };
        self.take_requests().into_iter().filter_map(sent).collect()
    }
}

/// In an arena that has begun, with Kim and a companion at this machine or else a guest.
fn in_a_round(app: &mut App, companions: usize) {
    let scene = Setup::arena(2, Speed::Fast, None).start(1).scene();
    let member = |name, seat| json!({"name": name, "host": seat == 0, "connected": true, "seat": seat, "wins": 0});
    let round = json!({"names": ["Kim", "Ada"], "wins": [0, 0], "waiting_for_press": false, "moving": true});
    app.hear(json!({"type": "snapshot", "number": 0, "scene": SceneMessage::from(&scene)}));
    app.hear(
        json!({"type": "room", "choices": Choices::default(), "you": 0, "companions": companions,
        "members": [member("Kim", 0), member("Ada", 1)], "round": round}),
    );
    app.take_requests();
}

#[test]
fn a_pad_joins_beside_the_keys_and_each_press_shows_at_once_with_no_move() {
    let mut app = in_a_room();
    app.choose("Add a player here");
    app.buttons("South");
    assert!(app.sent().contains(&json!({"type": "add", "name": "Player"})));
    in_a_round(&mut app, 1);
    let before = app.game_view().board.scene;
    app.keys("KeyA");
    app.buttons("DPadRight");
    let turn = |way, person| json!({"type": "turn", "direction": way, "person": person});
    assert_eq!(app.sent(), [turn("left", 0), turn("right", 1)]);
    let view = app.game_view();
    assert_eq!(
        (view.intents, view.board.scene),
        (vec![(0, Direction::Left), (1, Direction::Right)], before)
    );
}

#[test]
fn a_quiet_connection_is_said_to_be_so_and_sends_no_turns() {
    let mut app = in_a_room();
    in_a_round(&mut app, 0);
    for _ in 0..4 {
        app.advance(Duration::from_millis(200));
    }
    app.keys("ArrowLeft");
    let here: Vec<Value> = app.sent().iter().map(|message| message["here"].clone()).collect();
    assert_eq!(here, [true, true, true, false]);
    assert_eq!(app.game_view().message.unwrap().0, "No signal. A bot is steering for you.");
}
