//! One tick of Snake, as a list of stages. All snakes move at once.

use super::{Bonus, Cell, SnakeGame};
use crate::grid::Square;
use crate::rules::{Cause, Death, Event, MAX_SEATS, Moves, Outcome, Seat};

impl SnakeGame {
    #[inline]
    pub(super) fn play_tick(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        // The same stages either way: a known count lets the compiler drop the loops over seats.
        match self.board.snakes.len() {
            1 => self.run_stages::<1>(moves, events),
            _ => self.run_stages::<MAX_SEATS>(moves, events),
        }
    }

    #[inline(always)]
    fn run_stages<const SEATS: usize>(&mut self, moves: &Moves, events: &mut Vec<Event>) {
        let (bites_before, events_before) = (self.board.bites, events.len());
        self.board.tick += 1;
        let aims = self.aim::<SEATS>(moves);
        let landings = self.collide(&aims, events);
        self.slither(&landings, events);
        self.age_bonus(events);
        // Nothing below can change on a tick with no event, which is nearly every tick.
        if events.len() > events_before {
            self.clear_the_dead(events_before, events);
            self.top_up_food(events);
            self.offer_bonus(bites_before, events);
            self.outcome = self.judge();
        }
    }

    /// Turns each living snake and finds the square that it is about to enter.
    #[inline(always)]
    fn aim<const SEATS: usize>(&mut self, moves: &Moves) -> [Aim; SEATS] {
        let mut aims = [Aim::Absent; SEATS];
        for seat in 0..SEATS {
            let Some(snake) = self.board.snakes.get_mut(seat).filter(|snake| snake.is_alive())
            else {
                continue;
            };
            if let Some(turn) = moves[seat].filter(|&turn| turn != snake.heading.opposite()) {
                snake.heading = turn;
            }
            let (head, heading) = (snake.head, snake.heading);
            aims[seat] = self.board.step(head, heading).map_or(Aim::Wall, Aim::At);
        }
        aims
    }

    /// Judges every aim against the board as it stood, and returns where the survivors land.
    #[inline(always)]
    fn collide<const SEATS: usize>(
        &mut self,
        aims: &[Aim; SEATS],
        events: &mut Vec<Event>,
    ) -> [Option<Square>; SEATS] {
        let mut landings = [None; SEATS];
        for seat in 0..SEATS {
            let death = match aims[seat] {
                Aim::Absent => None,
                Aim::Wall => Some(Death { cause: Cause::Wall, at: self.board.snakes[seat].head }),
                Aim::At(at) if is_contested(aims, seat) => Some(Death { cause: Cause::HeadOn, at }),
                Aim::At(at)
                    if self.board.cells[at] == Cell::Body && !self.is_leaving(at, *aims) =>
                {
                    Some(Death { cause: self.whose_body(at, seat), at })
                }
                Aim::At(at) => {
                    landings[seat] = Some(at);
                    None
                }
            };
            if let Some(death) = death {
                self.board.snakes[seat].death = Some(death);
                events.push(Event::Died { seat, death });
            }
        }
        landings
    }

    /// Whether a square is the tail of a snake that does not eat on this tick.
    #[cold]
    fn is_leaving<const SEATS: usize>(&self, square: Square, aims: [Aim; SEATS]) -> bool {
        self.board.snakes.iter().enumerate().any(|(seat, snake)| {
            snake.tail() == square
                && match aims[seat] {
                    Aim::Absent => false,
                    Aim::Wall => true,
                    Aim::At(at) => {
                        !matches!(self.board.cells[at], Cell::Food | Cell::Bonus)
                            || is_contested(&aims, seat)
                    }
                }
        })
    }

    #[cold]
    fn whose_body(&self, square: Square, seat: Seat) -> Cause {
        let is_own = self.board.snakes[seat].body().any(|part| part == square);
        if is_own { Cause::OwnBody } else { Cause::OtherBody }
    }

    /// Moves the survivors: tails first, since a head may enter a square that a tail leaves.
    #[inline(always)]
    fn slither<const SEATS: usize>(
        &mut self,
        landings: &[Option<Square>; SEATS],
        events: &mut Vec<Event>,
    ) {
        for (seat, &landing) in landings.iter().enumerate() {
            let Some(at) = landing else { continue };
            if matches!(self.board.cells[at], Cell::Food | Cell::Bonus) {
                self.eat(seat, at, events);
            } else if let Some(tail) = self.board.snakes[seat].behind.pop_back() {
                self.board.cells[tail] = Cell::Empty;
            }
        }
        for (seat, &landing) in landings.iter().enumerate() {
            let Some(at) = landing else { continue };
            let snake = &mut self.board.snakes[seat];
            let neck = std::mem::replace(&mut snake.head, at);
            snake.behind.push_front(neck);
            self.board.cells[at] = Cell::Body;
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
    fn clear_the_dead(&mut self, events_before: usize, events: &[Event]) {
        let board = &mut self.board;
        for event in &events[events_before..] {
            let &Event::Died { seat, .. } = event else { continue };
            for square in board.snakes[seat].body() {
                if !board.living().any(|snake| snake.head == square) {
                    board.cells[square] = Cell::Empty;
                }
            }
        }
    }

    fn judge(&self) -> Option<Outcome> {
        if !self.board.snakes[0].is_alive() {
            Some(Outcome::Lost)
        } else {
            self.board.food.is_empty().then_some(Outcome::Won(0))
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// The seat is empty, or its snake was already dead.
    Absent,
    Wall,
    At(Square),
}

/// Whether another head is entering the same square.
#[inline(always)]
fn is_contested<const SEATS: usize>(aims: &[Aim; SEATS], seat: Seat) -> bool {
    (0..SEATS).any(|other| other != seat && aims[other] == aims[seat])
}
