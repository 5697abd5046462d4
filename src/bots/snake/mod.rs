//! Pilots for the Snake engine.

pub mod coach;
mod cycle;
#[cfg(test)]
mod every_game_tests;
mod expert;
mod food_distance;
mod foresight;
mod greedy;
mod greedy_dfs;
mod improviser;
mod move_analysis;
pub mod neural;
pub mod perfect;
mod random;
mod route;
mod shortcut;
mod teacher;
#[cfg(test)]
mod tests;

use super::{Bot, BotError, HasPilots, Pilot, PilotRequest};
use crate::grid::Square;
use crate::rules::Seat;
use crate::rules::snake::{Board, SnakeGame};

impl HasPilots for Board {
    type Rules = SnakeGame;

    fn new_pilot(
        &self,
        PilotRequest { bot, effort, rng, network }: PilotRequest,
    ) -> Result<Box<dyn Pilot<Self>>, BotError> {
        let can_adapt = Bot::FOR_TWISTS.contains(&bot) || bot == Bot::Expert;
        if !self.options.twists.is_empty() && !can_adapt {
            return Err(BotError::NoTwists(bot));
        }
        Ok(match bot {
            Bot::Random => Box::new(random::Random(rng)),
            Bot::Greedy => Box::new(greedy::Greedy::default()),
            Bot::GreedyDfs => Box::new(greedy_dfs::GreedyDfs::default()),
            Bot::Expert => Box::new(expert::Expert::new(self)),
            Bot::Cycle | Bot::Shortcut | Bot::Perfect if self.options.maze.is_some() => {
                return Err(BotError::NoMaze(bot));
            }
            Bot::Cycle => Box::new(cycle::Cycle::new(self).ok_or(BotError::NoCycle(bot))?),
            Bot::Shortcut => Box::new(shortcut::Shortcut::new(self)),
            Bot::Teacher => Box::new(teacher::Teacher::new(self)),
            Bot::Neural | Bot::NeuralRaw => {
                Box::new(neural::Neural::new(self, network, bot == Bot::Neural))
            }
            Bot::Perfect => Box::new(perfect::Perfect::new(self, effort, perfect::TUNED)),
            _ => return Err(BotError::WrongMode(bot, Bot::FOR_ONE_SNAKE)),
        })
    }

    fn traps(&self, seat: Seat) -> Vec<Square> {
        coach::traps(self, seat)
    }
}
