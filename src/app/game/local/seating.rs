//! Which keys and pads steer which snake.

use crate::app::input::Controller;
use crate::game::Players;
use crate::rules::Seat;

#[derive(Clone, Debug, PartialEq)]
pub struct Seating {
    people: Vec<Seat>,
    claims: Vec<(Controller, Seat)>,
}

impl Seating {
    /// Unless a lobby has `chosen`, sets of keys go to the people in order, and a pad that started
    /// the game is the first person's.
    pub fn new(players: &Players, chosen: &[Controller], starter: Option<Controller>) -> Self {
        let people: Vec<Seat> = players.people().collect();
        let controllers = if chosen.is_empty() { &Controller::KEYS[..] } else { chosen };
        let starter = starter.filter(|_| chosen.is_empty()).zip(people.first().copied());
        let claims =
            controllers.iter().copied().zip(people.iter().copied()).chain(starter).collect();
        Self { people, claims }
    }

    /// The one person, if there is exactly one.
    pub fn lone(&self) -> Option<Seat> {
        (self.people.len() == 1).then(|| self.people[0])
    }

    pub fn people(&self) -> &[Seat] {
        &self.people
    }

    /// A lone person may use anything. Otherwise a new pad joins someone who has lost theirs, or
    /// else the last person who has none.
    pub fn seat_of(&mut self, controller: Controller) -> Option<Seat> {
        let claimed = self.claims.iter().find(|claim| claim.0 == controller).map(|claim| claim.1);
        self.lone().or(claimed).or_else(|| {
            let has_pad =
                |seat: Seat| self.claims.iter().any(|claim| claim.0.is_pad() && claim.1 == seat);
            let padless =
                self.people.iter().copied().filter(|&seat| controller.is_pad() && !has_pad(seat));
            let seat =
                padless.max_by_key(|&seat| (self.controllers(seat).next().is_none(), seat))?;
            self.claims.push((controller, seat));
            Some(seat)
        })
    }

    /// Frees its seat for the next pad, and returns whether it had one. A pad that is plugged in
    /// again may come back under a new number.
    pub fn release(&mut self, controller: Controller) -> bool {
        self.claims.extract_if(.., |claim| claim.0 == controller).count() > 0
    }

    /// The pad in a seat's hands. A lone person has whatever was pressed last.
    pub fn pad_of(&self, seat: Seat, last_pressed: Controller) -> Option<usize> {
        match self.lone() {
            Some(person) => last_pressed.pad().filter(|_| person == seat),
            None => self.controllers(seat).find_map(Controller::pad),
        }
    }

    pub fn controllers(&self, seat: Seat) -> impl Iterator<Item = Controller> {
        self.claims.iter().filter(move |claim| claim.1 == seat).map(|claim| claim.0)
    }
}
