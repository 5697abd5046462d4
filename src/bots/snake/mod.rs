//! Pilots for the Snake engine.

pub mod coach;
mod cycle;
#[cfg(test)]
mod every_game_tests;
mod expert;
mod foresight;
mod greedy;
mod greedy_dfs;
pub mod neural;
pub mod perfect;
mod random;
mod route;
mod scent;
mod shortcut;
mod survey;
mod teacher;
#[cfg(test)]
mod tests;

use super::{Bot, BotError, Hires, Hiring, Pilot};
use crate::grid::Square;
use crate::rules::Seat;
use crate::rules::snake::{Board, SnakeGame};

impl Hires for Board {
    type Rules = SnakeGame;

    fn hire(
        &self,
        Hiring { bot, effort, rng, network }: Hiring,
    ) -> Result<Box<dyn Pilot<Self>>, BotError> {
        let in_arena = self.options.arena.is_some();
        Ok(match bot {
            Bot::Random => Box::new(random::Random(rng)),
            Bot::Greedy => Box::new(greedy::Greedy::default()),
            Bot::GreedyDfs => Box::new(greedy_dfs::GreedyDfs::default()),
            Bot::Expert if in_arena => Box::new(expert::Expert::new(self)),
            _ if in_arena => {
                return Err(BotError::WrongMode(bot, "random, greedy, greedy-dfs or expert"));
            }
            Bot::Cycle | Bot::Shortcut | Bot::Perfect if self.options.maze.is_some() => {
                return Err(BotError::NoMaze(bot));
            }
            Bot::Cycle => Box::new(cycle::Cycle::new(self).ok_or(BotError::NoCycle(bot))?),
            Bot::Shortcut => Box::new(shortcut::Shortcut::new(self)),
            Bot::Teacher => Box::new(teacher::Teacher::new(self)),
            Bot::Neural | Bot::NeuralRaw => {
                let network = network.unwrap_or_else(neural::Network::built_in);
                Box::new(neural::Neural::new(self, network, bot == Bot::Neural))
            }
            Bot::Perfect => match perfect::Perfect::new(self, effort, perfect::TUNED) {
                Some(pilot) => Box::new(pilot),
                None => Box::new(shortcut::Shortcut::new(self)),
            },
            _ => {
                return Err(BotError::WrongMode(
                    bot,
                    "random, greedy, greedy-dfs, cycle, shortcut, teacher, perfect, neural or neural-raw",
                ));
            }
        })
    }

    fn traps(&self, seat: Seat) -> Vec<Square> {
        coach::traps(self, seat)
    }
}
