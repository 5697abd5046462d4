use super::{Figure, Scene, ToScene};
use crate::grid::{Map, Square};
use crate::rules::territory::Walker;
use crate::rules::territory::duel::{Duel, Squares};
use crate::rules::territory::solo::{self, Field, Solo};
use crate::rules::{Event, Item, ItemKind, Rules};
use serde::{Deserialize, Serialize};

/// What a scene has in the territory modes alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Territory {
    /// The seat that owns each square.
    pub land: Map<Option<u8>>,
    pub goal: Goal,
}

/// What a territory game is played for, and how far it has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    MostLand { rounds: u32 },
    Level { level: u32, lives: u32, percent: u32 },
}

fn figure<const SIDE: usize, const WORDS: usize>(
    walker: &Walker<SIDE, WORDS>,
    trail: &[Square],
) -> Figure {
    Figure { trail: trail.to_vec(), ..Figure::new(vec![walker.head], walker.heading) }
}

impl ToScene for Duel {
    fn scene(&self, events: &[Event]) -> Scene {
        let position = self.board();
        let snakes = position.players.iter().enumerate().map(|(seat, player)| Figure {
            moved: (position.round > 0).then_some(player.heading),
            score: self.score(seat),
            death: self.deaths[seat],
            threatened: self.outcome().is_none() && position.is_threatened(seat),
            ..figure(player, &self.trails[seat])
        });
        let owner =
            |square| (0..2).find(|&seat| position.players[usize::from(seat)].land.contains(square));
        let land = Map::from_fn(Squares::SIZE, owner);
        let goal = Goal::MostLand { rounds: position.rounds };
        Scene {
            snakes: snakes.collect(),
            territory: Some(Territory { land, goal }),
            ..Scene::bare(self, Squares::SIZE, events)
        }
    }
}

impl ToScene for Solo {
    fn scene(&self, events: &[Event]) -> Scene {
        let before_reset =
            self.before_reset.as_ref().map(|field| Box::new(solo_scene(self, field, events)));
        Scene { before_reset, ..solo_scene(self, self.board(), events) }
    }
}

fn solo_scene(solo: &Solo, field: &Field, events: &[Event]) -> Scene {
    let snake = Figure {
        moved: solo.moved,
        score: field.score,
        death: field.death,
        threatened: field.death.is_none() && field.is_threatened(),
        ..figure(&field.player, &field.trail)
    };
    let territory = Territory {
        land: Map::from_fn(solo::Squares::SIZE, |square| {
            field.player.land.contains(square).then_some(0)
        }),
        goal: Goal::Level { level: field.level, lives: field.lives, percent: field.percent() },
    };
    Scene {
        snakes: vec![snake],
        items: field.balls.iter().map(|ball| Item::lasting(ItemKind::Ball, ball.at)).collect(),
        territory: Some(territory),
        ..Scene::bare(solo, solo::Squares::SIZE, events)
    }
}
