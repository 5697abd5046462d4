//! Each serving of food is locked until a snake, any snake, fetches its key.

use super::rule::needs_open_floor;
use super::{Lesson, Rule, Twist};
use crate::grid::{Map, Square};
use crate::rules::snake::{Board, Cell, SnakeGame, Thing};
use crate::rules::{Event, Item, ItemKind, Seat};

/// A key is about this near its lock, so that the two are seen together.
const KEY_DISTANCE: u8 = 6;
/// Any nearer, and a snake could hardly steer for the key and miss the lock.
const LEAST_KEY_DISTANCE: u32 = 3;

pub struct Keys;

impl Rule for Keys {
    fn lesson(&self) -> Lesson {
        Lesson {
            line: "Food is locked, and as hard as a wall, until you fetch its key.",
            picture: ". . . . . . .
                      . . . . . L .
                      > > A k . . .
                      ^ . . . . . .",
        }
    }

    fn refusal(&self, board: &Board) -> Option<&'static str> {
        needs_open_floor(board)
    }

    fn suits_food(&self, board: &Board, square: Square) -> bool {
        board.can_be_blocked(square)
    }

    /// Where a lock would be unfair, or there is no room for a key, the food comes unlocked.
    fn serve(&self, game: &mut SnakeGame, foods: &[Square], number: u8) {
        for &food in foods {
            if !game.board.can_be_blocked(food) {
                return unlock(&mut game.board, number);
            }
            lock(&mut game.board, food, number);
        }
        let suits = |game: &SnakeGame, square| {
            let is_apart = |&food: &Square| game.board.distance(food, square) >= LEAST_KEY_DISTANCE;
            !game.is_dead_end(square) && foods.iter().all(is_apart)
        };
        let near = game.pick_empty_near(foods[0], KEY_DISTANCE, suits);
        match near.or_else(|| game.pick_empty(suits)) {
            Some(square) => game.board.put(key(square, number)),
            None => unlock(&mut game.board, number),
        }
    }

    fn after_pick_up(&self, board: &mut Board, _: Seat, item: Item, events: &mut Vec<Event>) {
        if let (ItemKind::Key, Some(number)) = (item.kind, item.pair) {
            let locks = board.things_of(ItemKind::Lock).filter(|lock| lock.pair == item.pair);
            events.extend(locks.map(|lock| Event::Twisted { twist: Twist::Keys, at: lock.at }));
            unlock(board, number);
        }
    }

    /// `L` is a locked food, and `k` its key.
    fn read_picture(&self, board: &mut Board, marks: &Map<char>) {
        for (number, (food, key_square)) in (0..).zip(marks.all('L').zip(marks.all('k'))) {
            board.put_food(food);
            lock(board, food, number);
            board.put(key(key_square, number));
        }
    }
}

fn key(square: Square, number: u8) -> Thing {
    Thing::new(Item::paired(ItemKind::Key, square, number), Cell::Errand)
}

fn lock(board: &mut Board, food: Square, number: u8) {
    board.put(Thing::new(Item::paired(ItemKind::Lock, food, number), Cell::Obstacle));
}

fn unlock(board: &mut Board, number: u8) {
    let fits = |thing: &Thing| thing.item.kind == ItemKind::Lock && thing.item.pair == Some(number);
    for lock in board.remove_things(fits) {
        board.set(lock.item.at, Cell::Food);
    }
}
