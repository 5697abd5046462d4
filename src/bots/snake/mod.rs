//! Pilots for the Snake engine.

mod cycle;
mod greedy;
mod random;

use super::{Bot, BotError, Hires, Hiring, Pilot};
use crate::rules::snake::Board;

impl Hires for Board {
    fn hire(&self, Hiring { bot, rng, .. }: Hiring) -> Result<Box<dyn Pilot<Self>>, BotError> {
        Ok(match bot {
            Bot::Random => Box::new(random::Random(rng)),
            Bot::Greedy => Box::new(greedy::Greedy),
            Bot::Cycle => Box::new(cycle::Cycle::new(self).ok_or(BotError::NoCycle(bot))?),
            _ => return Err(BotError::WrongMode(bot, "random, greedy or cycle")),
        })
    }
}
