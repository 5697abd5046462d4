use crate::grid::Square;
use crate::scene::Scene;
use serde::{Deserialize, Serialize};

/// A scene, less the things that are big and change little: bodies, land and the maze.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delta {
    /// Each body has only its new squares, and there is no land.
    scene: Scene,
    /// For each snake, how many squares of its old body follow those.
    kept: Vec<usize>,
    /// The squares that changed hands.
    land: Vec<(Square, Option<u8>)>,
}

impl Delta {
    /// For two scenes of one game.
    pub fn between(old: &Scene, new: &Scene) -> Self {
        let mut scene = Scene { maze: None, ..new.clone() };
        let kept = scene.snakes.iter_mut().zip(&old.snakes).map(|(figure, old)| {
            let fresh = (0..2)
                .find(|&fresh| old.body.starts_with(&figure.body[fresh..]))
                .unwrap_or(figure.body.len());
            figure.body.split_off(fresh).len()
        });
        let (kept, mut land) = (kept.collect(), Vec::new());
        if let (Some(old), Some(new)) = (&old.territory, &mut scene.territory) {
            land.extend(
                scene
                    .size
                    .squares()
                    .filter(|&at| old.land[at] != new.land[at])
                    .map(|at| (at, new.land[at])),
            );
            new.land.forget_values();
        }
        Self { scene, kept, land }
    }

    /// The new scene, unless this does not fit `old`.
    pub fn apply(self, old: &Scene) -> Option<Scene> {
        let mut scene = Scene { maze: old.maze.clone(), ..self.scene };
        for (seat, figure) in scene.snakes.iter_mut().enumerate() {
            figure.body.extend(old.snakes.get(seat)?.body.get(..*self.kept.get(seat)?)?);
        }
        if let Some(territory) = &mut scene.territory {
            territory.land = old.territory.as_ref()?.land.clone();
            for (square, owner) in self.land {
                territory.land[Some(square).filter(|&square| old.size.contains(square))?] = owner;
            }
        }
        Some(scene)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bots::Bot;
    use crate::grid::Size;
    use crate::play::{Crew, Level, Setup};
    use crate::rules::Speed;

    #[test]
    fn deltas_rebuild_every_scene_of_every_engine() {
        let speed = Speed::Fast;
        for (setup, bot) in [
            (Setup::Arcade { size: Size::new(9, 9) }, Bot::GreedyDfs),
            (Setup::arena(8, speed, Some(Level::Rooms.maze())), Bot::Greedy),
            (Setup::Duel { speed, rounds: None }, Bot::Normal),
            (Setup::Solo { speed, difficulty: Default::default() }, Bot::Random),
        ] {
            let mut game = setup.start_with(1, &Crew::new(vec![Some(bot); setup.seats()])).unwrap();
            while game.outcome().is_none() {
                let old = game.scene();
                game.run(game.tick() + 1);
                let delta = Delta::between(&old, &game.scene());
                assert!(delta.scene.snakes.iter().all(|figure| figure.body.len() <= 1));
                let sent: Delta =
                    serde_json::from_str(&serde_json::to_string(&delta).unwrap()).unwrap();
                assert_eq!(
                    sent.apply(&old).filter(Scene::is_sound),
                    Some(Scene { before_reset: None, ..game.scene() })
                );
            }
        }
    }
}
