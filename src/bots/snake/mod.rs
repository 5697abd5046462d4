//! Pilots for the Snake engine.

pub mod coach;
mod cycle;
mod expert;
mod foresight;
mod greedy;
mod greedy_dfs;
pub mod perfect;
mod random;
mod shortcut;
mod teacher;
#[cfg(test)]
mod tests;

use super::{Bot, BotError, Hires, Hiring, Pilot};
use crate::grid::Square;
use crate::rules::Seat;
use crate::rules::snake::{Board, SnakeGame};

impl Hires for Board {
    type Rules = SnakeGame;

    fn hire(&self, Hiring { bot, effort, rng }: Hiring) -> Result<Box<dyn Pilot<Self>>, BotError> {
        let in_arena = self.options.arena.is_some();
        Ok(match bot {
            Bot::Random => Box::new(random::Random(rng)),
            Bot::Greedy => Box::new(greedy::Greedy),
            Bot::GreedyDfs => Box::new(greedy_dfs::GreedyDfs),
            Bot::Expert if in_arena => Box::new(expert::Expert::new(rng)),
            _ if in_arena => {
                return Err(BotError::WrongMode(bot, "random, greedy, greedy-dfs or expert"));
            }
            Bot::Cycle => Box::new(cycle::Cycle::new(self).ok_or(BotError::NoCycle(bot))?),
            Bot::Shortcut => Box::new(shortcut::Shortcut::new(self)),
            Bot::Teacher => Box::new(teacher::Teacher::new(rng)),
            Bot::Perfect => match perfect::Perfect::new(self, effort, perfect::TUNED) {
                Some(pilot) => Box::new(pilot),
                None => Box::new(shortcut::Shortcut::new(self)),
            },
            _ => {
                return Err(BotError::WrongMode(
                    bot,
                    "random, greedy, greedy-dfs, cycle, shortcut, teacher or perfect",
                ));
            }
        })
    }

    fn traps(&self, seat: Seat) -> Vec<Square> {
        coach::traps(self, seat)
    }
}
