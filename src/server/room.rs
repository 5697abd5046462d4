//! A room's members and rounds. It has no socket and no clock, and it never waits for anyone.

use super::limits;
use super::round::Round;
use crate::modes::SetupError;
use crate::protocol::{Choices, ClientMessage, MemberState, RoomState, ServerMessage};
use crate::rules::{Outcome, Seat};
use axum::extract::ws::Utf8Bytes;
use std::time::Duration;
use tokio::sync::mpsc::Sender;

pub type ConnectionId = u128;

pub enum Order {
    Join { id: ConnectionId, name: String, token: Option<String>, outbox: Sender<Utf8Bytes> },
    Say(ConnectionId, ClientMessage),
    Leave(ConnectionId),
    Close,
}

pub fn encode(message: &ServerMessage) -> Utf8Bytes {
    serde_json::to_string(message).expect("messages are plain data").into()
}

struct Member {
    name: String,
    token: String,
    connection: Option<(ConnectionId, Sender<Utf8Bytes>)>,
    away_for: Duration,
    /// Since its last turn, or the start of the round.
    idle_for: Duration,
    host: bool,
    seat: Option<Seat>,
    wins: u32,
    /// The number of the last round that it played, so that those who sat out go first.
    last_played: u32,
}

impl Member {
    /// A reader that has fallen far behind is dropped. It can come back for a snapshot.
    fn send(&mut self, text: &Utf8Bytes) {
        self.connection.take_if(|(_, outbox)| outbox.try_send(text.clone()).is_err());
    }

    fn say(&mut self, message: &ServerMessage) {
        self.send(&encode(message));
    }
}

pub struct Room {
    code: String,
    link: String,
    members: Vec<Member>,
    choices: Choices,
    round: Option<Round>,
    rounds: u32,
    /// What the members were last told.
    told: Option<RoomState>,
    /// Until its first member comes, how long it has waited.
    unopened_for: Option<Duration>,
}

impl Room {
    pub fn new(code: String, link: String) -> Self {
        Self {
            code,
            link,
            members: Vec::new(),
            choices: Choices::default(),
            round: None,
            rounds: 0,
            told: None,
            unopened_for: Some(Duration::ZERO),
        }
    }

    /// How long until it has work to do, or `None` if it is empty and should go.
    pub fn idle_for(&self) -> Option<Duration> {
        let waiting = self.unopened_for.and_then(|waited| limits::PATIENCE.checked_sub(waited));
        let away = self.members.iter().map(|member| limits::GRACE.saturating_sub(member.away_for));
        let round =
            self.round.as_ref().and_then(Round::idle_for).filter(|_| !self.members.is_empty());
        away.chain(waiting).chain(round).min()
    }

    /// Returns how late a tick was, if one was due.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Duration> {
        if let Some(waited) = &mut self.unopened_for {
            *waited += elapsed;
        }
        for member in self.members.iter_mut().filter(|member| member.connection.is_none()) {
            member.away_for += elapsed;
        }
        for member in &mut self.members {
            member.idle_for += elapsed;
        }
        self.members.retain(|member| member.away_for < limits::GRACE);
        let (late, change) =
            self.round.as_mut().map_or((None, None), |round| round.advance(elapsed));
        if let Some(change) = change {
            self.broadcast(&change);
            if let Some(Outcome::Won(winner)) =
                self.round.as_ref().and_then(|round| round.play.game().outcome())
            {
                for member in self.members.iter_mut().filter(|member| member.seat == Some(winner)) {
                    member.wins += 1;
                }
            }
        }
        self.settle();
        late
    }

    pub fn obey(&mut self, order: Order) {
        let place_of = |id| {
            self.members.iter().position(|member| {
                member.connection.as_ref().is_some_and(|connection| connection.0 == id)
            })
        };
        match order {
            Order::Join { id, name, token, outbox } => self.join(name, token, (id, outbox)),
            Order::Say(id, message) => {
                let Some(place) = place_of(id) else { return };
                if let Err(reason) = self.hear(place, message) {
                    self.members[place].say(&ServerMessage::Refused { reason });
                }
            }
            Order::Leave(id) => {
                if let Some(place) = place_of(id) {
                    self.members[place].connection = None;
                }
            }
            Order::Close => {
                self.broadcast(&ServerMessage::Closed {
                    reason: "The server has shut down.".into(),
                });
                self.members = Vec::new();
                self.unopened_for = None;
            }
        }
        self.settle();
    }

    fn join(
        &mut self,
        name: String,
        token: Option<String>,
        connection: (ConnectionId, Sender<Utf8Bytes>),
    ) {
        let returning =
            self.members.iter().position(|member| Some(&member.token) == token.as_ref());
        let Some(place) = returning.or_else(|| self.admit(&name)) else {
            let reason = format!("That room is full, with {} people.", limits::MEMBERS_IN_A_ROOM);
            return drop(connection.1.try_send(encode(&ServerMessage::Closed { reason })));
        };
        let member = &mut self.members[place];
        member.say(&ServerMessage::Closed { reason: "You joined from somewhere else.".into() });
        member.connection = Some(connection);
        member.away_for = Duration::ZERO;
        self.told = None;
        self.unopened_for = None;
        member.say(&ServerMessage::Welcome {
            code: self.code.clone(),
            link: self.link.clone(),
            token: member.token.clone(),
        });
        if let Some(round) = &self.round {
            member.say(&round.snapshot());
        }
    }

    fn admit(&mut self, name: &str) -> Option<usize> {
        if self.members.len() == limits::MEMBERS_IN_A_ROOM {
            let longest_away =
                (0..self.members.len()).filter(|&place| self.members[place].connection.is_none());
            self.members.remove(longest_away.max_by_key(|&place| {
                (self.members[place].seat.is_none(), self.members[place].away_for)
            })?);
        }
        let mut names = (1..)
            .map(|number| if number == 1 { name.to_owned() } else { format!("{name} {number}") });
        let name = names.find(|name| {
            name != crate::scene::messages::YOU
                && self.members.iter().all(|member| member.name != *name)
        })?;
        let token = format!("{:032x}", rand::random::<u128>());
        self.members.push(Member {
            name,
            token,
            connection: None,
            away_for: Duration::ZERO,
            idle_for: Duration::ZERO,
            host: false,
            seat: None,
            wins: 0,
            last_played: 0,
        });
        Some(self.members.len() - 1)
    }

    fn hear(&mut self, place: usize, message: ClientMessage) -> Result<(), String> {
        match message {
            ClientMessage::Turn { direction } => {
                self.members[place].idle_for = Duration::ZERO;
                if let (Some(round), Some(seat)) = (&mut self.round, self.members[place].seat) {
                    round.play.press(seat, direction);
                }
            }
            ClientMessage::Hello { .. } | ClientMessage::Ping { .. } => {}
            _ if !self.members[place].host => return Err("Only the host can do that.".into()),
            ClientMessage::Configure { choices } => self.choices = choices.checked()?,
            ClientMessage::Start
                if self.members.iter().any(|member| !member.host && self.is_playing(member)) =>
            {
                return Err("People are still playing this round.".into());
            }
            ClientMessage::Start => {
                self.start_round().map_err(|error| format!("That cannot start: {error}."))?
            }
        }
        Ok(())
    }

    fn is_playing(&self, member: &Member) -> bool {
        let (Some(round), Some(seat), Some(_)) = (&self.round, member.seat, &member.connection)
        else {
            return false;
        };
        !round.is_over()
            && member.idle_for < limits::IDLE
            && round.play.game().heading(seat).is_some()
    }

    fn start_round(&mut self) -> Result<(), SetupError> {
        let mut places: Vec<usize> = (0..self.members.len())
            .filter(|&place| self.members[place].connection.is_some())
            .collect();
        places.sort_by_key(|&place| self.members[place].last_played);
        places.truncate(self.choices.mode.declaration().most_people);
        // In the order of joining, so that colours stay the same from round to round.
        places.sort_unstable();
        let mut round = Round::start(
            &self.choices,
            places.iter().map(|&place| self.members[place].name.clone()).collect(),
            self.rounds,
        )?;
        // A bot keeps its wins for as long as it keeps its name.
        let last: Vec<(&String, u32)> =
            self.round.iter().flat_map(|last| last.names.iter().zip(last.wins())).collect();
        for (seat, wins) in round.earlier_wins.iter_mut().enumerate() {
            let of_bot =
                || last.iter().find(|(name, _)| **name == round.names[seat]).map_or(0, |it| it.1);
            *wins = places.get(seat).map_or_else(of_bot, |&place| self.members[place].wins);
        }
        self.rounds += 1;
        for (place, member) in self.members.iter_mut().enumerate() {
            member.seat = places.iter().position(|&seated| seated == place);
            member.idle_for = Duration::ZERO;
            member.last_played = member.seat.map_or(member.last_played, |_| self.rounds);
        }
        self.broadcast(&round.snapshot());
        self.round = Some(round);
        Ok(())
    }

    fn broadcast(&mut self, message: &ServerMessage) {
        let text = encode(message);
        for member in &mut self.members {
            member.send(&text);
        }
    }

    /// Passes on the host's role and the seats of those who have gone, and tells of any change.
    fn settle(&mut self) {
        for member in &mut self.members {
            member.host &= member.connection.is_some();
        }
        if !self.members.iter().any(|member| member.host)
            && let Some(first) = self.members.iter_mut().find(|member| member.connection.is_some())
        {
            first.host = true;
        }
        if let Some(round) = &mut self.round {
            round.play.set_people(
                self.members
                    .iter()
                    .filter(|member| member.connection.is_some())
                    .filter_map(|member| member.seat)
                    .collect(),
            );
            // A seat that is only on loan to a bot keeps the pace, since its owner may come back.
            round.play.hurry_unless_alive(self.members.iter().filter_map(|member| member.seat));
        }

        let member = |it: &Member| MemberState {
            name: it.name.clone(),
            host: it.host,
            connected: it.connection.is_some(),
            seat: it.seat,
            wins: it.wins,
        };
        let members = self.members.iter().map(member).collect();
        let state = RoomState {
            choices: self.choices.clone(),
            members,
            you: 0,
            round: self.round.as_ref().map(Round::state),
        };
        if self.told.as_ref() != Some(&state) {
            for (you, member) in self.members.iter_mut().enumerate() {
                member.say(&ServerMessage::Room(RoomState { you, ..state.clone() }));
            }
            self.told = Some(state);
        }
    }
}
