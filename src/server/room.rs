//! A room's rounds, and what its members ask of it. It has no socket and no clock, and it never waits for anyone.

use super::limits;
use super::roster::Roster;
use super::round::{Lineup, Round};
use super::thinkers::Thinkers;
use super::visitor::{Connection, ConnectionId, Person, Visitor, encode};
use crate::grid::Direction;
use crate::protocol::{Choices, ClientMessage, Invitation, NextRound, RoomState, ServerMessage};
use crate::scene::Standings;
use std::sync::Arc;
use std::time::Duration;
use tokio::sync::oneshot;

pub enum Order {
    Join { name: String, token: Option<String>, connection: Connection },
    Say(ConnectionId, ClientMessage),
    Drop(ConnectionId),
    Invite(oneshot::Sender<Invitation>),
    Close,
}

impl Order {
    /// Whether it may set up a game, which takes milliseconds in a big maze.
    pub fn is_slow(&self) -> bool {
        use ClientMessage::{Add, Configure, Leave, Start};
        matches!(
            self,
            Self::Join { .. }
                | Self::Drop(_)
                | Self::Say(_, Add { .. } | Leave { .. } | Configure { .. } | Start)
        )
    }
}

pub struct Room {
    code: String,
    link: String,
    thinkers: Thinkers,
    roster: Roster,
    choices: Choices,
    round: Option<Round>,
    rounds: u32,
    /// Of the present match.
    standings: Standings,
    /// Of the room's whole life.
    totals: Standings,
    next: Option<Arc<NextRound>>,
    /// What the members were last told.
    told: Option<RoomState>,
    /// Until its first member comes, how long it has waited.
    unopened_for: Option<Duration>,
    time_in_use: Duration,
}

impl Room {
    pub fn new(code: String, link: String, thinkers: Thinkers) -> Self {
        Self {
            code,
            link,
            thinkers,
            roster: Roster::default(),
            choices: Choices::default(),
            round: None,
            rounds: 0,
            standings: Standings::default(),
            totals: Standings::default(),
            next: None,
            told: None,
            unopened_for: Some(Duration::ZERO),
            time_in_use: Duration::ZERO,
        }
    }

    /// How long until it has work to do, or `None` if it should go.
    pub fn idle_for(&self) -> Option<Duration> {
        if let Some(waited) = self.unopened_for {
            return limits::PATIENCE.checked_sub(waited);
        }
        let empty_for = self.roster.visitors.iter().map(|visitor| visitor.away_for).min()?;
        let left = limits::EMPTY_ROOM.checked_sub(empty_for).filter(|it| !it.is_zero())?;
        Some(self.round.as_ref().and_then(Round::idle_for).map_or(left, |wait| wait.min(left)))
    }

    /// While nobody is connected: how long somebody was, which says how much it would be missed.
    pub fn past_use(&self) -> Option<Duration> {
        (self.unopened_for.is_none() && self.roster.host().is_none()).then_some(self.time_in_use)
    }

    /// Returns how late a tick was, if one was due.
    pub fn advance(&mut self, elapsed: Duration) -> Option<Duration> {
        if let Some(waited) = &mut self.unopened_for {
            *waited += elapsed;
        }
        if self.roster.host().is_some() {
            self.time_in_use += elapsed;
        }
        let running = self.round.as_ref().filter(|round| round.is_running());
        let mut has_stalled = false;
        for visitor in &mut self.roster.visitors {
            let is_at_risk =
                running.is_some_and(|it| visitor.seats().any(|seat| it.is_alive(seat)));
            has_stalled |= visitor.advance(elapsed, is_at_risk);
        }
        let round = self.round.as_mut()?;
        let was_running = round.is_running();
        let late = round.advance(elapsed);
        if has_stalled || !was_running || round.has_moved_on() {
            self.settle();
        }
        late
    }

    pub fn obey(&mut self, order: Order) {
        let is_slow = order.is_slow();
        match order {
            Order::Join { name, token, connection } => self.join(&name, token, connection),
            Order::Say(id, message) => {
                let Some(place) = self.roster.place_of(id) else { return };
                match message {
                    ClientMessage::Turn { direction, person } => {
                        return self.turn(place, person, direction);
                    }
                    ClientMessage::Presence { here, seen } => {
                        return self.note_presence(place, here, seen);
                    }
                    other => {
                        if let Err(reason) = self.hear(place, other) {
                            self.roster.visitors[place].say(&ServerMessage::Refused { reason });
                        }
                    }
                }
            }
            Order::Drop(id) => {
                if let Some(place) = self.roster.place_of(id) {
                    self.roster.visitors[place].connection = None;
                }
            }
            Order::Invite(answer) => {
                let invitation = Invitation { code: self.code.clone(), names: self.roster.names() };
                return drop(answer.send(invitation));
            }
            Order::Close => {
                let reason = "The server has shut down.".into();
                self.roster.broadcast(&ServerMessage::Closed { reason });
                self.roster = Roster::default();
                self.unopened_for = None;
            }
        }
        if is_slow && self.roster.host().is_some() {
            let refused = |reason| NextRound::Refused { reason };
            self.next = Some(self.next_lineup().map_or_else(refused, Lineup::preview).into());
        }
        self.settle();
    }

    fn join(&mut self, name: &str, token: Option<String>, connection: Connection) {
        let returning =
            self.roster.visitors.iter().position(|it| Some(&it.token) == token.as_ref());
        if returning.is_none() {
            match self.admit(name) {
                Ok(person) => self.roster.visitors.push(Visitor::new(person)),
                Err(reason) => {
                    return drop(connection.1.try_send(encode(&ServerMessage::Closed { reason })));
                }
            }
        }
        let place = returning.unwrap_or(self.roster.visitors.len() - 1);
        let visitor = &mut self.roster.visitors[place];
        visitor.connect(connection);
        visitor.say(&ServerMessage::Welcome {
            code: self.code.clone(),
            link: self.link.clone(),
            token: visitor.token.clone(),
        });
        if let Some(round) = &self.round {
            visitor.say(&round.snapshot());
        }
        self.told = None;
        self.unopened_for = None;
    }

    fn admit(&mut self, name: &str) -> Result<Person, String> {
        if let Some(evicted) = self.roster.make_room()? {
            self.forget(&evicted.people);
        }
        // Wins go by name, so a newcomer must not take a bot's.
        let placed: Vec<String> = self.totals.placings.iter().map(|it| it.name.clone()).collect();
        Ok(self.roster.newcomer(name, &placed))
    }

    fn forget(&mut self, people: &[Person]) {
        if let Some(round) = &mut self.round {
            for seat in people.iter().filter_map(|person| person.seat) {
                round.give_up(seat);
            }
        }
        for standings in [&mut self.standings, &mut self.totals] {
            standings.placings.retain(|it| people.iter().all(|person| person.name != it.name));
        }
    }

    /// Turns from someone who is not here were meant for a board that has moved on.
    fn turn(&mut self, place: usize, person: usize, direction: Direction) {
        let visitor = &mut self.roster.visitors[place];
        visitor.silent_for = visitor.silent_for.and(Some(Duration::ZERO));
        let Some(person) = visitor.people.get_mut(person).filter(|_| visitor.is_looking) else {
            return;
        };
        person.idle_for = Duration::ZERO;
        let seat = person.seat;
        if std::mem::take(&mut person.is_on_loan) {
            self.settle();
        }
        if let (Some(round), Some(seat)) = (&mut self.round, seat)
            && round.press(seat, direction)
        {
            self.settle();
        }
    }

    /// After a stall, the heartbeats that were held up arrive first. They do not count as being back.
    fn note_presence(&mut self, place: usize, here: bool, seen: u32) {
        let visitor = &mut self.roster.visitors[place];
        let is_fresh = self.round.as_ref().is_none_or(|round| round.is_fresh(seen));
        let is_looking = here && (visitor.is_looking || is_fresh);
        visitor.silent_for = Some(Duration::ZERO);
        if std::mem::replace(&mut visitor.is_looking, is_looking) != is_looking {
            self.settle();
        }
    }

    fn hear(&mut self, place: usize, message: ClientMessage) -> Result<(), String> {
        match message {
            ClientMessage::Hello { .. }
            | ClientMessage::Ping { .. }
            | ClientMessage::Turn { .. }
            | ClientMessage::Presence { .. } => {}
            ClientMessage::Add { name } => {
                let token = self.roster.visitors[place].token.clone();
                let person = self.admit(&name)?;
                // Making room may have moved it up the list.
                if let Some(visitor) = self.roster.visitors.iter_mut().find(|it| it.token == token)
                {
                    visitor.people.push(person);
                }
            }
            ClientMessage::Leave { person } => self.leave(place, person),
            ClientMessage::Skip => self.round.iter_mut().for_each(Round::skip),
            _ if self.roster.host() != Some(place) => {
                return Err("Only the host can do that.".into());
            }
            ClientMessage::Configure { choices } => self.choices = choices.checked()?,
            ClientMessage::End => {
                let reason = format!("{} ended it.", self.roster.visitors[place].people[0].name);
                if let Some(round) = &mut self.round {
                    round.stop(reason);
                }
            }
            ClientMessage::Start if self.round.as_ref().is_some_and(Round::has_just_begun) => {}
            ClientMessage::Start if self.are_others_playing(place) => {
                return Err("People are still playing this round.".into());
            }
            ClientMessage::Start => self.start_round()?,
        }
        Ok(())
    }

    fn leave(&mut self, place: usize, person: usize) {
        let people = &mut self.roster.visitors[place].people;
        let gone = match person {
            0 => {
                let mut visitor = self.roster.visitors.remove(place);
                visitor.say(&ServerMessage::Closed { reason: "You have left the room.".into() });
                visitor.people
            }
            _ if person < people.len() => vec![people.remove(person)],
            _ => Vec::new(),
        };
        self.forget(&gone);
    }

    fn are_others_playing(&self, host: usize) -> bool {
        let Some(round) = &self.round else { return false };
        let is_playing = |person: &Person| {
            let is_alive = person.seat.is_some_and(|seat| round.is_alive(seat));
            is_alive && !person.is_on_loan && person.idle_for < limits::IDLE
        };
        let mut others =
            self.roster.visitors.iter().enumerate().filter(|(place, _)| *place != host);
        others.any(|(_, visitor)| visitor.people.iter().any(is_playing))
    }

    fn next_to_play(&self) -> Vec<String> {
        self.roster.next_to_play(self.choices.mode.declaration().most_people)
    }

    fn next_lineup(&self) -> Result<Lineup, String> {
        Lineup::new(&self.choices, self.next_to_play(), &self.roster.names(), self.rounds)
    }

    fn start_round(&mut self) -> Result<(), String> {
        let round = Round::start(self.next_lineup()?, self.thinkers.clone());
        let seated = self.next_to_play();
        self.rounds += 1;
        for person in self.roster.people_mut() {
            person.seat = seated.iter().position(|name| *name == person.name);
            person.is_on_loan = false;
            person.idle_for = Duration::ZERO;
            if person.seat.is_some() {
                person.last_played = self.rounds;
                person.rounds_played += 1;
            }
        }
        self.totals.begin_round(&round.names, 0);
        if round.has_rivals() {
            self.standings.begin_round(&round.names, self.choices.first_to());
        }
        self.roster.broadcast(&round.snapshot());
        self.round = Some(round);
        Ok(())
    }

    /// Brings the round up to date with who is here, and tells of any change.
    fn settle(&mut self) {
        if let Some(round) = &mut self.round {
            let mut send_delta = |round: &mut Round, roster: &mut Roster| {
                let Some(delta) = round.take_delta() else { return };
                roster.broadcast(&delta);
                self.totals.count_round(round.scene());
                if round.has_rivals() {
                    self.standings.count_round(round.scene());
                }
            };
            send_delta(round, &mut self.roster);
            round.attend(self.roster.take_attendance());
            // A pause ends a hold, and with it the scene that was held.
            send_delta(round, &mut self.roster);
        }
        let round = self.round.as_ref();
        let is_match = round.is_some_and(Round::has_rivals);
        let state = RoomState {
            choices: self.choices.clone(),
            members: self.roster.states(round, &self.totals),
            you: 0,
            companions: 0,
            round: round.map(|round| round.state(&self.totals)),
            standings: if is_match { self.standings.clone() } else { Standings::default() },
            next: self.next.clone().filter(|_| round.is_none_or(Round::is_over)),
        };
        if self.told.as_ref() != Some(&state) {
            let mut you = 0;
            for visitor in &mut self.roster.visitors {
                let companions = visitor.people.len() - 1;
                visitor.say(&ServerMessage::Room(
                    RoomState { you, companions, ..state.clone() }.into(),
                ));
                you += visitor.people.len();
            }
            self.told = Some(state);
        }
    }
}
