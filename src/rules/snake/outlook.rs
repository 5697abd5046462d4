//! What a board tells a bot, so that the bot needs to know no twist.

use super::Board;
use super::tick::Aim;
use crate::grid::{Direction, Square};
use crate::rules::Seat;

impl Board {
    /// A snake's moves that do not crash at once, in the order of [`Direction::ALL`].
    pub fn open_moves(&self, seat: Seat) -> impl Iterator<Item = (Direction, Square)> + Clone {
        let snake = &self.snakes[seat];
        let moves = self.neighbours(snake.head);
        // After a beat it can leave by any side, since a warp may have left it with no neck.
        let is_allowed = move |way| match snake.beat {
            Some(_) => !self.leads_to_neck(seat, way),
            None => way != snake.heading.opposite(),
        };
        moves.filter(move |&(way, to)| is_allowed(way) && self.is_open(to, seat))
    }

    /// The squares that a snake would be glad to enter, each with the steps that it has to get there.
    pub fn prizes(&self) -> impl Iterator<Item = (Square, u32)> {
        let food = self.food.iter().map(|&food| (food, u32::MAX));
        let bonus = self.bonus.map(|bonus| (bonus.at, bonus.ticks_left));
        let things = self.things.iter().filter(|thing| thing.cell.is_some());
        let things =
            things.map(|thing| (thing.item.at, thing.item.timer.map_or(u32::MAX, |it| it.left)));
        let prizes = food.chain(bonus).chain(things).filter(|&(at, _)| self.cells[at].is_welcome());
        prizes.flat_map(|(at, steps)| self.with_image(at).map(move |at| (at, steps)))
    }

    /// Those of the [`Board::prizes`] that wait.
    pub fn goals(&self) -> impl Iterator<Item = Square> {
        self.prizes().map(|(at, _)| at).filter(|&at| self.cells[at].is_worth_chasing())
    }

    /// The squares with an item to keep off, each with the first step on which that will have gone.
    pub fn obstacles(&self) -> impl Iterator<Item = (Square, u32)> {
        let things =
            self.things.iter().filter(|thing| thing.cell.is_some_and(|it| it.is_in_the_way()));
        things.flat_map(|thing| {
            let gone_on = thing.item.timer.map_or(u32::MAX, |timer| timer.left + 1);
            self.with_image(thing.item.at).map(move |at| (at, gone_on))
        })
    }

    /// A square, and its [`Board::image`] if that is another.
    pub fn with_image(&self, square: Square) -> impl Iterator<Item = Square> + use<> {
        let image = Some(self.image(square)).filter(|&image| image != square);
        std::iter::once(square).chain(image)
    }

    /// The board once this snake alone has taken a step that does not crash, and all has come of it
    /// that is not left to chance. So there is no new food on it.
    pub fn after_step(&self, seat: Seat, way: Direction) -> Self {
        let mut board = self.clone();
        for snake in &mut board.snakes {
            snake.aim = Aim::Stay;
        }
        let snake = &mut board.snakes[seat];
        snake.heading = way;
        snake.beat = None;
        snake.aim = self.step(snake.head, way).map_or(Aim::Stay, Aim::Enter);
        let mut events = Vec::new();
        board.take_detours();
        board.slither::<true>(self.snakes.len(), &mut events);
        board.follow_up(0, &mut events);
        board
    }
}
