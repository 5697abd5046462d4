//! Pilots for Duel and Solo. They see only the board before the round.

mod expert;
mod normal;
mod outlook;
mod simple;
#[cfg(test)]
mod tests;

use super::{Bot, BotError, HasPilots, Pilot, PilotRequest};
use crate::grid::Direction;
use crate::rules::territory::duel::{Duel, Position};
use crate::rules::territory::solo::{Field, Solo};
use crate::rules::{Outcome, Seat};

const WIN: f32 = 10_000.0;
const DRAW: f32 = -1_000.0;

impl HasPilots for Position {
    type Rules = Duel;

    fn new_pilot(
        &self,
        PilotRequest { bot, effort, rng, .. }: PilotRequest,
    ) -> Result<Box<dyn Pilot<Self>>, BotError> {
        Ok(match bot {
            Bot::Random => Box::new(simple::Random(rng)),
            Bot::Safe => Box::new(simple::Safe(rng)),
            Bot::Easy => Box::new(normal::Easy(rng)),
            Bot::Normal => Box::new(normal::Normal(rng)),
            Bot::Expert => Box::new(expert::Expert::new(effort, rng)),
            _ => return Err(BotError::WrongMode(bot, Bot::FOR_DUEL)),
        })
    }
}

impl HasPilots for Field {
    type Rules = Solo;

    fn new_pilot(
        &self,
        PilotRequest { bot, rng, .. }: PilotRequest,
    ) -> Result<Box<dyn Pilot<Self>>, BotError> {
        match bot {
            Bot::Random => Ok(Box::new(simple::Random(rng))),
            _ => Err(BotError::WrongMode(bot, &[Bot::Random])),
        }
    }
}

/// The position after `seat` plays `own` and its enemy `reply`, and the outcome if that ends it.
#[inline]
fn after(
    position: &Position,
    seat: Seat,
    own: Direction,
    reply: Direction,
) -> (Position, Option<Outcome>) {
    let mut next = *position;
    let outcome = next.play(if seat == 0 { [own, reply] } else { [reply, own] }).outcome;
    (next, outcome)
}

fn worth(outcome: Outcome, seat: Seat) -> f32 {
    match outcome {
        Outcome::Won(winner) if winner == seat => WIN,
        Outcome::Draw => DRAW,
        _ => -WIN,
    }
}

/// `DISCOUNTS[n]` is `rate` to the power `n`. A table gives the same bits on every system.
const fn discounts(rate: f32) -> [f32; 226] {
    let mut table = [1.0; 226];
    let mut power = 1;
    while power < table.len() {
        table[power] = table[power - 1] * rate;
        power += 1;
    }
    table
}
