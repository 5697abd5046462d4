use super::{Figure, Scene, Staged};
use crate::rules::snake::SnakeGame;
use crate::rules::{Event, Rules};

impl Staged for SnakeGame {
    fn scene(&self, events: &[Event]) -> Scene {
        let board = self.board();
        let just_died =
            |who| events.iter().any(|e| matches!(e, Event::Died { seat, .. } if *seat == who));
        let snakes = board.snakes.iter().enumerate().map(|(seat, snake)| Figure {
            moved: (board.tick > 0
                && snake.blocked.is_none()
                && (snake.is_alive() || just_died(seat)))
            .then_some(snake.heading),
            score: snake.score,
            death: snake.death,
            ..Figure::new(snake.squares(), snake.heading)
        });
        Scene {
            wrap: board.options.wrap,
            maze: board.options.maze.clone(),
            goal: board.options.goal,
            snakes: snakes.collect(),
            food: board.food.clone(),
            bonus: board.bonus,
            ..Scene::bare(self, board.size(), events)
        }
    }
}
