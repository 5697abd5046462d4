//! Where food and the bonus appear, and when the bonus goes.

use super::{Bonus, Cell, SnakeGame};
use crate::grid::Square;
use crate::rules::Event;

impl SnakeGame {
    pub(super) fn top_up_food<const TWISTED: bool>(&mut self, events: &mut Vec<Event>) {
        let wanted =
            self.board.living().count().div_ceil(2) * usize::from(self.board.options.foods);
        if TWISTED && self.board.is_exit_open() {
            return;
        }
        let serving = if TWISTED { self.board.foods_in_a_serving() } else { 1 };
        while self.board.food.len().div_ceil(serving) < wanted {
            if self.board.empty_count() == 0 && !self.make_room_for_food(events) {
                return;
            }
            if !TWISTED {
                let mut square = self.draw_empty_square();
                if self.is_dead_end(square) {
                    square =
                        self.pick_empty(|game, other| !game.is_dead_end(other)).unwrap_or(square);
                }
                self.board.put_food(square);
            } else if self.board.rush.is_some() {
                self.serve_in_rush();
            } else {
                self.serve_with_twists();
            }
        }
    }

    /// On a full board, whatever is timed gives way to the last food. Returns whether that left room.
    #[cold]
    fn make_room_for_food(&mut self, events: &mut Vec<Event>) -> bool {
        if self.board.food.is_empty() {
            self.remove_bonus(events);
            self.board.remove_things(|thing| thing.item.timer.is_some());
        }
        self.board.empty_count() > 0
    }

    /// Places a bonus if a fifth food was eaten on this tick.
    pub(super) fn offer_bonus(&mut self, bites_before: u32, events: &mut Vec<Event>) {
        let earned = self.board.bites / Bonus::FOODS_BETWEEN > bites_before / Bonus::FOODS_BETWEEN;
        if !self.board.options.bonus
            || !earned
            || self.board.bonus.is_some()
            || self.board.empty_count() == 0
        {
            return;
        }
        let drawn = self.board.is_plain().then(|| self.draw_empty_square());
        let square = match drawn.filter(|&square| self.suits_the_bonus(square)) {
            Some(square) => Some(square),
            None => self.pick_in_reach(Bonus::LIFETIME / 3, |_| true).map(|(square, _)| square),
        };
        if let Some(at) = square {
            self.board.set(at, Cell::Bonus);
            self.board.bonus = Some(Bonus { at, ticks_left: Bonus::LIFETIME });
            events.push(Event::BonusPlaced { at });
        }
    }

    /// It leaves a quarter of its time for going round the body, and for mistakes.
    fn suits_the_bonus(&self, square: Square) -> bool {
        let board = &self.board;
        let furthest = Bonus::LIFETIME * 3 / 4;
        if board.options.edition.is_first() {
            return true;
        }
        if board.options.maze.is_none() {
            return board.distance(board.snakes[0].head, square) <= furthest;
        }
        let mut in_reach = board.walk_from_heads(&[0]).take_while(|&(_, steps)| steps <= furthest);
        !self.is_dead_end(square) && in_reach.any(|(other, _)| other == square)
    }

    #[inline]
    pub(super) fn age_bonus(&mut self, events: &mut Vec<Event>) {
        if let Some(bonus) = &mut self.board.bonus {
            bonus.ticks_left -= 1;
            if bonus.ticks_left == 0 {
                self.remove_bonus(events);
            }
        }
    }

    fn remove_bonus(&mut self, events: &mut Vec<Event>) {
        if let Some(Bonus { at, .. }) = self.board.bonus.take() {
            self.board.set(at, Cell::Empty);
            events.push(Event::BonusGone { at });
        }
    }

    /// A uniform empty square, of which there must be one. It always takes two draws, and prefers the one that does not depend
    /// on the snake, so that two people on one seed mostly meet the same food.
    fn draw_empty_square(&mut self) -> Square {
        let size = self.board.size();
        let empty = self.board.empty_count();
        let anywhere = size.square(self.rng.below(size.area()));
        let place_among_empty = self.rng.below(empty);
        if self.board.cells[anywhere] == Cell::Empty {
            return anywhere;
        }
        size.square(nth_empty(self.board.cells.values(), place_among_empty))
    }
}

/// Skips whole blocks by counting, which compiles to vector instructions, and then counts its way
/// through one block with no branch to mispredict.
fn nth_empty(cells: &[Cell], mut place: usize) -> usize {
    const BLOCK: usize = 32;
    let is_empty = |&cell: &Cell| u8::from(cell == Cell::Empty);
    let mut start = 0;
    for block in cells.as_chunks::<BLOCK>().0 {
        let Some(rest) = place.checked_sub(block.iter().map(is_empty).sum::<u8>().into()) else {
            break;
        };
        place = rest;
        start += BLOCK;
    }
    let mut seen = 0;
    let before = cells[start..].iter().take(BLOCK).filter(|cell| {
        seen += usize::from(is_empty(cell));
        seen <= place
    });
    start + before.count()
}
