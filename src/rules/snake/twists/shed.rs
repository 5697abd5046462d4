//! A snake leaves its rear half behind, as a skin that is deadly until it crumbles.

use super::{Lesson, Rule, Twist};
use crate::grid::{Map, Square};
use crate::rules::snake::{Board, Cell, SnakeGame, Thing};
use crate::rules::{Event, Item, ItemKind, Seat, Timer};

const FOODS_FOR_A_SKIN: u32 = 5;
/// In ticks.
const LIFETIME: u32 = 120;

pub struct Shed;

impl Rule for Shed {
    fn lesson(&self) -> Lesson {
        Lesson {
            line: "Every fifth food leaves half of you behind, deadly until it crumbles.",
            picture: "s . . . . . .
                      s . . > A . *
                      s s > ^ . . .
                      . . . . . . .",
        }
    }

    /// Not in a nook between skins.
    fn suits_food(&self, board: &Board, square: Square) -> bool {
        board.neighbours(square).all(|(_, next)| board.cells[next] != Cell::Obstacle)
    }

    fn after_bite(&self, board: &mut Board, seat: Seat, _: Square, events: &mut Vec<Event>) {
        let snake = &mut board.snakes[seat];
        if !snake.bites.is_multiple_of(FOODS_FOR_A_SKIN) {
            // Otherwise it would never be ten long, and the game would never get hard.
            let skins_shed = snake.bites / FOODS_FOR_A_SKIN;
            snake.growth += skins_shed.div_ceil(2);
            return;
        }
        let length = snake.length();
        events.push(Event::Twisted { twist: Twist::Shed, at: snake.tail() });

        let mut squares = board.shorten(seat, length / 2);
        squares.retain(|&square| board.cells[square] == Cell::Empty);
        lay_skin(board, &squares);
        spare_the_heads(board);
    }

    /// A later twist may have turned a snake round.
    fn end_tick(&self, game: &mut SnakeGame, _: u32, _: &mut Vec<Event>) {
        spare_the_heads(&mut game.board);
    }

    /// `s` is a piece of skin.
    fn read_picture(&self, board: &mut Board, marks: &Map<char>) {
        lay_skin(board, &marks.all('s').collect::<Vec<_>>());
    }
}

/// New skin crumbles at once near a head, which may have been counting on those squares to come free.
/// If it would shut a snake in, it all does.
fn spare_the_heads(board: &mut Board) {
    let is_new = |item: &Item| {
        item.kind == ItemKind::Skin && item.timer.is_some_and(|it| it.left == it.total)
    };
    let new_skin: Vec<Square> =
        board.things_of(ItemKind::Skin).filter(|item| is_new(item)).map(|item| item.at).collect();
    if new_skin.is_empty() {
        return;
    }
    let too_near: Vec<Square> =
        new_skin.into_iter().filter(|&at| board.is_near_a_head(at)).collect();
    board.remove_things(|thing| is_new(&thing.item) && too_near.contains(&thing.item.at));
    if !board.living_seats().into_iter().all(|seat| board.has_room(seat)) {
        board.remove_things(|thing| is_new(&thing.item));
    }
}

/// A twin sheds too.
fn lay_skin(board: &mut Board, squares: &[Square]) {
    let twins: Vec<Square> =
        squares.iter().flat_map(|&square| board.with_image(square).skip(1)).collect();
    for &at in squares.iter().chain(&twins) {
        board
            .put(Thing::new(Item::timed(ItemKind::Skin, at, Timer::new(LIFETIME)), Cell::Obstacle));
    }
}
