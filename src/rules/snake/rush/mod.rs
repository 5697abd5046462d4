//! Rush: three minutes, a chain of foods reached in time, and walls that move.

#[cfg(test)]
mod tests;
mod walls;

pub(super) use walls::WallStage;

use super::tick::Aim;
use super::{Board, SnakeGame, Thing};
use crate::rules::{Death, Event, Item, ItemKind, Timer};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The most steps to a new food, which keeps the meals coming.
const FURTHEST_FOOD: u32 = 18;
/// A food can wait for the steps of the shortest way, a third as many again, and these.
const SPARE_STEPS: u32 = 9;
const BEAT_AFTER_CRASH_MS: u32 = 700;

/// How a game of Rush stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rush {
    pub ms_left: u32,
    /// What the next food is worth.
    pub chain: u32,
}

impl Default for Rush {
    fn default() -> Self {
        Self { ms_left: Self::MS, chain: 1 }
    }
}

impl Rush {
    pub const MS: u32 = 180_000;
    pub const CRASH_MS: u32 = 5_000;
    pub const LONGEST_CHAIN: u32 = 10;

    pub(super) fn interval(self) -> Duration {
        Duration::from_millis((157 - 7 * self.chain).into())
    }
}

impl Board {
    /// Takes off the wait that came before this tick.
    pub(super) fn run_rush_clock(&mut self) {
        if let Some(rush) = &mut self.rush {
            rush.ms_left = rush.ms_left.saturating_sub(rush.interval().as_millis() as u32);
        }
    }

    /// The snake stops short, and loses as much of itself as it takes to have room again.
    pub(super) fn crash_in_rush(&mut self, death: Death, events: &mut Vec<Event>) {
        let Some(rush) = &mut self.rush else { return };
        rush.ms_left = rush.ms_left.saturating_sub(Rush::CRASH_MS);
        rush.chain = 1;
        self.remove_things(|thing| thing.item.kind == ItemKind::Fuse);
        events.push(Event::Crashed { seat: 0, at: death.at });

        self.snakes[0].aim = Aim::Stay;
        // The turn that crashed is taken back, or the way out on the other side would be a reversal.
        let neck = self.snakes[0].body.at(1);
        let came_by = self.neighbours(neck).find(|&(_, to)| to == self.snakes[0].head);
        if let Some((way, _)) = came_by {
            self.snakes[0].heading = way;
        }
        while !self.has_room(0) && !self.shorten(0, self.snakes[0].length() / 2).is_empty() {}
        self.start_beat(0, BEAT_AFTER_CRASH_MS);
    }
}

impl SnakeGame {
    /// `ended` are the things whose time ran out on this tick.
    pub(super) fn play_rush(
        &mut self,
        bites_before: u32,
        ended: &[Thing],
        events: &mut Vec<Event>,
    ) {
        let Some(rush) = &mut self.board.rush else { return };
        if self.board.bites > bites_before {
            rush.chain = Rush::LONGEST_CHAIN.min(rush.chain + 1);
        } else if let Some(fuse) = ended.iter().find(|thing| thing.item.kind == ItemKind::Fuse) {
            rush.chain = 1;
            events.push(Event::ChainLost { at: fuse.item.at });
        }
        let fuse = self.board.things_of(ItemKind::Fuse).find_map(|fuse| fuse.timer);
        if fuse.is_some_and(Timer::calls_for_warning) {
            events.push(Event::RunningOut { seat: 0 });
        }
        self.plan_walls();
        // A wall that rose while a fuse burned could put the food out of reach.
        if fuse.is_none() {
            self.raise_walls(events);
        }
    }

    /// If there is a chain to lose, the food has a fuse.
    pub(super) fn serve_in_rush(&mut self) {
        let outlines: Vec<_> =
            self.board.things_of(ItemKind::Outline).map(|item| item.at).collect();
        let Some((square, steps)) =
            self.pick_in_reach(FURTHEST_FOOD, |square| !outlines.contains(&square))
        else {
            if let Some(square) = self.pick_empty(|_, _| true) {
                self.board.put_food(square);
            }
            return;
        };
        self.board.put_food(square);
        if self.board.rush.is_some_and(|rush| rush.chain > 1) {
            let timer = Timer::new(steps + steps / 3 + SPARE_STEPS);
            self.board.put(Thing::on_food(Item::timed(ItemKind::Fuse, square, timer)));
        }
    }
}
