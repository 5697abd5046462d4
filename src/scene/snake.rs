use super::{Figure, Scene, ToScene};
use crate::rules::snake::SnakeGame;
use crate::rules::{Event, Rules};

impl ToScene for SnakeGame {
    fn scene(&self, events: &[Event]) -> Scene {
        let board = self.board();
        let just_died =
            |who| events.iter().any(|e| matches!(e, Event::Died { seat, .. } if *seat == who));
        let snakes = board.snakes.iter().enumerate().map(|(seat, snake)| Figure {
            moved: (board.tick > 0 && !snake.is_stopped() && (snake.is_alive() || just_died(seat)))
                .then_some(snake.heading),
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
            ..Scene::bare(self, board.size(), events)
        }
    }
}
