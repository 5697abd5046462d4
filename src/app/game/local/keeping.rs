//! What is kept of a local game: its count in the save, its replay, and the way back into it.

use super::LocalGame;
use crate::app::context::Context;
use crate::app::plan::GamePlan;
use crate::app::request::Request;
use crate::modes::{Picks, Place};
use crate::play::Ending;
use crate::store::{Edit, PlayedGame, Tally, Unfinished};
use std::error::Error;
use std::sync::Arc;

impl LocalGame {
    /// Paused where it was left.
    pub fn continued(
        unfinished: &Unfinished,
        context: &mut Context,
    ) -> Result<Self, Box<dyn Error>> {
        let replay = Arc::new(unfinished.replay.clone());
        replay.verify()?;
        let players = replay.seating();
        if players.people().count() != 1 || replay.result.outcome != Ending::Quit {
            return Err("it is not an unfinished game for one person".into());
        }
        let seed = unfinished.has_known_seed.then_some(replay.seed);
        let choices = &context.save.settings.choices;
        let first_to = Picks::new(replay.setup.mode(), choices, Place::Save, 1).first_to();
        let plan = GamePlan { seed, first_to, ..GamePlan::new(replay.setup.clone(), players) };
        // A coach that was turned on meanwhile must not cost the game its record.
        let wants_coach = unfinished.is_assisted && context.save.settings.coach;
        let mut game = Self::start_on(plan, replay.seed, Some(&replay), wants_coach, context)?;
        game.continued_at = Some(replay.result.ticks);
        game.is_assisted |= unfinished.is_assisted;
        game.scorekeeper.take_if(|_| unfinished.is_assisted);
        if let Some(scorekeeper) = &mut game.scorekeeper {
            scorekeeper.continue_from(unfinished, replay.peak_score());
        }
        game.play.follow(&replay, replay.result.ticks);
        game.play.pause();
        game.ask_coach();
        Ok(game)
    }

    /// Hands over the result and the replay, once, whether the game ended or was left.
    pub fn conclude(&mut self, context: &mut Context) {
        context.ask(self.parting_requests());
        self.leave_no_trace();
    }

    /// From now on, nothing of it is handed over.
    pub fn leave_no_trace(&mut self) {
        self.number = None;
    }

    /// What leaving now would ask for.
    pub fn parting_requests(&self) -> Vec<Request> {
        if self.number.is_none() || self.play.game().tick() == 0 {
            return Vec::new();
        }
        let replay = self.play.replay();
        let mut requests = Vec::new();
        let mut counted = None;
        if let Some(scorekeeper) = &self.scorekeeper {
            let tally = scorekeeper.tally(&replay.result);
            let earlier = scorekeeper.counted.clone();
            counted = Some(tally.clone());
            requests
                .push(Request::Save(Edit::new(move |save| save.count(&tally, earlier.as_ref()))));
        }
        requests.extend(self.requests_to_keep(counted));
        requests.push(Request::Record(replay));
        requests
    }

    /// Its replay, and whether Continue leads back to it. `counted` is what the save has of it.
    pub(super) fn requests_to_keep(&self, counted: Option<Tally>) -> Vec<Request> {
        let game = self.play.game();
        let Some(number) = self.number.filter(|_| !self.is_watched() && game.tick() > 0) else {
            return Vec::new();
        };
        let replay = self.play.replay();
        let set_a_record = self.new_best().is_some() || self.steps_for_stars().is_some();
        let mut requests = Vec::from_iter(
            self.scorekeeper.as_ref().map(|it| Request::Save(it.edit_to_keep_feats())),
        );
        if self.can_be_continued() {
            let unfinished = Unfinished {
                replay: replay.clone(),
                has_known_seed: self.plan.seed.is_some(),
                is_assisted: self.is_assisted,
                holds_record: set_a_record,
                counted,
            };
            let edit = Edit::new(move |save| save.unfinished = Some(unfinished.clone()));
            requests.push(Request::Save(edit));
        } else {
            requests.push(Request::Save(self.edit_to_forget()));
        }
        if self.rewinds.as_ref().is_none_or(|it| game.score(0) >= it.best_score) {
            requests.push(Request::Keep(PlayedGame {
                number,
                replay,
                set_a_record,
                continued_at: self.continued_at,
            }));
        }
        requests
    }

    /// Takes this game, and no other, away from Continue.
    pub fn edit_to_forget(&self) -> Edit {
        let setup = self.plan.setup.clone();
        let seed = self.play.seed();
        let is_race = self.plan.ghost.is_some();
        Edit::new(move |save| {
            save.unfinished
                .take_if(|it| !is_race && it.replay.seed == seed && it.replay.setup == setup);
        })
    }
}
