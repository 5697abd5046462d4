//! Pilots for the Snake engine.

mod cycle;
mod greedy;
mod random;

use super::{Bot, BotError, Hires, Pilot};
use crate::rules::{Rng, snake::Board};

impl Hires for Board {
    fn hire(&self, bot: Bot, rng: Rng) -> Result<Box<dyn Pilot<Self>>, BotError> {
        Ok(match bot {
            Bot::Random => Box::new(random::Random(rng)),
            Bot::Greedy => Box::new(greedy::Greedy),
            Bot::Cycle => Box::new(cycle::Cycle::new(self).ok_or(BotError::NoCycle(bot))?),
        })
    }
}
