//! The stages of a tick that give each twist its turn.

use crate::grid::Square;
use crate::rules::Event;
use crate::rules::snake::tick::Aim;
use crate::rules::snake::{Board, SnakeGame};

impl Board {
    pub(in crate::rules::snake) fn foods_in_a_serving(&self) -> usize {
        self.options.twists.rules().map(|rule| rule.foods_in_a_serving()).max().unwrap_or(1)
    }

    pub(in crate::rules::snake) fn take_detours(&mut self) {
        for seat in 0..self.snakes.len() {
            let Some(to) = self.snakes[seat].destination() else { continue };
            if let Some(exit) =
                self.options.twists.rules().find_map(|rule| rule.detour(self, seat, to))
            {
                self.snakes[seat].aim = Aim::Enter(exit);
            }
        }
    }

    /// Lets the twists answer what has been eaten and picked up since event number `first`.
    pub(in crate::rules::snake) fn follow_up(&mut self, first: usize, events: &mut Vec<Event>) {
        let mut taken: Vec<(Square, Event)> = Vec::new();
        for event in &events[first..] {
            match *event {
                Event::Ate { at, .. } => taken.push((at, event.clone())),
                Event::PickedUp { item, .. } => taken.push((item.at, event.clone())),
                _ => {}
            }
        }
        // By square, so that the order of the seats decides nothing.
        taken.sort_by_key(|&(at, _)| self.size().index(at));
        for rule in self.options.twists.rules() {
            for (at, event) in &taken {
                match *event {
                    Event::Ate { seat, .. } => rule.after_bite(self, seat, *at, events),
                    Event::PickedUp { seat, item } => rule.after_pick_up(self, seat, item, events),
                    _ => {}
                }
            }
        }
        for (at, _) in taken {
            self.remove_things(|thing| thing.food == Some(at));
        }
    }
}

impl SnakeGame {
    pub(in crate::rules::snake) fn play_twists(
        &mut self,
        bites_before: u32,
        events: &mut Vec<Event>,
    ) {
        for rule in self.board.options.twists.rules() {
            rule.end_tick(self, bites_before, events);
        }
    }

    /// Puts down one serving, or as much of it as there is room for.
    pub(in crate::rules::snake) fn serve_with_twists(&mut self) {
        let mut foods = Vec::new();
        for _ in 0..self.board.foods_in_a_serving() {
            if let Some(square) = self.pick_square_for_food(&foods) {
                self.board.put_food(square);
                foods.push(square);
            }
        }
        let mut is_taken = [false; 256];
        for number in self.board.things.iter().filter_map(|thing| thing.item.pair) {
            is_taken[usize::from(number)] = true;
        }
        let number = (0..=u8::MAX).find(|&number| !is_taken[usize::from(number)]).unwrap_or(0);
        for rule in self.board.options.twists.rules() {
            rule.serve(self, &foods, number);
        }
    }

    /// It is well away from the `others` of its serving, if it can be.
    fn pick_square_for_food(&mut self, others: &[Square]) -> Option<Square> {
        let size = self.board.size();
        let least_gap = u32::from(size.width + size.height) / 5;
        let is_good = |game: &Self, square: Square| {
            let board = &game.board;
            let mut taken = others.iter().flat_map(|&other| board.with_image(other));
            !game.is_dead_end(square)
                && taken.all(|other| board.distance(other, square) > least_gap)
                && board.options.twists.rules().all(|rule| rule.suits_food(board, square))
        };
        self.guess_empty(is_good)
            .or_else(|| self.pick_empty(|game, square| !game.is_dead_end(square)))
            .or_else(|| self.pick_empty(|_, _| true))
    }
}
