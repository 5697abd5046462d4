//! Rooms, on a clock that the test holds.

use super::limits;
use super::room::{ConnectionId, Order, Room};
use crate::grid::Direction::{self, Left, Right};
use crate::modes::Mode;
use crate::protocol::{Choices, ClientMessage, RoomState, ServerMessage};
use crate::rules::Outcome;
use crate::scene::Scene;
use axum::extract::ws::Utf8Bytes;
use std::time::Duration;
use tokio::sync::mpsc;

struct Guest {
    id: ConnectionId,
    inbox: mpsc::Receiver<Utf8Bytes>,
    token: String,
    state: Option<RoomState>,
    scene: Option<(u32, Scene)>,
    complaints: Vec<String>,
}

impl Guest {
    fn join(room: &mut Room, token: Option<&str>) -> Self {
        let id = rand::random();
        let (outbox, inbox) = mpsc::channel(limits::BACKLOG);
        room.obey(Order::Join { id, name: "Kim".into(), token: token.map(String::from), outbox });
        let mut guest = Self {
            id,
            inbox,
            token: String::new(),
            state: None,
            scene: None,
            complaints: Vec::new(),
        };
        guest.read();
        guest
    }

    fn read(&mut self) -> &mut Self {
        while let Ok(text) = self.inbox.try_recv() {
            match serde_json::from_str(&text).unwrap() {
                ServerMessage::Welcome { token, .. } => self.token = token,
                ServerMessage::Room(state) => self.state = Some(state),
                ServerMessage::Snapshot { number, scene } => {
                    self.scene = Some((number, scene.into_scene().unwrap()))
                }
                ServerMessage::Delta { number, delta } => {
                    let (last, scene) = self.scene.take().unwrap();
                    assert_eq!(number, last + 1);
                    self.scene = Some((number, delta.apply(&scene).unwrap()));
                }
                ServerMessage::Refused { reason } | ServerMessage::Closed { reason } => {
                    self.complaints.push(reason)
                }
                ServerMessage::Pong { .. } => {}
            }
        }
        self
    }

    fn say(&mut self, room: &mut Room, message: ClientMessage) {
        room.obey(Order::Say(self.id, message));
    }

    fn start(&mut self, room: &mut Room, mode: Mode) {
        self.say(
            room,
            ClientMessage::Configure {
                choices: Choices::default().with("bots", 0.into()).with_mode(mode),
            },
        );
        self.say(room, ClientMessage::Start);
    }

    fn me(&mut self) -> crate::protocol::MemberState {
        let state = self.read().state.as_ref().unwrap();
        state.members[state.you].clone()
    }

    fn scene(&mut self) -> &Scene {
        &self.read().scene.as_ref().unwrap().1
    }

    fn headings(&mut self) -> Vec<Direction> {
        self.scene().snakes.iter().map(|figure| figure.heading).collect()
    }

    /// Runs the room until this guest sees the tick, or the end.
    fn wait_for(&mut self, room: &mut Room, tick: u32) {
        while self.scene().tick < tick && self.scene().outcome.is_none() {
            room.advance(room.idle_for().unwrap());
        }
    }
}

fn room() -> Room {
    Room::new("code".into(), "link".into())
}

#[test]
fn each_steers_only_its_own_snake_and_only_the_host_runs_the_room() {
    let mut room = room();
    let [mut host, mut guest] = [(); 2].map(|()| Guest::join(&mut room, None));
    guest.start(&mut room, Mode::Duel);
    assert_eq!(
        (guest.me().name.as_str(), guest.complaints.len(), &guest.scene),
        ("Kim 2", 2, &None)
    );

    host.start(&mut room, Mode::Duel);
    let mut latecomer = Guest::join(&mut room, None);
    latecomer.say(&mut room, ClientMessage::Turn { direction: Right });
    guest.say(&mut room, ClientMessage::Turn { direction: Left });
    latecomer.wait_for(&mut room, 1);
    assert_eq!(latecomer.headings(), [Direction::Up, Left]);

    host.say(&mut room, ClientMessage::Start);
    assert_eq!(host.read().complaints, ["People are still playing this round."]);
    while latecomer.scene().outcome.is_none() {
        room.advance(room.idle_for().unwrap());
        host.read();
        guest.read();
    }
    host.say(&mut room, ClientMessage::Start);
    assert_eq!(
        [host.me().seat, guest.me().seat, latecomer.me().seat],
        [Some(0), None, Some(1)],
        "who sat out plays next"
    );
}

#[test]
fn a_bot_steers_for_a_dropped_player_who_comes_back_to_the_same_seat() {
    let mut room = room();
    let [mut first, mut second] = [(); 2].map(|()| Guest::join(&mut room, None));
    first.start(&mut room, Mode::Classic);
    room.obey(Order::Leave(first.id));
    second.wait_for(&mut room, 60);
    assert!(
        second.me().host && second.scene().outcome.is_none() && second.scene().snakes[0].score > 0
    );

    let mut back = Guest::join(&mut room, Some(&first.token));
    assert_eq!(
        (back.me().seat, back.me().host, back.scene().clone()),
        (Some(0), false, second.scene().clone())
    );
    back.wait_for(&mut room, 90);
    assert!(back.scene().outcome.is_some(), "with the bot gone, it drives into something");
}

#[test]
fn every_mode_starts_and_runs_with_nobody_steering() {
    for &mode in <Mode as strum::VariantArray>::VARIANTS {
        let mut room = room();
        let mut host = Guest::join(&mut room, None);
        host.start(&mut room, mode);
        host.wait_for(&mut room, 5);
        assert_eq!(host.scene().tick, 5, "{mode}");
    }
}

#[test]
fn a_stalled_reader_is_dropped_and_the_round_goes_on() {
    let mut room = room();
    let [mut stalled, mut reader] = [(); 2].map(|()| Guest::join(&mut room, None));
    stalled.start(&mut room, Mode::Solo);
    reader.wait_for(&mut room, limits::BACKLOG as u32 + 5);
    assert!(
        !reader.state.as_ref().unwrap().members[0].connected
            && stalled.inbox.len() == limits::BACKLOG
    );
}

#[test]
fn a_full_room_refuses_and_an_empty_one_goes() {
    let mut room = room();
    let guests: Vec<Guest> =
        (0..=limits::MEMBERS_IN_A_ROOM).map(|_| Guest::join(&mut room, None)).collect();
    assert_eq!(guests.last().unwrap().complaints, ["That room is full, with 16 people."]);
    for guest in guests.iter() {
        room.obey(Order::Leave(guest.id));
    }
    room.advance(limits::GRACE - Duration::from_secs(1));
    assert_eq!(room.idle_for(), Some(Duration::from_secs(1)));
    room.advance(Duration::from_secs(1));
    assert_eq!(room.idle_for(), None);
}

#[test]
fn a_bots_wins_are_counted_from_round_to_round() {
    let mut room = room();
    let mut host = Guest::join(&mut room, None);
    host.say(
        &mut room,
        ClientMessage::Configure {
            choices: Choices::default().with("bots", 1.into()).with("skill", "expert".into()),
        },
    );
    let mut expected = vec![0, 0];
    for _ in 0..4 {
        host.say(&mut room, ClientMessage::Start);
        host.wait_for(&mut room, u32::MAX);
        if let Some(Outcome::Won(winner)) = host.scene().outcome {
            expected[winner] += 1;
        }
        assert_eq!(
            (host.me().wins, &host.state.as_ref().unwrap().round.as_ref().unwrap().wins),
            (expected[0], &expected)
        );
    }
    assert!(expected[1] > 0);
}

#[test]
fn a_host_may_end_its_own_game_or_one_that_has_been_abandoned() {
    let mut room = room();
    let [mut host, mut guest] = [(); 2].map(|()| Guest::join(&mut room, None));
    host.start(&mut room, Mode::Solo);
    host.say(&mut room, ClientMessage::Start);
    assert_eq!(guest.me().seat, Some(0));
    for (wait, seat) in
        [(limits::IDLE - Duration::from_secs(1), None), (Duration::from_secs(1), Some(0))]
    {
        room.advance(wait);
        host.say(&mut room, ClientMessage::Start);
        assert_eq!(host.me().seat, seat);
    }
}
