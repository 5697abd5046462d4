//! Who is in a room, in the order of joining. A place lasts as long as the room, unless it is given up
//! or someone else needs it.

use super::limits;
use super::round::{Attendance, Round};
use super::visitor::{ConnectionId, Person, Visitor, encode};
use crate::protocol::{MemberState, ServerMessage};
use crate::scene::{Standings, messages};

#[derive(Default)]
pub struct Roster {
    pub visitors: Vec<Visitor>,
}

impl Roster {
    pub fn place_of(&self, id: ConnectionId) -> Option<usize> {
        self.visitors.iter().position(|it| it.connection.as_ref().is_some_and(|it| it.0 == id))
    }

    /// The first who is connected, so the role goes back to one who has been away.
    pub fn host(&self) -> Option<usize> {
        self.visitors.iter().position(Visitor::is_connected)
    }

    pub fn people(&self) -> impl Iterator<Item = (&Visitor, &Person)> {
        self.visitors.iter().flat_map(|it| it.people.iter().map(move |person| (it, person)))
    }

    pub fn people_mut(&mut self) -> impl Iterator<Item = &mut Person> {
        self.visitors.iter_mut().flat_map(|visitor| &mut visitor.people)
    }

    pub fn names(&self) -> Vec<String> {
        self.people().map(|(_, person)| person.name.clone()).collect()
    }

    /// In a full room, someone who is away gives up their place: one with no seat, if there is one.
    pub fn make_room(&mut self) -> Result<Option<Visitor>, String> {
        if self.people().count() < limits::MEMBERS_IN_A_ROOM {
            return Ok(None);
        }
        let away = self.visitors.iter().enumerate().filter(|(_, it)| !it.is_connected());
        match away.max_by_key(|(_, it)| (it.seats().next().is_none(), it.away_for)) {
            Some((place, _)) => Ok(Some(self.visitors.remove(place))),
            None => Err(format!("That room is full, with {} people.", limits::MEMBERS_IN_A_ROOM)),
        }
    }

    /// With a number after the name, if a member or one of `others` has it.
    pub fn newcomer(&self, wanted: &str, others: &[String]) -> Person {
        let mut taken = self.names();
        taken.extend(others.iter().cloned().chain([messages::YOU.into()]));
        let numbered = (2..).map(|number| format!("{wanted} {number}"));
        let name = std::iter::once(wanted.into()).chain(numbered).find(|it| !taken.contains(it));
        Person { name: name.unwrap_or_default(), ..Person::default() }
    }

    /// Those who have sat out longest go first, and then those who have played least. They keep the order of
    /// joining, so that colours stay the same from round to round.
    pub fn next_to_play(&self, seats: usize) -> Vec<String> {
        let mut waiting: Vec<_> =
            self.people().enumerate().filter(|(_, (it, _))| it.is_connected()).collect();
        waiting.sort_by_key(|(_, (_, person))| (person.last_played, person.rounds_played));
        waiting.truncate(seats);
        waiting.sort_by_key(|(place, _)| *place);
        waiting.into_iter().map(|(_, (_, person))| person.name.clone()).collect()
    }

    /// Lends bots the snakes of those who are not here. If nobody is, the round waits instead.
    pub fn take_attendance(&mut self) -> Attendance {
        let present = self.people().filter(|(visitor, _)| visitor.is_here()).count();
        for visitor in self.visitors.iter_mut().filter(|it| !it.is_here() && present > 0) {
            for person in &mut visitor.people {
                person.is_on_loan = true;
            }
        }
        let steering = self.people().filter(|(_, person)| !person.is_on_loan);
        Attendance {
            owned: self.visitors.iter().flat_map(Visitor::seats).collect(),
            steered: steering.filter_map(|(_, person)| person.seat).collect(),
            present,
        }
    }

    pub fn states(&self, round: Option<&Round>, totals: &Standings) -> Vec<MemberState> {
        let host = self.host().map(|place| &self.visitors[place].people[0].name);
        let state = |(visitor, person): (&Visitor, &Person)| {
            let seated = round.zip(person.seat);
            MemberState {
                name: person.name.clone(),
                host: host == Some(&person.name),
                connected: visitor.is_connected(),
                seat: person.seat,
                wins: totals.wins_of(&person.name),
                absent: visitor.is_connected() && !visitor.is_looking,
                bot_steers: person.is_on_loan && seated.is_some_and(|(it, seat)| it.is_alive(seat)),
                out: seated.and_then(|(round, seat)| round.why_out(seat)),
            }
        };
        self.people().map(state).collect()
    }

    pub fn broadcast(&mut self, message: &ServerMessage) {
        let text = encode(message);
        for visitor in &mut self.visitors {
            visitor.send(&text);
        }
    }
}
