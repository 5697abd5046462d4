use crate::grid::{Map, Square};
use crate::rules::snake::{Board, SnakeGame};
use crate::rules::{Event, Item, Seat};

/// A twist's help.
pub struct Lesson {
    pub line: &'static str,
    /// Seven squares by four, as `picture.rs` reads them.
    pub picture: &'static str,
}

/// The moments at which a twist can act, in the order of a game. It fills in those that it needs.
///
/// Those that get only the board cannot use chance, so bots play them too, to see what a step does.
pub trait Rule {
    fn lesson(&self) -> Lesson;

    /// If it cannot be played on this board, which has no snakes yet: what follows its name to say why.
    fn refusal(&self, _board: &Board) -> Option<&'static str> {
        None
    }

    fn set_up(&self, _board: &mut Board) {}

    /// How many foods come at once, and count as one.
    fn foods_in_a_serving(&self) -> usize {
        1
    }

    /// Whether a square is a good one for food. It gets another if there is none.
    fn suits_food(&self, _board: &Board, _square: Square) -> bool {
        true
    }

    /// New food is down. No other serving on the board has the same `number`.
    fn serve(&self, _game: &mut SnakeGame, _foods: &[Square], _number: u8) {}

    /// Where a head that enters a square ends up, if that is somewhere else.
    fn detour(&self, _board: &Board, _seat: Seat, _square: Square) -> Option<Square> {
        None
    }

    fn after_bite(&self, _board: &mut Board, _seat: Seat, _food: Square, _events: &mut Vec<Event>) {
    }

    fn after_pick_up(
        &self,
        _board: &mut Board,
        _seat: Seat,
        _item: Item,
        _events: &mut Vec<Event>,
    ) {
    }

    /// Before the food is replaced. `bites_before` is what [`Board::bites`] was as the tick began.
    fn end_tick(&self, _game: &mut SnakeGame, _bites_before: u32, _events: &mut Vec<Event>) {}

    /// What it shows besides the things that it has put down.
    fn extra_items(&self, _board: &Board) -> Vec<Item> {
        Vec::new()
    }

    /// Puts down whatever its own marks stand for, in a board that is drawn as text.
    fn read_picture(&self, _board: &mut Board, _marks: &Map<char>) {}
}

/// The refusal of a twist that puts things where snakes must go round them.
pub fn needs_open_floor(board: &Board) -> Option<&'static str> {
    let is_open = |square| !board.cells[square].is_in_the_way() && board.can_be_gone_round(square);
    let has_room = board.size().squares().any(is_open);
    (!has_room).then_some("needs a maze with some open floor, three squares by three")
}
