//! Noticing the things that a player does in the course of a game, for their achievements.

use crate::bots::Bot;
use crate::game::Players;
use crate::grid::{Direction, Square};
use crate::modes::{Level, Setup};
use crate::rules::snake::{Rush, Twist};
use crate::rules::{Cause, Event, ItemKind, Outcome};
use crate::scene::{Goal, Scene};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// On a smaller board, or among more foods, the feats of steering would do themselves.
const LEAST_AREA: usize = 200;

/// Something that can be done in one game, and counted. `store/achievements.rs` says what each is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feat {
    Clockwise,
    Beeline,
    TailChase,
    Corners,
    Encircled,
    BonusRun,
    LastMoment,
    TopChain,
    CleanRush,
    TwinRun,
    Phased,
    Roadblock,
    Posthumous,
    ArenaExpert,
    DuelCapture,
    DuelWin,
    SoloLevel,
    OwnMaze,
}

/// Watches the first seat, tick by tick.
#[derive(Default)]
pub struct FeatWatcher {
    /// The most of each in this game.
    pub best: BTreeMap<Feat, u32>,
    /// The counts that are running.
    runs: BTreeMap<Feat, u32>,
    rivals: Vec<Bot>,
    is_in_own_maze: bool,
    has_crashed: bool,
    /// Where and when it last ate.
    last_meal: Option<(Square, u32)>,
    corners_seen: Vec<Square>,
}

impl FeatWatcher {
    pub fn new(setup: &Setup, players: &Players) -> Self {
        let is_in_own_maze =
            setup.level().is_none() && setup.maze().is_some_and(|maze| Level::of(maze).is_none());
        Self { rivals: players.bots().collect(), is_in_own_maze, ..Self::default() }
    }

    /// For a game that is continued, in which anything may have happened.
    pub fn miss_the_beginning(&mut self) {
        self.has_crashed = true;
    }

    pub fn observe(&mut self, before: &Scene, now: &Scene) {
        if now.outcome == Some(Outcome::Won(0)) && now.goal.is_none() {
            self.victory(now);
        }
        if now.tick != before.tick + 1 {
            return;
        }
        match now.territory.as_ref().map(|it| it.goal) {
            Some(Goal::Level { level, .. }) => self.reach(Feat::SoloLevel, level),
            Some(Goal::MostLand { .. }) => {
                self.reach(
                    Feat::DuelCapture,
                    now.captures().filter(|&(seat, _)| seat == 0).count() as u32,
                );
            }
            None if now.snakes[0].death.is_some() => {}
            None => {
                self.events(before, now);
                if now.size.area() >= LEAST_AREA && now.items_of(ItemKind::Food).count() == 1 {
                    self.steering(before, now);
                }
            }
        }
    }

    fn reach(&mut self, feat: Feat, amount: u32) {
        if amount > self.best.get(&feat).copied().unwrap_or(0) {
            self.best.insert(feat, amount);
        }
    }

    /// Adds one to a run, or ends it.
    fn run(&mut self, feat: Feat, goes_on: bool) {
        let count = if goes_on { self.runs.get(&feat).unwrap_or(&0) + 1 } else { 0 };
        self.runs.insert(feat, count);
        self.reach(feat, count);
    }

    fn victory(&mut self, scene: &Scene) {
        if scene.territory.is_some() {
            let is_worthy = self.rivals.iter().any(|bot| matches!(bot, Bot::Normal | Bot::Expert));
            self.reach(Feat::DuelWin, is_worthy.into());
        } else if !self.rivals.is_empty() {
            self.reach(Feat::ArenaExpert, self.rivals.contains(&Bot::Expert).into());
            self.reach(Feat::Posthumous, scene.snakes[0].death.is_some().into());
        }
    }

    fn events(&mut self, before: &Scene, now: &Scene) {
        let own = &now.snakes[0];
        for event in &now.events {
            match *event {
                Event::Ate { seat: 0, at } => {
                    self.run(
                        Feat::TopChain,
                        before.rush.is_some_and(|it| it.chain == Rush::LONGEST_CHAIN),
                    );
                    self.run(
                        Feat::TwinRun,
                        now.twists.has(Twist::Mirror) && !own.body.contains(&at),
                    );
                }
                Event::AteBonus { seat: 0, .. } => {
                    self.run(Feat::BonusRun, true);
                    self.reach(
                        Feat::LastMoment,
                        before.bonus().is_some_and(|it| it.ticks_left <= 5).into(),
                    );
                }
                Event::BonusGone { .. } => self.run(Feat::BonusRun, false),
                Event::Crashed { .. } => self.has_crashed = true,
                Event::Died { death, .. }
                    if death.cause == Cause::OtherBody
                        && before.snakes[0].body.contains(&death.at) =>
                {
                    self.run(Feat::Roadblock, true);
                }
                _ => {}
            }
        }
        if now.rush.is_some() && !self.has_crashed {
            self.reach(Feat::CleanRush, own.score);
        }
        if self.is_in_own_maze {
            self.reach(Feat::OwnMaze, own.score);
        }
        let is_inside_a_body = || {
            let bodies = now.visible_snakes().flat_map(|(_, snake)| &snake.body);
            bodies.filter(|&&square| square == own.head()).count() > 1
        };
        if now.is_phasing(0) && own.moved.is_some() && is_inside_a_body() {
            self.run(Feat::Phased, true);
        }
    }

    fn steering(&mut self, before: &Scene, now: &Scene) {
        let (was, own) = (&before.snakes[0], &now.snakes[0]);
        let head = own.head();
        if own.heading == was.heading.rotated(3) {
            self.run(Feat::Clockwise, false);
        }
        self.run(
            Feat::TailChase,
            own.body.len() >= 20 && own.moved.is_some() && was.body.last() == Some(&head),
        );

        let is_corner =
            [0, now.size.width - 1].contains(&head.x) && [0, now.size.height - 1].contains(&head.y);
        if is_corner && own.body.len() >= 30 && !self.corners_seen.contains(&head) {
            self.corners_seen.push(head);
            self.reach(Feat::Corners, self.corners_seen.len() as u32);
        }
        for food in now.squares_of(ItemKind::Food) {
            let sides = Direction::ALL
                .map(|way| [food.toward(way), food.toward(way).toward(way.rotated(1))]);
            let covered =
                sides.as_flattened().iter().filter(|square| own.body.contains(square)).count();
            self.reach(Feat::Encircled, covered as u32);
        }

        if now.events.iter().any(|event| matches!(event, Event::Ate { seat: 0, .. })) {
            let is_shortest = |(from, tick): (Square, u32)| {
                now.tick - tick <= now.size.distance(from, head, now.wrap)
            };
            self.run(Feat::Beeline, self.last_meal.is_some_and(is_shortest));
            self.run(Feat::Clockwise, true);
            self.last_meal = Some((head, now.tick));
            self.corners_seen.clear();
        }
    }
}
