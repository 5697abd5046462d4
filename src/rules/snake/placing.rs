//! Where it is fair for something to appear.

use super::{Board, Cell, Snake, SnakeGame};
use crate::grid::{Direction, Map, Square};
use crate::rules::Seat;
use std::collections::VecDeque;

/// Nothing deadly appears within this many steps of a head.
pub const SAFE_STEPS: u32 = 3;
/// Guesses at a square that suits, before all are searched.
const GUESSES: usize = 24;

impl Board {
    /// Whether a snake could be on a square before its player has had time to see it.
    pub(super) fn is_near_a_head(&self, square: Square) -> bool {
        (0..self.snakes.len()).any(|seat| {
            self.snakes[seat].is_alive() && self.has_head_within(square, SAFE_STEPS, seat)
        })
    }

    /// Its twin's counts too. Bodies are no protection, since they move.
    pub(super) fn has_head_within(&self, square: Square, steps: u32, seat: Seat) -> bool {
        let head = self.snakes[seat].head;
        if self.options.maze.is_none() {
            return self.with_image(head).any(|head| self.distance(head, square) <= steps);
        }
        self.coincide(head, square)
            || (steps > 0
                && self
                    .neighbours(square)
                    .any(|(_, next)| self.has_head_within(next, steps - 1, seat)))
    }

    /// Whether there is a way all round a square. Then to block it cuts nothing off, and makes no
    /// dead end: whatever went through it can go round on either side.
    pub(super) fn can_be_gone_round(&self, square: Square) -> bool {
        let step = |from, way| self.size().step(from, way, self.options.wrap);
        let is_clear = |at: Square| !self.cells[at].is_in_the_way() && !self.coincide(at, square);
        Direction::ALL.into_iter().all(|way| {
            let Some(side) = step(square, way) else { return false };
            is_clear(side) && step(side, way.rotated(1)).is_some_and(is_clear)
        })
    }

    /// Whether something that a snake must keep off may be put on a square, to stay.
    pub(super) fn can_be_blocked(&self, square: Square) -> bool {
        self.can_be_gone_round(square) && !self.is_near_a_head(square)
    }

    /// The squares that these snakes can get to over empty ones, nearest first, each with its steps.
    /// Bodies are taken to stay where they are, so none is further than it says.
    pub(super) fn walk_from_heads(
        &self,
        seats: &[Seat],
    ) -> impl Iterator<Item = (Square, u32)> + use<'_> {
        let mut first_steps = Vec::new();
        for snake in seats.iter().map(|&seat| &self.snakes[seat]) {
            first_steps.extend(
                snake.heading.onward().into_iter().filter_map(|way| self.step(snake.head, way)),
            );
        }
        first_steps.sort_by_key(|&square| self.size().index(square));

        let mut is_seen = Map::filled(self.size(), false);
        let mut enter = move |square: Square| {
            self.cells[square] == Cell::Empty && !std::mem::replace(&mut is_seen[square], true)
        };
        let mut queue = VecDeque::with_capacity(64);
        queue.extend(
            first_steps.into_iter().filter(|&square| enter(square)).map(|square| (square, 1)),
        );
        std::iter::from_fn(move || {
            let (square, steps) = queue.pop_front()?;
            for way in Direction::ALL {
                if let Some(next) = self.step(square, way)
                    && enter(next)
                {
                    queue.push_back((next, steps + 1));
                }
            }
            Some((square, steps))
        })
    }

    /// Whether a snake has the room to turn, and to wait for things to change.
    pub(super) fn has_room(&self, seat: Seat) -> bool {
        let needed = (self.snakes[seat].length() + 4).min(40);
        self.walk_from_heads(&[seat]).take(needed).count() == needed
    }

    pub(super) fn living_seats(&self) -> Vec<Seat> {
        (0..self.snakes.len()).filter(|&seat| self.snakes[seat].is_alive()).collect()
    }
}

// Each of these takes one draw, however long it looks, so that two runs on a seed stay alike.
impl SnakeGame {
    /// An empty square that `suits`, if there is one.
    pub(super) fn pick_empty(&mut self, suits: impl Fn(&Self, Square) -> bool) -> Option<Square> {
        let mut rng = self.rng.branch();
        let area = self.board.size().area();
        let start = rng.below(area);
        let guesses = (0..GUESSES).map(|_| rng.below(area));
        self.first_empty(guesses.chain(start..area).chain(0..start), suits)
    }

    /// As [`SnakeGame::pick_empty`], but quicker, since it gives up where few squares suit.
    pub(super) fn guess_empty(&mut self, suits: impl Fn(&Self, Square) -> bool) -> Option<Square> {
        let mut rng = self.rng.branch();
        let area = self.board.size().area();
        self.first_empty((0..4 * GUESSES).map(|_| rng.below(area)), suits)
    }

    fn first_empty(
        &self,
        indices: impl Iterator<Item = usize>,
        suits: impl Fn(&Self, Square) -> bool,
    ) -> Option<Square> {
        let empties = indices.filter(|&index| self.board.cells.values()[index] == Cell::Empty);
        empties.map(|index| self.board.size().square(index)).find(|&square| suits(self, square))
    }

    /// An empty square that `suits`, in the box that reaches `radius` from `centre`. It may miss one.
    pub(super) fn pick_empty_near(
        &mut self,
        centre: Square,
        radius: u8,
        suits: impl Fn(&Self, Square) -> bool,
    ) -> Option<Square> {
        let mut rng = self.rng.branch();
        let mut near = |middle: u8| {
            (middle + rng.below(usize::from(2 * radius + 1)) as u8).wrapping_sub(radius)
        };
        let guesses = (0..GUESSES).map(|_| Square::new(near(centre.x), near(centre.y)));
        guesses
            .filter(|&square| self.board.size().contains(square))
            .find(|&square| self.board.cells[square] == Cell::Empty && suits(self, square))
    }

    /// An empty square that `suits`, with its steps, that a snake can reach in `most_steps` and come
    /// back from. It is not under a snake's nose, unless nothing else is in reach.
    pub(super) fn pick_in_reach(
        &mut self,
        most_steps: u32,
        suits: impl Fn(Square) -> bool,
    ) -> Option<(Square, u32)> {
        // The distance is drawn first, which spares most of the search.
        let mut rng = self.rng.branch();
        let wanted = SAFE_STEPS + 1 + rng.below((most_steps - SAFE_STEPS) as usize) as u32;
        let mut furthest: Vec<(Square, u32)> = Vec::new();
        for (square, steps) in self.board.walk_from_heads(&self.board.living_seats()) {
            if steps > wanted {
                break;
            }
            if !self.is_dead_end(square) && suits(square) {
                if furthest.last().is_some_and(|&(_, less)| less < steps) {
                    furthest.clear();
                }
                furthest.push((square, steps));
            }
        }
        rng.pick(furthest.into_iter())
    }

    /// Whether the longest snake could not eat on a square and get away.
    pub(super) fn is_dead_end(&self, square: Square) -> bool {
        self.turning_room.as_ref().is_some_and(|room| {
            let longest = self.board.living().map(Snake::length).max().unwrap_or(0);
            room[square] as usize <= longest + 1
        })
    }
}
