//! Rooms, on a clock that the test holds.

use super::limits;
use super::room::{Order, Room};
use super::thinkers::Thinkers;
use super::visitor::ConnectionId;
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
        room.obey(Order::Join {
            name: "Kim".into(),
            token: token.map(String::from),
            connection: (id, outbox),
        });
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
                ServerMessage::Room(state) => self.state = Some(*state),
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

    fn turn(&mut self, room: &mut Room, direction: Direction) {
        self.say(room, ClientMessage::Turn { direction, person: 0 });
    }

    /// With the number of the last scene that it has read.
    fn beat(&mut self, room: &mut Room, here: bool) {
        let seen = self.scene.as_ref().map_or(0, |(number, _)| *number);
        self.say(room, ClientMessage::Presence { here, seen });
    }

    fn state(&mut self) -> RoomState {
        self.read().state.clone().unwrap()
    }

    fn round(&mut self) -> crate::protocol::RoundState {
        self.state().round.unwrap()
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
            let wait = room.idle_for().unwrap();
            assert!(wait < limits::EMPTY_ROOM, "the round is waiting");
            room.advance(wait);
        }
    }
}

fn room() -> Room {
    Room::new("code".into(), "link".into(), Thinkers::default())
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
    latecomer.turn(&mut room, Right);
    guest.turn(&mut room, Left);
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
    room.obey(Order::Drop(first.id));
    second.wait_for(&mut room, 60);
    assert!(
        second.me().host && second.scene().outcome.is_none() && second.scene().snakes[0].score > 0
    );

    let mut back = Guest::join(&mut room, Some(&first.token));
    assert_eq!(
        (back.me().seat, back.me().host, back.scene().clone()),
        (Some(0), true, second.scene().clone())
    );
    back.wait_for(&mut room, 90);
    assert!(back.me().bot_steers && back.scene().outcome.is_none(), "until a turn");
    back.turn(&mut room, Left);
    back.wait_for(&mut room, 120);
    assert!(back.scene().outcome.is_some(), "with the bot gone, it drives into something");
}

#[test]
fn every_mode_starts_and_runs_with_nobody_steering() {
    for &mode in <Mode as strum::VariantArray>::VARIANTS {
        let mut room = room();
        let [mut host, _onlooker] = [(); 2].map(|()| Guest::join(&mut room, None));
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
        room.obey(Order::Drop(guest.id));
    }
    room.advance(limits::EMPTY_ROOM - Duration::from_secs(1));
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
    assert_eq!((host.me().seat, host.complaints.len()), (Some(0), 0), "that was a double tap");
    room.advance(limits::DOUBLE_TAP);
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

#[test]
fn a_stall_lends_the_snake_within_a_second_and_what_was_held_up_does_not_take_it_back() {
    let mut room = room();
    let [mut phone, mut other] = [(); 2].map(|()| Guest::join(&mut room, None));
    phone.start(&mut room, Mode::Arcade);
    phone.read().beat(&mut room, true);
    phone.turn(&mut room, Right);
    while !other.state().members[0].bot_steers {
        room.advance(room.idle_for().unwrap());
    }
    assert!(other.scene().tick * other.scene().interval_ms < 1000);

    other.wait_for(&mut room, 40);
    phone.beat(&mut room, true);
    phone.turn(&mut room, Left);
    assert!(phone.me().absent && phone.me().bot_steers);
    phone.beat(&mut room, true);
    assert!(!phone.me().absent && phone.me().bot_steers);
    phone.turn(&mut room, Left);
    assert!(!phone.me().bot_steers);
}

#[test]
fn a_lone_game_waits_for_its_player_in_every_mode() {
    for &mode in <Mode as strum::VariantArray>::VARIANTS {
        let mut room = room();
        let mut host = Guest::join(&mut room, None);
        host.start(&mut room, mode);
        if host.round().waiting_for_press {
            room.advance(10 * limits::FIRST_PRESS);
            assert!(host.round().waiting_for_press, "{mode}");
        }
        host.turn(&mut room, Right);
        host.wait_for(&mut room, 2);
        host.beat(&mut room, false);
        room.advance(Duration::from_secs(600));
        assert!(host.round().paused && !host.me().bot_steers && host.scene().tick == 2, "{mode}");
        host.beat(&mut room, true);
        assert!(host.round().waiting_for_press || host.round().count == Some(3), "{mode}");
    }
}

#[test]
fn a_match_has_a_champion_and_then_starts_afresh_and_wins_outlast_an_absence() {
    let mut room = room();
    let mut host = Guest::join(&mut room, None);
    let choices = Choices::default().with("bots", 1.into()).with("first_to", 2.into());
    host.say(&mut room, ClientMessage::Configure { choices });
    while host.state().standings.champion().is_none() {
        host.say(&mut room, ClientMessage::Start);
        host.wait_for(&mut room, u32::MAX);
    }
    assert_eq!(host.me().out.as_deref().map(|why| &why[..16]), Some("You are out. You"));
    let won = host.state().standings;
    room.obey(Order::Drop(host.id));
    room.advance(Duration::from_secs(600));
    let mut host = Guest::join(&mut room, Some(&host.token));
    assert_eq!((host.state().standings, host.me().name.as_str()), (won, "Kim"));
    host.say(&mut room, ClientMessage::Start);
    assert!(host.state().standings.placings.iter().all(|placing| placing.wins == 0));
    assert!(host.round().wins.contains(&2), "the room's own count goes on");
}

#[test]
fn people_at_one_device_each_have_a_snake_and_can_leave_and_only_the_host_ends_a_round() {
    let mut room = room();
    let [mut couch, mut phone] = [(); 2].map(|()| Guest::join(&mut room, None));
    couch.say(&mut room, ClientMessage::Add { name: "Ada".into() });
    couch.start(&mut room, Mode::Arena);
    assert_eq!((couch.state().companions, phone.me().seat), (1, Some(2)));
    couch.say(&mut room, ClientMessage::Turn { direction: Left, person: 1 });
    couch.say(&mut room, ClientMessage::Turn { direction: Left, person: 2 });
    phone.wait_for(&mut room, 1);
    assert_eq!(phone.headings(), [Direction::Down, Left, Direction::Down]);

    phone.say(&mut room, ClientMessage::End);
    assert_eq!(phone.round().verdict, None);
    phone.say(&mut room, ClientMessage::Leave { person: 0 });
    couch.say(&mut room, ClientMessage::End);
    assert_eq!(
        (couch.round().verdict.unwrap().reason, couch.state().members.len()),
        ("Kim ended it.".into(), 2)
    );
    couch.say(&mut room, ClientMessage::Leave { person: 0 });
    assert_eq!(room.idle_for(), None);
}

#[test]
fn a_skip_plays_the_bots_out_sooner() {
    let ticks_after_six_frames = |skips: bool| {
        let mut room = room();
        let mut host = Guest::join(&mut room, None);
        let choices = Choices::default().with("speed", "slow".into()).with("bots", 5.into());
        host.say(&mut room, ClientMessage::Configure { choices });
        host.say(&mut room, ClientMessage::Start);
        while !host.round().hurried && host.round().verdict.is_none() {
            room.advance(room.idle_for().unwrap());
        }
        if skips {
            host.say(&mut room, ClientMessage::Skip);
        }
        for _ in 0..6 {
            room.advance(Duration::from_millis(16));
        }
        host.scene().tick
    };
    // Rounds are not seeded, and now and then one ends at once.
    let [plain, skipped] = [false, true].map(|it| (0..5).map(|_| ticks_after_six_frames(it)).max());
    assert!(skipped > plain, "{skipped:?} {plain:?}");
}

#[test]
fn three_share_two_seats_evenly_as_the_lobby_says_and_one_who_leaves_is_not_blamed() {
    let mut room = room();
    let mut guests = [(); 3].map(|()| Guest::join(&mut room, None));
    let host = &mut guests[0];
    host.start(&mut room, Mode::Duel);
    let mut pairs = Vec::new();
    for _ in 0..3 {
        host.beat(&mut room, false);
        host.say(&mut room, ClientMessage::End);
        let next = host.state().next.unwrap();
        let crate::protocol::NextRound::Ready { names, .. } = &*next else { panic!("{next:?}") };
        host.beat(&mut room, true);
        host.say(&mut room, ClientMessage::Start);
        assert_eq!(&host.round().names, names);
        pairs.push(names.join(" v "));
    }
    assert_eq!(pairs, ["Kim v Kim 3", "Kim 2 v Kim 3", "Kim v Kim 2"]);
    host.say(&mut room, ClientMessage::Leave { person: 0 });
    assert_eq!(guests[1].round().names, ["Kim (bot)", "Kim 2"]);
}
