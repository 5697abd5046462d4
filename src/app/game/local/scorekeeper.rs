//! What a game adds to the save.

use crate::app::context::Context;
use crate::app::plan::GamePlan;
use crate::game::Game;
use crate::play::{Ending, GameResult};
use crate::rules::{Cause, Event, Seat};
use crate::store::{Edit, Entry};

pub struct Scorekeeper {
    plan: GamePlan,
    /// The person, if there is exactly one. Only then is there a record to beat.
    seat: Option<Seat>,
    /// The score to beat: the record, or what the game starts with.
    target: u32,
    pub new_best: Option<u32>,
    deaths: Vec<Cause>,
}

impl Scorekeeper {
    /// A game with a known seed, with no person in it, or of another day adds nothing.
    pub fn new(plan: &GamePlan, game: &Game, context: &Context) -> Option<Self> {
        let first = plan.players.people().next().filter(|_| {
            plan.seed.is_none() && plan.setup.day().is_none_or(|day| day == context.today)
        })?;
        let seat = (plan.players.people().count() == 1).then_some(first);
        let target = context.save.best(&plan.record_key()).max(game.score(first));
        Some(Self { plan: plan.clone(), seat, target, new_best: None, deaths: Vec::new() })
    }

    /// Saves a best score the moment that it is beaten.
    pub fn observe(&mut self, game: &Game, events: &[Event], context: &mut Context) {
        let Some(person) = self.seat else { return };
        self.deaths.extend(events.iter().filter_map(|event| match event {
            Event::Died { seat, death } if *seat == person => Some(death.cause),
            _ => None,
        }));
        if game.score(person) > self.new_best.unwrap_or(self.target) {
            self.new_best = Some(game.score(person));
            context.edit(Edit::best(self.plan.record_key(), game.score(person)));
        }
    }

    /// Counts the game.
    pub fn statistics(&self, result: &GameResult) -> Edit {
        let entry = Entry {
            mode: self.plan.setup.mode(),
            outcome: self.seat.map(|seat| match result.winner {
                Some(winner) if winner != seat => Ending::Lost,
                _ => result.outcome,
            }),
            score: self.plan.players.people().map(|seat| result.scores[seat]).max().unwrap_or(0),
            ticks: result.ticks,
            deaths: self.deaths.clone(),
        };
        Edit::new(move |save| save.statistics.add(&entry))
    }
}
