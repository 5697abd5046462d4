use super::OwnBot;
use crate::bots::neural::Network;
use crate::bots::{Bot, Effort};
use crate::rules::Seat;
use crate::scene::messages::PERSON;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Who plays each seat: a bot, or `None` for a person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Players {
    pub seats: Vec<Option<Bot>>,
    pub effort: Effort,
    /// For neural pilots, in place of the built-in one.
    pub network: Option<Arc<Network>>,
    /// Each takes the place of whichever bot `seats` has there.
    pub own: BTreeMap<Seat, OwnBot>,
}

impl Players {
    pub fn new(seats: impl IntoIterator<Item = Option<Bot>>) -> Self {
        Self { seats: seats.into_iter().collect(), ..Self::default() }
    }

    /// The seats that have no bot.
    pub fn people(&self) -> impl Iterator<Item = Seat> + Clone + '_ {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_none())
    }

    /// The built-in bot that plays a seat, if one does.
    pub fn bot_in(&self, seat: Seat) -> Option<Bot> {
        self.seats[seat].filter(|_| !self.own.contains_key(&seat))
    }

    /// The built-in ones, in seat order.
    pub fn bots(&self) -> impl Iterator<Item = Bot> + Clone + '_ {
        (0..self.seats.len()).filter_map(|seat| self.bot_in(seat))
    }

    /// Moves everyone on by so many seats, and the last ones round to the first.
    pub fn rotate(&mut self, by: usize) {
        self.seats.rotate_right(by);
        let own = std::mem::take(&mut self.own).into_iter();
        self.own = own.map(|(seat, bot)| ((seat + by) % self.seats.len(), bot)).collect();
    }

    /// For each seat, a bot's command-line name or [`PERSON`].
    pub fn names(&self) -> Vec<String> {
        let name = |(seat, bot): (Seat, &Option<Bot>)| match (self.own.get(&seat), bot) {
            (Some(own), _) => own.name().into(),
            (None, Some(bot)) => bot.to_string(),
            (None, None) => PERSON.into(),
        };
        self.seats.iter().enumerate().map(name).collect()
    }

    pub fn has_bots(&self) -> bool {
        self.seats.iter().any(Option::is_some)
    }
}
