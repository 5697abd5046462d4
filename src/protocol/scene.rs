//! Scenes as they are sent: whole, or as the change from the last.

use crate::grid::{Map, Size, Square};
use crate::rules::snake::{Bonus, Light, Maze, Objective, Rush, Twists};
use crate::rules::{Event, Item, ItemKind, MAX_SEATS, Outcome};
use crate::scene::{Figure, Goal, Scene, Territory};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// Well above what any game has. Each light costs its area to draw.
const MOST_LIGHTS: usize = 2000;
const BRIGHTEST_LIGHT: u8 = 8;

/// The fields of a [`Scene`], as version 1 of the protocol has them. Nothing in it has been checked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Scene"))]
pub struct SceneMessage {
    tick: u32,
    size: Size,
    wrap: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<Vec<String>>", optional))]
    maze: Option<Arc<Maze>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(type = "unknown", optional))]
    goal: Option<Objective>,
    interval_ms: u32,
    snakes: Vec<Figure>,
    food: Vec<Square>,
    bonus: Option<Bonus>,
    /// Those of the kinds that have no field of their own.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    items: Vec<Item>,
    #[serde(default, skip_serializing_if = "Twists::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<crate::rules::snake::Twist>>", optional))]
    twists: Twists,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lights: Vec<Light>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rush: Option<Rush>,
    territory: Option<TerritoryMessage>,
    outcome: Option<Outcome>,
    events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Territory"))]
pub(super) struct TerritoryMessage {
    land: LandMessage,
    balls: Vec<Square>,
    goal: Goal,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Land"))]
pub(super) struct LandMessage {
    size: Size,
    /// The owner of each square, in reading order.
    values: Vec<Option<u8>>,
}

impl From<&Scene> for SceneMessage {
    fn from(scene: &Scene) -> Self {
        Self {
            tick: scene.tick,
            size: scene.size,
            wrap: scene.wrap,
            maze: scene.maze.clone(),
            goal: scene.goal,
            interval_ms: scene.interval_ms,
            snakes: scene.snakes.clone(),
            food: scene.squares_of(ItemKind::Food),
            bonus: scene.bonus(),
            items: scene.other_items(),
            territory: scene.territory.as_ref().map(|territory| TerritoryMessage {
                land: LandMessage { size: scene.size, values: territory.land.values().to_vec() },
                balls: scene.squares_of(ItemKind::Ball),
                goal: territory.goal,
            }),
            twists: scene.twists,
            lights: scene.lights.clone(),
            rush: scene.rush,
            outcome: scene.outcome,
            events: scene.events.clone(),
        }
    }
}

impl SceneMessage {
    /// The scene, if it holds together.
    pub fn into_scene(self) -> Option<Scene> {
        let mut items: Vec<Item> =
            self.food.into_iter().map(|at| Item::lasting(ItemKind::Food, at)).collect();
        items.extend(self.bonus.map(Bonus::item));
        items.extend(self.items);
        let mut territory = None;
        if let Some(TerritoryMessage { land, balls, goal }) = self.territory {
            items.extend(balls.into_iter().map(|at| Item::lasting(ItemKind::Ball, at)));
            territory = Some(Territory { land: Map::from_values(self.size, land.values)?, goal });
        }
        let scene = Scene {
            tick: self.tick,
            size: self.size,
            wrap: self.wrap,
            maze: self.maze,
            goal: self.goal,
            interval_ms: self.interval_ms,
            snakes: self.snakes,
            items,
            twists: self.twists,
            lights: self.lights,
            rush: self.rush,
            territory,
            outcome: self.outcome,
            events: self.events,
            ..Scene::empty(self.size)
        };
        holds_together(&scene).then_some(scene)
    }
}

/// Whether every square is on the board and every seat exists, as drawing it will assume.
fn holds_together(scene: &Scene) -> bool {
    let seats = scene.snakes.len();
    let is_on_board = |square: &Square| scene.size.contains(*square);
    let snake_fits = |snake: &Figure| {
        !snake.body.is_empty()
            && snake.body.iter().chain(&snake.trail).all(is_on_board)
            && snake.death.is_none_or(|death| is_on_board(&death.at))
    };
    let item_fits = |item: &Item| {
        let has_sane_timer = |timer: crate::rules::Timer| {
            (1..=u32::from(u16::MAX)).contains(&timer.total) && timer.left <= timer.total
        };
        is_on_board(&item.at)
            && item.timer.is_none_or(has_sane_timer)
            && item.worn_by.is_none_or(|seat| seat < seats)
    };
    let event_fits = |event: &Event| match event {
        Event::Captured { seat, squares, .. } => *seat < seats && squares.iter().all(is_on_board),
        Event::Ate { seat, .. } | Event::AteBonus { seat, .. } | Event::Died { seat, .. } => {
            *seat < seats
        }
        Event::PickedUp { seat, .. } | Event::RunningOut { seat } | Event::Crashed { seat, .. } => {
            *seat < seats
        }
        _ => true,
    };
    (1..=MAX_SEATS).contains(&seats)
        && scene.tick < u32::MAX
        && scene.maze.as_ref().is_none_or(|maze| maze.size() == scene.size)
        && scene.snakes.iter().all(snake_fits)
        && scene.items.iter().all(item_fits)
        && scene.lights.len() <= MOST_LIGHTS
        && scene
            .lights
            .iter()
            .all(|light| is_on_board(&light.at) && light.radius <= BRIGHTEST_LIGHT)
        && scene.events.iter().all(event_fits)
}

/// A scene, less the things that are big and change little: bodies, land and the maze.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Delta {
    /// Each body has only its new squares, and the land has no values.
    scene: SceneMessage,
    /// For each snake, how many squares of its old body follow those.
    kept: Vec<usize>,
    /// The squares that changed hands.
    land: Vec<(Square, Option<u8>)>,
}

impl Delta {
    /// For two scenes of one game.
    pub fn between(old: &Scene, new: &Scene) -> Self {
        let mut scene = SceneMessage { maze: None, ..new.into() };
        let mut kept = Vec::new();
        for (snake, old) in scene.snakes.iter_mut().zip(&old.snakes) {
            let fresh = (0..2).find(|&fresh| old.body.starts_with(&snake.body[fresh..]));
            let fresh = fresh.unwrap_or(snake.body.len());
            kept.push(snake.body.len() - fresh);
            snake.body.truncate(fresh);
        }
        let mut land = Vec::new();
        if let (Some(old), Some(new)) = (&old.territory, &mut scene.territory) {
            let owners = scene.size.squares().zip(new.land.values.drain(..));
            land.extend(owners.filter(|&(square, owner)| old.land[square] != owner));
        }
        Self { scene, kept, land }
    }

    /// The new scene, unless this does not fit `old`.
    pub fn apply(self, old: &Scene) -> Option<Scene> {
        let mut scene = SceneMessage { maze: old.maze.clone(), ..self.scene };
        for (seat, snake) in scene.snakes.iter_mut().enumerate() {
            snake.body.extend(old.snakes.get(seat)?.body.get(..*self.kept.get(seat)?)?);
        }
        if let Some(territory) = &mut scene.territory {
            territory.land.values = old.territory.as_ref()?.land.values().to_vec();
            for (square, owner) in self.land {
                *territory.land.values.get_mut(old.size.index(square))? = owner;
            }
        }
        scene.into_scene()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::Bot;
    use crate::game::Players;
    use crate::grid::Size;
    use crate::modes::{Level, Setup};
    use crate::rules::Speed;
    use crate::rules::snake::Twist;
    use strum::VariantArray;

    #[test]
    fn deltas_rebuild_every_scene_of_every_engine() {
        let speed = Speed::Fast;
        for (setup, bot) in [
            (Setup::arcade(Size::new(9, 9)), Bot::GreedyDfs),
            (Setup::arena(8, speed, Some(Level::Rooms.maze())), Bot::Greedy),
            (Setup::Rush(crate::modes::rush::Rush {}), Bot::Greedy),
            (
                Setup::twisted(Default::default(), None, Twist::VARIANTS.iter().copied().collect()),
                Bot::Greedy,
            ),
            (Setup::duel(speed, None), Bot::Normal),
            (Setup::solo(speed, Default::default()), Bot::Random),
        ] {
            let mut game =
                setup.start_with(1, &Players::new(vec![Some(bot); setup.seats()])).unwrap();
            while game.outcome().is_none() && game.tick() < 3000 {
                let old = game.scene();
                game.run(game.tick() + 1);
                let delta = Delta::between(&old, &game.scene());
                let is_short = delta.scene.snakes.iter().all(|figure| figure.body.len() <= 1);
                assert!(is_short || old.twists.has(Twist::Flip));
                let sent: Delta =
                    serde_json::from_str(&serde_json::to_string(&delta).unwrap()).unwrap();
                assert_eq!(sent.apply(&old), Some(Scene { before_reset: None, ..game.scene() }));
            }
        }
    }
}
