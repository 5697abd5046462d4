//! A berry lies in the way to each food, and goes when that is eaten.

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
        let suits = |game: &SnakeGame, square| {
            game.board.can_be_blocked(square) && leaves_room_for_locks(&game.board, foods, square)
        };
        let is_in_the_way = |game: &SnakeGame, square: Square| {
            let board = &game.board;
            let is_on_the_way = |head| {
                board.distance(head, square) + board.distance(square, foods[0])
                    == board.distance(head, foods[0])
            };
            let is_in_line = square.x == foods[0].x || square.y == foods[0].y;
            is_in_line
                && board.living().any(|snake| is_on_the_way(snake.head))
                && suits(game, square)
        };
        let best = game.pick_empty_near(foods[0], GUARDING_DISTANCE, is_in_the_way);
        let near = best.or_else(|| game.pick_empty_near(foods[0], GUARDING_DISTANCE, suits));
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

/// A lock needs the eight squares round it clear.
fn leaves_room_for_locks(board: &Board, foods: &[Square], square: Square) -> bool {
    let touches = |food: Square| food.x.abs_diff(square.x) <= 1 && food.y.abs_diff(square.y) <= 1;
    !board.options.twists.has(Twist::Keys)
        || !foods.iter().flat_map(|&food| board.with_image(food)).any(touches)
}

fn berry(square: Square) -> Thing {
    Thing::new(Item::lasting(ItemKind::Poison, square), Cell::Hazard)
}
