//! Any rules and their pilots behind one trait, so that nothing above needs to know the mode.

use crate::bots::neural::Network;
use crate::bots::{Bot, BotError, Effort, Explanation, Flight, Hires, Hiring, Pilot};
use crate::grid::{Direction, Square};
use crate::rules::{Event, Hold, Moves, Opening, Outcome, Rng, Seat};
use crate::scene::{Scene, Staged};
use std::sync::Arc;
use std::time::Duration;

/// Who plays each seat: a bot, or `None` for a person.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Crew {
    pub seats: Vec<Option<Bot>>,
    pub effort: Effort,
    /// For neural pilots, in place of the built-in one.
    pub network: Option<Arc<Network>>,
}

impl Crew {
    pub fn new(seats: impl IntoIterator<Item = Option<Bot>>) -> Self {
        Self { seats: seats.into_iter().collect(), ..Self::default() }
    }

    /// The seats that have no bot.
    pub fn people(&self) -> impl Iterator<Item = Seat> + Clone + '_ {
        (0..self.seats.len()).filter(|&seat| self.seats[seat].is_none())
    }

    pub fn has_bots(&self) -> bool {
        self.seats.iter().any(Option::is_some)
    }
}

/// A game of any mode. Methods with no comment are those of [`Rules`](crate::rules::Rules).
pub trait Game: Send {
    fn step(&mut self, moves: &Moves);
    fn tick(&self) -> u32;
    fn interval(&self) -> Duration;
    fn opening(&self) -> Opening;
    fn hold(&self) -> Option<Hold>;
    fn outcome(&self) -> Option<Outcome>;
    fn seats(&self) -> usize;
    fn score(&self, seat: Seat) -> u32;
    fn heading(&self, seat: Seat) -> Option<Direction>;
    fn course(&self, seat: Seat) -> Option<Direction>;
    fn allows(&self, seat: Seat, direction: Direction) -> bool;

    /// What happened on the last tick.
    fn events(&self) -> &[Event];

    /// What there is to draw now.
    fn scene(&self) -> Scene;

    /// The next move of the bot in this seat, if there is one and it is alive.
    fn think(&mut self, seat: Seat) -> Option<Direction>;

    /// What the bot in this seat makes of its next moves.
    fn explain(&mut self, seat: Seat) -> Option<Explanation>;

    /// The squares that a coach would warn this seat not to enter.
    fn traps(&self, seat: Seat) -> Vec<Square>;

    /// Lets the bots play until there is an outcome or the tick is `until`.
    fn run(&mut self, until: u32);

    /// The next move of every bot.
    fn think_all(&mut self) -> Moves {
        std::array::from_fn(|seat| if seat < self.seats() { self.think(seat) } else { None })
    }

    /// In seat order.
    fn scores(&self) -> Vec<u32> {
        (0..self.seats()).map(|seat| self.score(seat)).collect()
    }
}

struct Table<R: Staged> {
    rules: R,
    pilots: Vec<Option<Box<dyn Pilot<R::Board>>>>,
    events: Vec<Event>,
}

pub(super) fn seat<R>(rules: R, seed: u64, crew: &Crew) -> Result<Box<dyn Game>, BotError>
where
    R: Staged<Board: Hires<Rules = R>>,
{
    let hire = |(seat, bot): (Seat, &Option<Bot>)| {
        let hiring = |bot| Hiring {
            network: crew.network.clone(),
            ..Hiring::new(bot, crew.effort, pilot_rng(seed, seat))
        };
        bot.map(|bot| rules.board().hire(hiring(bot))).transpose()
    };
    let pilots = crew.seats.iter().enumerate().map(hire).collect::<Result<_, _>>()?;
    Ok(Box::new(Table { rules, pilots, events: Vec::new() }))
}

/// A stream for each seat, far from the game's own and from those of neighbouring seeds.
fn pilot_rng(seed: u64, seat: Seat) -> Rng {
    Rng::new(seed.rotate_left(32) ^ 0xD1B5_4A32_D192_ED03_u64.wrapping_mul(seat as u64 + 1))
}

impl<R: Staged<Board: Hires<Rules = R>>> Game for Table<R> {
    fn step(&mut self, moves: &Moves) {
        self.events.clear();
        self.rules.step(moves, &mut self.events);
    }

    fn tick(&self) -> u32 {
        self.rules.tick()
    }

    fn interval(&self) -> Duration {
        self.rules.interval()
    }

    fn opening(&self) -> Opening {
        self.rules.opening()
    }

    fn hold(&self) -> Option<Hold> {
        self.rules.hold()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.rules.outcome()
    }

    fn seats(&self) -> usize {
        self.rules.seats()
    }

    fn score(&self, seat: Seat) -> u32 {
        self.rules.score(seat)
    }

    fn heading(&self, seat: Seat) -> Option<Direction> {
        self.rules.heading(seat)
    }

    fn course(&self, seat: Seat) -> Option<Direction> {
        self.rules.course(seat)
    }

    fn allows(&self, seat: Seat, direction: Direction) -> bool {
        self.rules.allows(seat, direction)
    }

    fn events(&self) -> &[Event] {
        &self.events
    }

    fn scene(&self) -> Scene {
        self.rules.scene(&self.events)
    }

    fn think(&mut self, seat: Seat) -> Option<Direction> {
        self.rules.heading(seat)?;
        Some(self.pilots.get_mut(seat)?.as_mut()?.steer(self.rules.board(), seat))
    }

    fn explain(&mut self, seat: Seat) -> Option<Explanation> {
        self.rules.heading(seat).filter(|_| self.outcome().is_none())?;
        self.pilots.get_mut(seat)?.as_mut()?.explain(self.rules.board(), seat)
    }

    fn traps(&self, seat: Seat) -> Vec<Square> {
        self.rules.board().traps(seat)
    }

    fn run(&mut self, until: u32) {
        // A lone bot needs no look-up on each tick, which matters at five nanoseconds a step.
        if let [Some(pilot)] = &mut self.pilots[..] {
            pilot.fly(Flight::new(&mut self.rules, &mut self.events, until));
        }
        while self.outcome().is_none() && self.tick() < until {
            let moves = self.think_all();
            self.step(&moves);
        }
    }
}
