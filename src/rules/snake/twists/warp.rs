//! Foods come in pairs. A head that enters one comes out of the other, and both are gone.

use super::{Lesson, Rule, Twist};
use crate::grid::{Direction, Map, Square};
use crate::rules::snake::placing::SAFE_STEPS;
use crate::rules::snake::{Board, Cell, SnakeGame, Thing};
use crate::rules::{Event, Item, ItemKind, Seat};

const BEAT_MS: u32 = 250;
/// The squares that should lie between a food and any wall, to come out into.
const RUNWAY: usize = 2;

pub struct Warp;

impl Rule for Warp {
    fn lesson(&self) -> Lesson {
        Lesson {
            line: "Foods come in pairs. Eat one, and your head comes out of the other.",
            picture: ". . . . . . .
                      . . . . . @ .
                      > > A @ . . .
                      ^ . . . . . .",
        }
    }

    fn foods_in_a_serving(&self) -> usize {
        2
    }

    fn suits_food(&self, board: &Board, square: Square) -> bool {
        Direction::ALL.into_iter().all(|way| {
            let ahead =
                std::iter::successors(board.step(square, way), |&from| board.step(from, way));
            ahead.take(RUNWAY).filter(|&at| !board.cells[at].is_in_the_way()).count() == RUNWAY
        })
    }

    fn serve(&self, game: &mut SnakeGame, foods: &[Square], number: u8) {
        // The last empty square has an ordinary food.
        if foods.len() == 2 {
            join(&mut game.board, foods, number);
        }
    }

    fn detour(&self, board: &Board, seat: Seat, square: Square) -> Option<Square> {
        if board.cells[square] != Cell::Food {
            return None;
        }
        // If it is the twin that eats, it is the twin that comes out of the other.
        let for_twin = || partner(board, board.image(square)).map(|exit| board.image(exit));
        partner(board, square).or_else(for_twin).filter(|&exit| is_fair_exit(board, seat, exit))
    }

    /// The head has eaten the food that it is on, which leaves the other.
    fn after_bite(&self, board: &mut Board, seat: Seat, food: Square, events: &mut Vec<Event>) {
        let Some(entry) = partner(board, food) else { return };
        if !board.leads_to_neck(seat, board.snakes[seat].heading.opposite()) {
            board.start_beat(seat, BEAT_MS);
            events.push(Event::Twisted { twist: Twist::Warp, at: entry });
        }
        // Unless a rival has eaten that on the same tick.
        if let Some(place) = board.food.iter().position(|&other| other == entry) {
            board.food.remove(place);
            board.set(entry, Cell::Empty);
            board.remove_things(|thing| thing.food == Some(entry));
        }
    }

    /// Two `@` are a pair.
    fn read_picture(&self, board: &mut Board, marks: &Map<char>) {
        let foods: Vec<Square> = marks.all('@').collect();
        for &food in &foods {
            board.put_food(food);
        }
        join(board, &foods, 0);
    }
}

/// A head does not come out where it could not leave, nor under a rival's nose. It eats where it is.
fn is_fair_exit(board: &Board, seat: Seat, exit: Square) -> bool {
    // A rival is about to take one step more.
    let is_near = |rival: Seat| rival != seat && board.has_head_within(exit, SAFE_STEPS + 1, rival);
    let has_way_out = board.neighbours(exit).any(|(_, next)| !board.cells[next].is_deadly());
    has_way_out && !board.living_seats().into_iter().any(is_near)
}

fn join(board: &mut Board, foods: &[Square], number: u8) {
    for &food in foods {
        board.put(Thing::on_food(Item::paired(ItemKind::Warp, food, number)));
    }
}

fn partner(board: &Board, food: Square) -> Option<Square> {
    let pair = board.things_of(ItemKind::Warp).find(|item| item.at == food)?.pair;
    board
        .things_of(ItemKind::Warp)
        .find(|item| item.pair == pair && item.at != food)
        .map(|item| item.at)
}
