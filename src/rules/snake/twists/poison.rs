//! A berry lies near each food, and goes when that is eaten.

use super::rule::needs_open_floor;
use super::{Lesson, Rule, Twist};
use crate::grid::{Map, Square};
use crate::rules::snake::{Board, Cell, SnakeGame, Thing};
use crate::rules::{Event, Item, ItemKind, Seat};

/// In points, and in squares.
const COST: u32 = 3;
/// Any further from its food, it would seldom be in the way.
const GUARDING_DISTANCE: u8 = 2;

pub struct Poison;

impl Rule for Poison {
    fn lesson(&self) -> Lesson {
        Lesson {
            line: "A berry guards each food. It costs three points and three squares.",
            picture: ". . . . . . .
                      . . > > A . .
                      > > ^ . p * .
                      . . . . . . .",
        }
    }

    fn refusal(&self, board: &Board) -> Option<&'static str> {
        needs_open_floor(board)
    }

    fn serve(&self, game: &mut SnakeGame, foods: &[Square], _: u8) {
        let suits = |game: &SnakeGame, square| game.board.can_be_blocked(square);
        let near = game.pick_empty_near(foods[0], GUARDING_DISTANCE, suits);
        if let Some(square) = near.or_else(|| game.guess_empty(suits)) {
            game.board.put(berry(square).going_with(foods[0]));
        }
    }

    fn after_pick_up(&self, board: &mut Board, seat: Seat, item: Item, events: &mut Vec<Event>) {
        if item.kind == ItemKind::Poison {
            board.snakes[seat].score = board.snakes[seat].score.saturating_sub(COST);
            board.shorten(seat, COST as usize);
            events.push(Event::Twisted { twist: Twist::Poison, at: item.at });
        }
    }

    /// `p` is a berry, which goes with the first food.
    fn read_picture(&self, board: &mut Board, marks: &Map<char>) {
        for square in marks.all('p') {
            board.put(Thing { food: board.food.first().copied(), ..berry(square) });
        }
    }
}

fn berry(square: Square) -> Thing {
    Thing::new(Item::lasting(ItemKind::Poison, square), Cell::Hazard)
}
