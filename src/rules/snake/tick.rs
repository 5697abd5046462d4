//! One tick of Snake, as a list of stages. All snakes move at once.

use super::{Board, Cell, Effect, SnakeGame, arena};
use crate::grid::Square;
use crate::rules::{Cause, Death, Event, Moves, Outcome, Seat};

/// What a snake is about to do on this tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Enter(Square),
    HitWall,
    /// It is dead, or a peaceful crash has stopped it.
    Stay,
}

impl SnakeGame {
    #[inline(always)]
    pub(super) fn play_tick(&mut self, seats: usize, moves: &Moves, events: &mut Vec<Event>) {
        let bites_before = self.board.bites;
        let events_before = events.len();
        self.board.tick += 1;

        self.aim(seats, moves);
        self.crash(seats, events);
        self.slither(seats, events);
        self.age_bonus(events);

        // Most ticks only move the snakes, and so leave nothing to replace or to judge.
        if events.len() > events_before || self.board.tick == arena::MAX_TICKS {
            self.settle(bites_before, events_before, events);
        }
    }

    /// The stages that follow a meal, a crash or the end of time.
    #[cold]
    fn settle(&mut self, bites_before: u32, events_before: usize, events: &mut Vec<Event>) {
        self.clear_the_dead(&events[events_before..]);
        self.top_up_food(events);
        self.offer_bonus(bites_before, events);
        self.outcome = self.judge();
    }

    /// Turns each living snake, and finds where that leads.
    #[inline(always)]
    fn aim(&mut self, seats: usize, moves: &Moves) {
        if self.board.options.peaceful {
            return self.aim_peacefully(moves[0]);
        }
        let Board { snakes, options, .. } = &mut self.board;
        for (snake, turn) in snakes[..seats].iter_mut().zip(moves) {
            if !snake.is_alive() {
                snake.aim = Aim::Stay;
                continue;
            }
            if let Some(turn) = *turn
                && turn.is_turn_from(snake.heading)
            {
                snake.heading = turn;
            }
            snake.aim = options.step(snake.head, snake.heading).map_or(Aim::HitWall, Aim::Enter);
        }
    }

    /// Judges every aim against the board as it stood, so that the order of the seats decides nothing.
    #[inline(always)]
    fn crash(&mut self, seats: usize, events: &mut Vec<Event>) {
        for seat in 0..seats {
            if !is_clear(&self.board, seat, seats)
                && let Some(death) = death_of(&self.board, seat)
            {
                self.board.snakes[seat].death = Some(death);
                events.push(Event::Died { seat, death });
            }
        }
    }

    /// Moves the survivors, and feeds those who reach food.
    #[inline(always)]
    fn slither(&mut self, seats: usize, events: &mut Vec<Event>) {
        for seat in 0..seats {
            let Some(to) = self.board.snakes[seat].destination() else { continue };
            let grows = self.board.cells[to].is_edible();
            if grows {
                self.eat(seat, to, events);
            }
            if let Some(vacated) = self.board.snakes[seat].advance(to, grows) {
                self.board.cells[vacated] = Cell::Empty;
            }
        }
        // Heads last, since one may have entered a square that a tail has left.
        for snake in &self.board.snakes[..seats] {
            if let Some(head) = snake.destination() {
                self.board.cells[head] = Cell::Body;
            }
        }
    }

    #[cold]
    fn eat(&mut self, seat: Seat, at: Square, events: &mut Vec<Event>) {
        if let Effect::Feeds { points, .. } = self.board.cells[at].effect() {
            self.board.snakes[seat].score += points;
        }
        if self.board.bonus.take_if(|bonus| bonus.at == at).is_some() {
            events.push(Event::AteBonus { seat, at });
        } else {
            self.board.food.retain(|&food| food != at);
            self.board.bites += 1;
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
        let [snake] = &self.board.snakes[..] else { return arena::judge(&self.board) };
        if !snake.is_alive() {
            return Some(Outcome::Lost);
        }
        let has_goal = self.board.options.goal.is_some_and(|goal| snake.score >= goal);
        (has_goal || self.board.food.is_empty()).then_some(Outcome::Won(0))
    }
}

/// Whether this seat is entering a harmless square, and is the only one to do so.
#[inline(always)]
fn is_clear(board: &Board, seat: Seat, seats: usize) -> bool {
    let Aim::Enter(at) = board.snakes[seat].aim else { return false };
    !board.cells[at].is_deadly() && (seats == 1 || !is_contested(board, seat))
}

/// How this seat's aim kills it, if it does.
#[cold]
fn death_of(board: &Board, seat: Seat) -> Option<Death> {
    let snake = &board.snakes[seat];
    match snake.aim {
        Aim::Enter(at) if is_contested(board, seat) => Some(Death { cause: Cause::HeadOn, at }),
        Aim::Enter(at) if board.cells[at].is_deadly() && !is_leaving(board, at) => {
            let is_own = snake.body().any(|part| part == at);
            Some(Death { cause: if is_own { Cause::OwnBody } else { Cause::OtherBody }, at })
        }
        Aim::Enter(_) => None,
        Aim::HitWall => {
            // A maze's wall has a square. The board's edge has none, so the head's own stands for it.
            let wall = board.size().step(snake.head, snake.heading, board.options.wrap);
            Some(Death { cause: Cause::Wall, at: wall.unwrap_or(snake.head) })
        }
        Aim::Stay if snake.is_alive() && board.is_boxed_in(seat) => {
            Some(Death { cause: Cause::BoxedIn, at: snake.head })
        }
        Aim::Stay => None,
    }
}

/// Whether another head is entering the same square.
fn is_contested(board: &Board, seat: Seat) -> bool {
    let aim = board.snakes[seat].aim;
    board.snakes.iter().filter(|snake| snake.aim == aim).count() > 1
}

/// Whether a square is the tail of a snake that moves on this tick, and does not eat.
#[cold]
fn is_leaving(board: &Board, square: Square) -> bool {
    board.snakes.iter().enumerate().any(|(seat, snake)| {
        snake.tail() == square
            && match snake.aim {
                Aim::Enter(at) => !board.cells[at].is_edible() || is_contested(board, seat),
                Aim::HitWall => true,
                Aim::Stay => false,
            }
    })
}
