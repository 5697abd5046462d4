//! Food flees, at a third of the speed of a snake.

use super::{Lesson, Rule, Twist};
use crate::grid::{Direction, Map, Square};
use crate::rules::snake::{Board, Cell, SnakeGame, Thing};
use crate::rules::{Event, Item, ItemKind};

const TICKS_FOR_A_STEP: u32 = 3;
/// It squeaks at a head that is this near.
const FRIGHT: u32 = 3;

pub struct Runaway;

impl Rule for Runaway {
    fn lesson(&self) -> Lesson {
        Lesson {
            line: "Food runs from the nearest head, one step for your three. Cut it off!",
            picture: ". . . . . . .
                      . > > A . * .
                      > ^ . . . . .
                      . . . . . . .",
        }
    }

    fn serve(&self, game: &mut SnakeGame, foods: &[Square], _: u8) {
        give_legs(&mut game.board, foods);
    }

    fn end_tick(&self, game: &mut SnakeGame, _: u32, events: &mut Vec<Event>) {
        if !game.board.tick.is_multiple_of(TICKS_FOR_A_STEP) {
            return;
        }
        for place in 0..game.board.food.len() {
            let from = game.board.food[place];
            // A locked one is deadly, and must not move into anyone's way.
            if game.board.cells[from] == Cell::Food
                && let Some(to) = way_out(game, from)
            {
                if distance_to_a_head(&game.board, from) <= FRIGHT {
                    events.push(Event::Twisted { twist: Twist::Runaway, at: from });
                }
                move_food(&mut game.board, place, to);
            }
        }
    }

    fn read_picture(&self, board: &mut Board, _: &Map<char>) {
        give_legs(board, &board.food.clone());
    }
}

fn give_legs(board: &mut Board, foods: &[Square]) {
    for &food in foods {
        board.put(Thing::on_food(Item::lasting(ItemKind::Legs, food)));
    }
}

fn distance_to_a_head(board: &Board, square: Square) -> u32 {
    let heads = board.living().flat_map(|snake| board.with_image(snake.head));
    heads.map(|head| board.distance(head, square)).min().unwrap_or(u32::MAX)
}

/// Of the steps that lead away, the one with the most floor ahead. It would be no sport if it always
/// ended in a corner, and no fair if it ended in a dead end, so it enters neither.
fn way_out(game: &SnakeGame, from: Square) -> Option<Square> {
    let board = &game.board;
    let distance = distance_to_a_head(board, from);
    let leads_away = |&(_, to): &(Direction, Square)| {
        board.cells[to] == Cell::Empty
            && distance_to_a_head(board, to) > distance
            && !game.is_dead_end(to)
            && !is_corner(board, to)
    };
    let floor_ahead = |&(way, to): &(Direction, Square)| {
        let ahead = std::iter::successors(Some(to), |&square| board.step(square, way));
        ahead.take(6).take_while(|&square| board.cells[square] == Cell::Empty).count()
    };
    board.neighbours(from).filter(leads_away).max_by_key(floor_ahead).map(|(_, to)| to)
}

fn is_corner(board: &Board, square: Square) -> bool {
    let is_shut = |way| board.step(square, way).is_none_or(|to| board.cells[to].is_in_the_way());
    Direction::ALL.into_iter().any(|way| is_shut(way) && is_shut(way.rotated(1)))
}

fn move_food(board: &mut Board, place: usize, to: Square) {
    let from = std::mem::replace(&mut board.food[place], to);
    board.set(from, Cell::Empty);
    board.set(to, Cell::Food);
    for thing in board.things.iter_mut().filter(|thing| thing.food == Some(from)) {
        thing.food = Some(to);
        if thing.item.at == from {
            thing.item.at = to;
        }
    }
}
