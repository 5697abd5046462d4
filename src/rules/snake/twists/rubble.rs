//! Blocks fall, and stay.

use super::rule::needs_open_floor;
use super::{Lesson, Rule, Twist};
use crate::grid::{Map, Square};
use crate::rules::snake::{Board, Cell, SnakeGame, Thing};
use crate::rules::{Event, Item, ItemKind};

const FOODS_FOR_A_BLOCK: u32 = 2;

pub struct Rubble;

impl Rule for Rubble {
    fn lesson(&self) -> Lesson {
        Lesson {
            line: "Every second food drops a block, which stays for good.",
            picture: ". . . . . # .
                      . # . . . . .
                      . . . > A . *
                      > > > ^ . # .",
        }
    }

    fn refusal(&self, board: &Board) -> Option<&'static str> {
        needs_open_floor(board)
    }

    fn end_tick(&self, game: &mut SnakeGame, bites_before: u32, events: &mut Vec<Event>) {
        for _ in bites_before / FOODS_FOR_A_BLOCK..game.board.bites / FOODS_FOR_A_BLOCK {
            if let Some(at) = game.pick_empty(|game, square| game.board.can_be_blocked(square)) {
                drop_block(&mut game.board, at);
                events.push(Event::Twisted { twist: Twist::Rubble, at });
            }
        }
    }

    /// `#` is a block.
    fn read_picture(&self, board: &mut Board, marks: &Map<char>) {
        for square in marks.all('#') {
            drop_block(board, square);
        }
    }
}

/// Twins get one each, so that neither is stopped by a block that lies across the board.
fn drop_block(board: &mut Board, square: Square) {
    for at in board.with_image(square) {
        board.put(Thing::new(Item::lasting(ItemKind::Rubble, at), Cell::Obstacle));
    }
}
