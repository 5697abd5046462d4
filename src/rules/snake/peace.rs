//! The peaceful setting: a crash only stops a lone snake.

use super::SnakeGame;
use crate::grid::Direction;
use crate::rules::{Cause, Death, Event};

impl SnakeGame {
    /// Whether the way that it wants to go is blocked. It keeps wanting that until it is steered.
    pub(super) fn is_stopped(&mut self, turn: Option<Direction>) -> bool {
        let snake = &self.board.snakes[0];
        let turn = turn.filter(|&turn| turn != snake.heading.opposite());
        let wish = turn.or(snake.blocked).unwrap_or(snake.heading);
        let blocked = (!self.is_open(wish)).then_some(wish);
        self.board.snakes[0].blocked = blocked;
        blocked.is_some()
    }

    /// Time passes. The tail is stopped too, so a snake with no way to go will never have one.
    pub(super) fn stand_still(&mut self, events: &mut Vec<Event>) {
        let events_before = events.len();
        self.board.tick += 1;
        self.age_bonus(events);
        if !self.board.snakes[0].heading.onward().into_iter().any(|way| self.is_open(way)) {
            let snake = &mut self.board.snakes[0];
            let death = Death { cause: Cause::BoxedIn, at: snake.head };
            (snake.death, snake.blocked) = (Some(death), None);
            events.push(Event::Died { seat: 0, death });
        }
        self.settle(self.board.bites, events_before, events);
    }

    fn is_open(&self, way: Direction) -> bool {
        self.board.step(self.board.snakes[0].head, way).is_some_and(|to| self.board.is_open(to, 0))
    }
}
