use super::{Figure, Scene, ToScene};
use crate::rules::snake::SnakeGame;
use crate::rules::{Event, Rules};

impl ToScene for SnakeGame {
    fn scene(&self, events: &[Event]) -> Scene {
        let board = self.board();
        let just_died =
            |who| events.iter().any(|e| matches!(e, Event::Died { seat, .. } if *seat == who));
        let snakes = board.snakes.iter().enumerate().map(|(seat, snake)| Figure {
            moved: (snake.has_moved() || just_died(seat)).then_some(snake.heading),
            stopped: snake.is_stopped(),
            score: snake.score,
            death: snake.death,
            ..Figure::new(snake.squares(), snake.heading)
        });
        Scene {
            wrap: board.options.wrap,
            maze: board.options.maze.clone(),
            goal: board.options.goal,
            snakes: snakes.collect(),
            items: board.items().collect(),
            twists: board.options.twists,
            // At the end the lights come on, to show what went wrong.
            lights: if self.outcome().is_none() { board.lights() } else { Vec::new() },
            rush: board.rush,
            ..Scene::bare(self, board.size(), events)
        }
    }
}
