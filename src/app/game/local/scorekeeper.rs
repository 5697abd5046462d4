//! What a game adds to the save.

use crate::app::context::Context;
use crate::app::plan::GamePlan;
use crate::game::Game;
use crate::play::{Ending, FeatWatcher, GameResult};
use crate::rules::{Cause, Event, Seat};
use crate::scene::Scene;
use crate::store::{Edit, Entry, PLACES, Tally, TopScore, Unfinished};
use jiff::civil::Date;

pub struct Scorekeeper {
    plan: GamePlan,
    /// The person, if there is exactly one. Only then is there a record to beat.
    seat: Option<Seat>,
    /// The record as the game began.
    old_best: u32,
    /// In a duel a score can fall, and one starts above nothing.
    first_score: u32,
    peak_score: u32,
    pub new_best: Option<u32>,
    deaths: Vec<Cause>,
    day: Date,
    /// What it was counted as when it was left, if it has been continued since.
    pub counted: Option<Tally>,
    /// The top ten without this game.
    rivals: Vec<TopScore>,
    feats: FeatWatcher,
}

impl Scorekeeper {
    /// A game with a known seed, with no person in it, against somebody's own bot, or of another day adds nothing.
    pub fn new(plan: &GamePlan, game: &Game, context: &Context) -> Option<Self> {
        let first = plan.players.people().next().filter(|_| {
            plan.seed.is_none()
                && plan.players.own.is_empty()
                && plan.setup.day().is_none_or(|day| day == context.today)
        })?;
        Some(Self {
            plan: plan.clone(),
            seat: (plan.players.people().count() == 1).then_some(first),
            old_best: context.save.best(&plan.record_key()),
            first_score: game.score(first),
            peak_score: game.score(first),
            new_best: None,
            deaths: Vec::new(),
            day: context.today,
            counted: None,
            feats: FeatWatcher::new(&plan.setup, &plan.players),
            rivals: context.save.top_ten(&plan.record_key()),
        })
    }

    /// Takes up a game that had got as far as `peak_score`.
    pub fn continue_from(&mut self, unfinished: &Unfinished, peak_score: u32) {
        self.peak_score = peak_score;
        self.feats.miss_the_beginning();
        if unfinished.holds_record && peak_score >= self.old_best {
            self.new_best = Some(peak_score);
        }
        self.counted = unfinished.counted.clone();
        if let Some(tally) = &self.counted {
            self.deaths = tally.entry.deaths.clone();
        }
        let own = self.counted.as_ref().and_then(|tally| tally.top_score);
        let is_own = |it: &TopScore| {
            Some(*it) == own || (it.day.is_none() && self.new_best == Some(it.score))
        };
        if let Some(place) = self.rivals.iter().rposition(is_own) {
            self.rivals.remove(place);
        }
    }

    /// Saves a best score the moment that it is beaten.
    pub fn observe(&mut self, game: &Game, events: &[Event], context: &mut Context) {
        let Some(person) = self.seat else { return };
        self.deaths.extend(events.iter().filter_map(|event| match event {
            Event::Died { seat, death } if *seat == person => Some(death.cause),
            _ => None,
        }));
        let score = game.score(person);
        if self.peak_score < self.old_best && score >= self.old_best {
            let record = self.plan.record_key();
            context.edit(Edit::new(move |save| save.give_best_a_place(&record)));
        }
        if score > self.peak_score.max(self.old_best) {
            self.new_best = Some(score);
            context.edit(Edit::best(self.plan.record_key(), score));
        }
        self.peak_score = self.peak_score.max(score);
    }

    pub fn watch_for_feats(&mut self, before: &Scene, now: &Scene) {
        if self.seat == Some(0) {
            self.feats.observe(before, now);
        }
    }

    pub fn edit_to_keep_feats(&self) -> Edit {
        let feats = self.feats.best.clone();
        Edit::new(move |save| {
            for (&feat, &amount) in &feats {
                save.note_feat(feat, amount);
            }
        })
    }

    /// Whether it has beaten a record that was there before it.
    pub fn has_passed_best(&self) -> bool {
        self.new_best.is_some() && self.old_best > 0
    }

    fn top_score(&self) -> Option<TopScore> {
        let has_scored = self.peak_score > self.first_score;
        has_scored.then_some(TopScore { score: self.peak_score, day: Some(self.day) })
    }

    /// With this game in it as it stands, and its place there, from 0.
    pub fn top_ten(&self) -> Option<(Vec<TopScore>, Option<usize>)> {
        self.seat?;
        let mut scores = self.rivals.clone();
        let Some(own) = self.top_score() else { return Some((scores, None)) };
        let place = scores.partition_point(|rival| rival.score >= own.score);
        scores.insert(place, own);
        Some((scores, (place < PLACES).then_some(place)))
    }

    pub fn tally(&self, result: &GameResult) -> Tally {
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
        Tally { entry, record: self.plan.record_key(), top_score: self.top_score() }
    }
}
