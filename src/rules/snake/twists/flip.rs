//! A snake that eats turns round: its tail becomes its head.

use super::{Lesson, Rule, Twist};
use crate::grid::Square;
use crate::rules::snake::Board;
use crate::rules::{Event, Item, ItemKind, Seat};

/// Long enough to look across the board, and to choose a way.
pub const BEAT_MS: u32 = 500;

pub struct Flip;

impl Rule for Flip {
    fn lesson(&self) -> Lesson {
        Lesson {
            line: "Eat, and your tail becomes your head. You get a beat to find it.",
            picture: ". . . . . . .
                      . . . > A . *
                      . > > ^ . . .
                      . . . . . . .",
        }
    }

    fn after_bite(&self, board: &mut Board, seat: Seat, _: Square, events: &mut Vec<Event>) {
        let as_it_was = board.snakes[seat].clone();
        board.turn_round(seat);
        // With its tail shut in, it would only get a beat in which to see the end coming.
        if board.open_moves(seat).next().is_none() {
            board.snakes[seat] = as_it_was;
            return;
        }
        board.start_beat(seat, BEAT_MS);
        events.push(Event::Twisted { twist: Twist::Flip, at: board.snakes[seat].head });
    }

    fn extra_items(&self, board: &Board) -> Vec<Item> {
        let second_head = |seat: Seat| {
            Item::lasting(ItemKind::SecondHead, board.snakes[seat].tail()).worn_by(seat)
        };
        board.living_seats().into_iter().map(second_head).collect()
    }
}
