//! A snake that eats turns round: its tail becomes its head.

use super::{Lesson, Rule, Twist};
use crate::grid::Square;
use crate::rules::snake::Board;
use crate::rules::{Event, Item, ItemKind, Seat};

/// Long enough to look across the board, and to choose a way.
const BEAT_MS: u32 = 500;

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
        // With its tail shut in, it would only get a beat in which to see the end coming.
        flip_if(board, seat, |board| board.open_moves(seat).next().is_some(), events);
    }

    fn extra_items(&self, board: &Board) -> Vec<Item> {
        let second_head = |seat: Seat| {
            Item::lasting(ItemKind::SecondHead, board.snakes[seat].tail()).worn_by(seat)
        };
        board.living_seats().into_iter().map(second_head).collect()
    }
}

/// Turns a snake round and gives it a beat, unless the board that this makes is not fair to it.
pub fn flip_if(
    board: &mut Board,
    seat: Seat,
    is_fair: impl Fn(&Board) -> bool,
    events: &mut Vec<Event>,
) {
    let as_it_was = board.snakes[seat].clone();
    board.turn_round(seat);
    if is_fair(board) {
        board.start_beat(seat, BEAT_MS);
        events.push(Event::Twisted { twist: Twist::Flip, at: board.snakes[seat].head });
    } else {
        board.snakes[seat] = as_it_was;
    }
}
