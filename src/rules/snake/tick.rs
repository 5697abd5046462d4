//! One tick of Snake, as a list of stages. All snakes move at once.

use super::{Bonus, Cell, SnakeGame};
use crate::grid::Square;
use crate::rules::{Cause, Death, Event, MAX_SEATS, Moves, Outcome, Seat};

/// Two aims that are on no board: that of a seat with no living snake, and that of one at a wall.
const ABSENT: Square = Square::new(u8::MAX, u8::MAX);
const WALL: Square = Square::new(u8::MAX, 0);

/// The count of seats that stands for a plain game.
const PLAIN: usize = 1;

impl SnakeGame {
    #[inline(always)]
    pub(super) fn play_tick(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        // The same stages either way. Knowing that there is one snake and nothing unusual lets the
        // compiler drop the loops over seats, and all that concerns mazes.
        match self.is_plain {
            true => self.run_stages::<PLAIN>(moves, events),
            false => self.run_stages_in_full(moves, events),
        }
    }

    #[inline(never)]
    fn run_stages_in_full(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        if self.board.options.peaceful && self.is_stopped(moves[0]) {
            self.stand_still(events);
        } else {
            self.run_stages::<MAX_SEATS>(moves, events);
        }
    }

    #[inline(always)]
    fn run_stages<const SEATS: usize>(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        let (bites_before, events_before) = (self.board.bites, events.len());
        self.board.tick += 1;
        let aims = self.aim::<SEATS>(moves);
        let survivors = self.collide(aims, events);
        self.slither(aims, survivors, events);
        self.age_bonus(events);
        // For a lone snake, a tick with no event leaves nothing to settle.
        if SEATS != PLAIN || events.len() > events_before {
            self.settle(bites_before, events_before, events);
        }
    }

    #[cold]
    pub(super) fn settle(
        &mut self,
        bites_before: u32,
        events_before: usize,
        events: &mut Vec<Event>,
    ) {
        self.clear_the_dead(&events[events_before..]);
        self.top_up_food(events);
        self.offer_bonus(bites_before, events);
        self.outcome = self.judge();
    }

    /// Turns each living snake and finds the square that it is about to enter.
    #[inline(always)]
    fn aim<const SEATS: usize>(&mut self, moves: &Moves) -> [Square; SEATS] {
        let mut aims = [ABSENT; SEATS];
        for seat in 0..SEATS {
            let Some(snake) = self.board.snakes.get_mut(seat).filter(|snake| snake.is_alive())
            else {
                continue;
            };
            if let Some(turn) = moves[seat].filter(|&turn| turn.is_turn_from(snake.heading)) {
                snake.heading = turn;
            }
            let (head, heading) = (snake.head, snake.heading);
            let to = match SEATS {
                PLAIN => self.board.size().step(head, heading, self.board.options.wrap),
                _ => self.board.step(head, heading),
            };
            aims[seat] = to.unwrap_or(WALL);
        }
        aims
    }

    /// Judges every aim against the board as it stood, and returns who survives.
    #[inline(always)]
    fn collide<const SEATS: usize>(
        &mut self,
        aims: [Square; SEATS],
        events: &mut Vec<Event>,
    ) -> [bool; SEATS] {
        let mut survivors = [false; SEATS];
        for (seat, at) in aims.into_iter().enumerate() {
            let death = match at {
                ABSENT => continue,
                WALL => Death { cause: Cause::Wall, at: self.wall_hit_by(seat) },
                _ if is_contested(aims, seat) => Death { cause: Cause::HeadOn, at },
                _ if self.board.cells[at] == Cell::Body && !self.is_leaving(at, aims) => {
                    Death { cause: self.whose_body(at, seat), at }
                }
                _ => {
                    survivors[seat] = true;
                    continue;
                }
            };
            std::hint::cold_path();
            self.board.snakes[seat].death = Some(death);
            events.push(Event::Died { seat, death });
        }
        survivors
    }

    /// Whether a square is the tail of a snake that does not eat on this tick.
    #[cold]
    fn is_leaving<const SEATS: usize>(&self, square: Square, aims: [Square; SEATS]) -> bool {
        self.board.snakes.iter().enumerate().any(|(seat, snake)| {
            snake.tail() == square
                && match aims[seat] {
                    ABSENT => false,
                    WALL => true,
                    at => !self.board.cells[at].is_edible() || is_contested(aims, seat),
                }
        })
    }

    /// A maze's wall, or else the head's own square.
    #[cold]
    fn wall_hit_by(&self, seat: Seat) -> Square {
        let (board, snake) = (&self.board, &self.board.snakes[seat]);
        board.size().step(snake.head, snake.heading, board.options.wrap).unwrap_or(snake.head)
    }

    #[cold]
    fn whose_body(&self, square: Square, seat: Seat) -> Cause {
        let is_own = self.board.snakes[seat].body().any(|part| part == square);
        if is_own { Cause::OwnBody } else { Cause::OtherBody }
    }

    /// Moves the survivors, and feeds those who reach food.
    #[inline(always)]
    fn slither<const SEATS: usize>(
        &mut self,
        aims: [Square; SEATS],
        survivors: [bool; SEATS],
        events: &mut Vec<Event>,
    ) {
        let movers = (0..SEATS).filter(|&seat| survivors[seat]);
        let mut vacated = [ABSENT; SEATS];
        for seat in movers.clone() {
            let grows = self.board.cells[aims[seat]].is_edible();
            if grows {
                self.eat(seat, aims[seat], events);
            }
            vacated[seat] = self.board.snakes[seat].advance(aims[seat], grows).unwrap_or(ABSENT);
        }
        // Tails first, since a head may enter a square that a tail leaves.
        let (size, cells) = (self.board.cells.size(), self.board.cells.values_mut());
        for tail in vacated.into_iter().filter(|&tail| tail != ABSENT) {
            cells[size.index(tail)] = Cell::Empty;
        }
        for seat in movers {
            cells[size.index(aims[seat])] = Cell::Body;
        }
    }

    #[cold]
    fn eat(&mut self, seat: Seat, at: Square, events: &mut Vec<Event>) {
        if self.board.bonus.take_if(|bonus| bonus.at == at).is_some() {
            self.board.snakes[seat].score += Bonus::POINTS;
            events.push(Event::AteBonus { seat, at });
        } else {
            self.board.food.retain(|&food| food != at);
            self.board.bites += 1;
            self.board.snakes[seat].score += 1;
            events.push(Event::Ate { seat, at });
        }
    }

    /// Frees the squares of those who died on this tick, bar a tail that a head has just entered.
    fn clear_the_dead(&mut self, events: &[Event]) {
        let board = &mut self.board;
        for event in events {
            let &Event::Died { seat, .. } = event else { continue };
            for square in board.snakes[seat].body() {
                if !board.living().any(|snake| snake.head == square) {
                    board.cells[square] = Cell::Empty;
                }
            }
        }
    }

    fn judge(&self) -> Option<Outcome> {
        if self.board.snakes.len() > 1 {
            super::arena::judge(&self.board)
        } else if !self.board.snakes[0].is_alive() {
            Some(Outcome::Lost)
        } else {
            let has_goal =
                self.board.options.goal.is_some_and(|goal| self.board.snakes[0].score >= goal);
            (has_goal || self.board.food.is_empty()).then_some(Outcome::Won(0))
        }
    }
}

/// Whether another head is entering the same square.
#[inline(always)]
fn is_contested<const SEATS: usize>(aims: [Square; SEATS], seat: Seat) -> bool {
    (0..SEATS).any(|other| other != seat && aims[other] == aims[seat])
}
