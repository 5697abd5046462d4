//! Looking ahead on a Snake board, knowing when the body will free each square.

use crate::grid::{Map, Square};
use crate::rules::Seat;
use crate::rules::snake::{Board, Cell, Effect};
use std::collections::VecDeque;

const UNREACHED: u32 = u32::MAX;

/// One snake, on a board on which nothing happens but that bodies move on and timed things go.
pub struct Foresight<'a> {
    board: &'a Board,
    /// Head first.
    body: Vec<Square>,
    /// The first step on which each square can be entered, if nothing is eaten.
    free_at: Map<u32>,
}

/// The way to each square that a search reached.
pub struct Reach {
    steps: Map<u32>,
    pub squares: usize,
    /// The steps to the first square of its own body that the head can enter. From there it can
    /// follow its tail for ever.
    pub tail: Option<u32>,
}

impl Reach {
    /// The steps to the nearest prize that there is time for, if this is the reach after a step on
    /// `before` to `entered`.
    pub fn steps_to_prize(&self, before: &Board, entered: Square) -> Option<u32> {
        if before.cells[entered].is_welcome() {
            return Some(0);
        }
        let in_time = |(at, time): (Square, u32)| self.steps_to(at).filter(|&steps| steps < time);
        before.prizes().filter_map(in_time).min()
    }

    pub fn steps_to(&self, square: Square) -> Option<u32> {
        Some(self.steps[square]).filter(|&steps| steps != UNREACHED)
    }
}

impl<'a> Foresight<'a> {
    pub fn new(board: &'a Board, seat: Seat) -> Self {
        let mut free_at = Map::filled(board.size(), 0);
        for (square, gone_on) in board.obstacles() {
            free_at[square] = gone_on;
        }
        for (other, snake) in board.snakes.iter().enumerate().filter(|(_, it)| it.is_alive()) {
            // A rival's tail is given a step more, since its owner may eat.
            let wait = snake.beat.map_or(0, |beat| beat.timer.left);
            let first = snake.growth + if other == seat { 1 } else { 2 + wait };
            for (square, step) in snake.body().rev().zip(first..) {
                free_at[square] = step.max(free_at[square]);
                free_at[board.image(square)] = free_at[square];
            }
        }
        Self { board, body: board.snakes[seat].squares(), free_at }
    }

    pub fn head(&self) -> Square {
        self.body[0]
    }

    /// Whether the head can get to the tail through empty squares. If so, it can go round that loop
    /// for ever, whatever food appears on it.
    pub fn is_safe(&self) -> bool {
        self.body.len() == self.board.floor || self.reach_now().tail.is_some()
    }

    /// Breadth-first through squares that are free now.
    pub fn reach_now(&self) -> Reach {
        self.search(|_, _| 1)
    }

    /// Breadth-first through squares that are free by the time that the head gets there.
    pub fn reach_in_time(&self) -> Reach {
        self.search(|_, step| step.into())
    }

    /// As [`Foresight::reach_now`], with no meal on the way. One may send the head somewhere else.
    pub fn reach_unfed(&self) -> Reach {
        self.search(|square, _| if self.board.cells[square].is_edible() { -1 } else { 1 })
    }

    /// Whether each square of the body leads to the next, so that the tail can be followed.
    pub fn is_in_one_piece(&self) -> bool {
        self.body.windows(2).all(|pair| self.board.neighbours(pair[0]).any(|(_, to)| to == pair[1]))
    }

    /// As [`Foresight::reach_in_time`], through squares that it gets to before their `deadline`.
    pub fn reach_ahead_of(&self, deadline: impl Fn(Square) -> u32) -> Reach {
        self.search(|square, step| if step < deadline(square) { step.into() } else { -1 })
    }

    /// `clock` says how far the bodies may be taken to have moved on, for a square and a step.
    fn search(&self, clock: impl Fn(Square, u32) -> i64) -> Reach {
        let mut reach =
            Reach { steps: Map::filled(self.board.size(), UNREACHED), squares: 0, tail: None };
        reach.steps[self.head()] = 0;
        let mut queue = VecDeque::from([self.head()]);
        while let Some(from) = queue.pop_front() {
            let step = reach.steps[from] + 1;
            for (_, to) in self.board.neighbours(from) {
                if reach.steps[to] == UNREACHED && i64::from(self.free_at[to]) <= clock(to, step) {
                    reach.steps[to] = step;
                    reach.squares += 1;
                    reach.tail = reach.tail.or(self.is_body(to).then_some(step));
                    queue.push_back(to);
                }
            }
        }
        reach
    }

    fn is_body(&self, square: Square) -> bool {
        self.board.cells[square] == Cell::Body
    }

    /// The first step on which a piece of body that borders the head's region comes free.
    pub fn door_opens_at(&self) -> u32 {
        let reach = self.reach_now();
        let borders = |&square: &Square| {
            self.board.neighbours(square).any(|(_, next)| reach.steps_to(next).is_some())
        };
        self.body
            .iter()
            .rfind(|square| borders(square))
            .map_or(UNREACHED, |&square| self.free_at[square])
    }

    /// Whether the snake could go on living, by a search of at most `budget` moves. `None` is unsure.
    pub fn can_survive(&self, mut budget: u32) -> Option<bool> {
        if self.is_safe() {
            return Some(true);
        }
        let mut walked = Map::filled(self.board.size(), false);
        self.wriggle(self.head(), 1, &mut walked, &mut budget)
    }

    /// It lives if it can last until it enters a square that its body has left.
    fn wriggle(
        &self,
        from: Square,
        step: u32,
        walked: &mut Map<bool>,
        budget: &mut u32,
    ) -> Option<bool> {
        *budget = budget.checked_sub(1)?;
        let mut options: Vec<Square> = self
            .board
            .neighbours(from)
            .map(|(_, to)| to)
            .filter(|&to| !walked[to] && self.free_at[to] <= step)
            .collect();
        if options.iter().any(|&to| self.is_body(to)) || step as usize > self.body.len() {
            return Some(true);
        }
        // Hugging the walls wastes the least room.
        options.sort_by_key(|&to| {
            self.board
                .neighbours(to)
                .filter(|&(_, next)| !walked[next] && self.free_at[next] == 0)
                .count()
        });
        for to in options {
            walked[to] = true;
            // A meal holds the tail back for a step.
            if self.wriggle(
                to,
                step + u32::from(self.board.cells[to].effect() == Effect::Nothing),
                walked,
                budget,
            )? {
                return Some(true);
            }
            walked[to] = false;
        }
        Some(false)
    }
}
