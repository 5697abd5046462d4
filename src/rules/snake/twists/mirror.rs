//! Each snake has a twin, opposite it through the centre.
//!
//! A twin has no state of its own. [`Board::set`] writes every cell to its image too, so whatever the
//! twin would meet, its snake meets.

use super::{Lesson, Rule, Twist};
use crate::grid::{Direction, Square};
use crate::rules::snake::maze::Place;
use crate::rules::snake::{Arena, Board, Cell, Options, Thing, arena};
use crate::rules::{Event, Item, ItemKind, Seat};

pub struct Mirror;

impl Rule for Mirror {
    fn lesson(&self) -> Lesson {
        Lesson {
            line: "A twin copies you, across the centre. Either can eat, and either can crash.",
            picture: ". > > A . . .
                      . ^ . . . . .
                      . . . . . . .
                      . * . . . . .",
        }
    }

    fn refusal(&self, board: &Board) -> Option<&'static str> {
        let is_floor = |square| board.cells[square] != Cell::Closed;
        let matches_its_image = |square: Square| {
            let image = board.image(square);
            let steps_match = |way: Direction| {
                board.step(square, way).map(|to| board.image(to))
                    == board.step(image, way.opposite())
            };
            is_floor(image) && Direction::ALL.into_iter().all(steps_match)
        };
        let is_even =
            board.size().squares().filter(|&square| is_floor(square)).all(matches_its_image);
        (!is_even)
            .then_some("needs a maze that looks the same upside down, and this one is lopsided")
    }

    fn set_up(&self, board: &mut Board) {
        let middle = board.size().middle();
        if board.image(middle) == middle && board.cells[middle] == Cell::Empty {
            board.put(Thing::new(Item::lasting(ItemKind::Pivot, middle), Cell::Obstacle));
        }
    }

    fn after_bite(&self, board: &mut Board, seat: Seat, food: Square, events: &mut Vec<Event>) {
        let is_twins_meal = !board.snakes[seat].body().any(|square| square == food);
        if is_twins_meal {
            events.push(Event::Twisted { twist: Twist::Mirror, at: food });
        }
    }
}

/// The left half of an arena for twice as many, whose right half is then the twins'.
pub fn places(options: &Options) -> Option<Vec<Place>> {
    let maze = options.maze.as_deref();
    if let (None, Some(maze)) = (options.arena, maze)
        && arena::is_clear_of_twin(options.size, maze.start())
    {
        return Some(vec![maze.start()]);
    }
    let Arena { snakes, round } = options.arena.unwrap_or(Arena { snakes: 1, round: 0 });
    let in_columns = arena::in_columns(options.size, maze, 2 * snakes);
    let mut places = in_columns.or_else(|| arena::scattered(maze?, snakes, true))?;
    places.truncate(snakes);
    places.rotate_left(round as usize % snakes);
    Some(places)
}
