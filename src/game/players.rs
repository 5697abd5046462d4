use crate::bots::neural::Network;
use crate::bots::{Bot, Effort};
use crate::rules::Seat;
use crate::scene::messages::PERSON;
use std::sync::Arc;

/// Who plays each seat: a bot, or `None` for a person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Players {
    pub seats: Vec<Option<Bot>>,
    pub effort: Effort,
    /// For neural pilots, in place of the built-in one.
    pub network: Option<Arc<Network>>,
}

impl Players {
    pub fn new(seats: impl IntoIterator<Item = Option<Bot>>) -> Self {
        Self { seats: seats.into_iter().collect(), ..Self::default() }
    }

    /// The seats that have no bot.
    pub fn people(&self) -> impl Iterator<Item = Seat> + Clone + '_ {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_none())
    }

    /// In seat order.
    pub fn bots(&self) -> impl Iterator<Item = Bot> + Clone + '_ {
        self.seats.iter().copied().flatten()
    }

    /// For each seat, a bot's command-line name or [`PERSON`].
    pub fn names(&self) -> Vec<String> {
        self.seats.iter().map(|bot| bot.map_or(PERSON.into(), |bot| bot.to_string())).collect()
    }

    pub fn has_bots(&self) -> bool {
        self.bots().next().is_some()
    }
}
