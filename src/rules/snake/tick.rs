//! One tick of Snake, as a list of stages. All snakes move at once.
//!
//! The stages are written once. With `TWISTED` false, the compiler leaves out all that a plain game
//! cannot need.

use super::{Board, Cell, Effect, Snake, SnakeGame, arena};
use crate::grid::Square;
use crate::rules::{Cause, Death, Event, ItemKind, Moves, Outcome, Seat};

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
    pub(super) fn play_tick<const TWISTED: bool>(
        &mut self,
        seats: usize,
        moves: &Moves,
        events: &mut Vec<Event>,
    ) {
        let bites_before = self.board.bites;
        let events_before = events.len();
        self.board.tick += 1;

        if TWISTED {
            self.board.run_rush_clock();
        }
        self.board.aim::<TWISTED>(seats, moves);
        self.board.crash::<TWISTED>(seats, events);
        if TWISTED {
            self.board.take_detours();
        }
        self.board.slither::<TWISTED>(seats, events);
        self.age_bonus(events);

        // Most ticks only move the snakes, and so leave nothing to replace or to judge.
        if TWISTED || events.len() > events_before || self.board.tick == arena::MAX_TICKS {
            self.settle::<TWISTED>(bites_before, events_before, events);
        }
    }

    /// The stages that follow a meal, a crash or the end of time.
    #[cold]
    fn settle<const TWISTED: bool>(
        &mut self,
        bites_before: u32,
        events_before: usize,
        events: &mut Vec<Event>,
    ) {
        self.board.clear_the_dead(&events[events_before..]);
        if TWISTED {
            let ended = self.board.age_things();
            self.board.follow_up(events_before, events);
            self.play_twists(bites_before, events);
            self.board.pursue_objective(events);
            self.play_rush(bites_before, &ended, events);
        }
        self.top_up_food::<TWISTED>(events);
        self.offer_bonus(bites_before, events);
        self.outcome = self.judge();
    }

    fn judge(&self) -> Option<Outcome> {
        let board = &self.board;
        if board.options.goal.is_none() && board.snakes.len() > 1 {
            return arena::judge(board);
        }
        if !board.snakes[0].is_alive() || board.rush.is_some_and(|rush| rush.ms_left == 0) {
            return Some(Outcome::Lost);
        }
        let is_full = board.food.is_empty() && !board.is_exit_open();
        board.judge_objective().or(is_full.then_some(Outcome::Won(0)))
    }
}

// These need no chance, so a bot may play them too.
impl Board {
    /// Turns each living snake, and finds where that leads.
    #[inline(always)]
    fn aim<const TWISTED: bool>(&mut self, seats: usize, moves: &Moves) {
        for (seat, mut turn) in moves.iter().copied().enumerate().take(seats) {
            let mut stays = !self.snakes[seat].is_alive();
            if TWISTED && !stays && self.snakes[seat].beat.is_some() {
                turn = self.wait_out_beat(seat, turn);
                stays = turn.is_none();
            }
            let snake = &mut self.snakes[seat];
            if stays {
                snake.aim = Aim::Stay;
            } else if self.options.peaceful {
                self.aim_peacefully(turn);
            } else {
                if let Some(turn) = turn
                    && turn.is_turn_from(snake.heading)
                {
                    snake.heading = turn;
                }
                snake.aim =
                    self.options.step(snake.head, snake.heading).map_or(Aim::HitWall, Aim::Enter);
            }
        }
    }

    /// Judges every aim against the board as it stood, so that the order of the seats decides nothing.
    #[inline(always)]
    fn crash<const TWISTED: bool>(&mut self, seats: usize, events: &mut Vec<Event>) {
        for seat in 0..seats {
            if is_clear::<TWISTED>(self, seat, seats) {
                continue;
            }
            match death_of(self, seat) {
                Some(death) if TWISTED && self.rush.is_some() => self.crash_in_rush(death, events),
                Some(death) => {
                    self.snakes[seat].death = Some(death);
                    events.push(Event::Died { seat, death });
                }
                None => {}
            }
        }
    }

    /// Moves the survivors, who eat or pick up whatever they reach.
    #[inline(always)]
    pub(super) fn slither<const TWISTED: bool>(&mut self, seats: usize, events: &mut Vec<Event>) {
        for seat in 0..seats {
            let Some(to) = self.snakes[seat].destination() else { continue };
            let mut grows = self.cells[to].is_edible();
            if grows {
                self.eat(seat, to, events);
            }
            if TWISTED {
                self.pick_up(seat, to, events);
                if !grows && self.snakes[seat].growth > 0 {
                    self.snakes[seat].growth -= 1;
                    grows = true;
                }
                // One that crosses itself could outgrow the board.
                grows &= self.snakes[seat].length() < self.floor;
            }
            match self.snakes[seat].advance(to, grows) {
                Some(vacated) if TWISTED => self.lift_body(vacated),
                Some(vacated) => self.cells[vacated] = Cell::Empty,
                None => {}
            }
        }
        // Heads last, since one may have entered a square that a tail has left.
        for seat in 0..seats {
            match self.snakes[seat].destination() {
                // The dead have not left yet, and a rival may have entered the tail of one.
                Some(head) if TWISTED || seats > 1 => self.lay_body(head),
                Some(head) => self.cells[head] = Cell::Body,
                None => {}
            }
        }
    }

    #[cold]
    fn eat(&mut self, seat: Seat, square: Square, events: &mut Vec<Event>) {
        if let Effect::Feeds { points, .. } = self.cells[square].effect() {
            let chain = self.rush.map_or(1, |rush| rush.chain);
            let snake = &mut self.snakes[seat];
            snake.score += points * chain * if snake.has_power(ItemKind::Double) { 2 } else { 1 };
        }
        let image = self.image(square);
        let is_here = |at: Square| at == square || at == image;
        if let Some(bonus) = self.bonus.take_if(|bonus| is_here(bonus.at)) {
            events.push(Event::AteBonus { seat, at: bonus.at });
        } else if let Some(place) = self.food.iter().position(|&food| is_here(food)) {
            self.bites += 1;
            self.snakes[seat].bites += 1;
            events.push(Event::Ate { seat, at: self.food.remove(place) });
        }
    }

    fn pick_up(&mut self, seat: Seat, square: Square, events: &mut Vec<Event>) {
        if matches!(self.cells[square].effect(), Effect::Helps { .. } | Effect::Hurts)
            && let Some(item) = self.thing_filling(square)
        {
            self.remove_things(|thing| thing.item == item);
            events.push(Event::PickedUp { seat, item });
        }
    }

    /// Frees the squares of those who died on this tick.
    fn clear_the_dead(&mut self, events: &[Event]) {
        for event in events {
            let &Event::Died { seat, .. } = event else { continue };
            for square in self.snakes[seat].squares() {
                self.lift_body(square);
            }
        }
    }
}

/// Whether this seat is entering a harmless square, and is the only one to do so.
#[inline(always)]
fn is_clear<const TWISTED: bool>(board: &Board, seat: Seat, seats: usize) -> bool {
    let Aim::Enter(at) = board.snakes[seat].aim else { return false };
    let image = if TWISTED { board.image(at) } else { at };
    !board.cells[at].is_deadly() && (seats == 1 || !is_contested(board, at, image))
}

/// How this seat's aim kills it, if it does.
#[cold]
fn death_of(board: &Board, seat: Seat) -> Option<Death> {
    let snake = &board.snakes[seat];
    match snake.aim {
        Aim::Enter(at) if is_contested(board, at, board.image(at)) => {
            Some(Death { cause: Cause::HeadOn, at })
        }
        Aim::Enter(at) if board.cells[at] == Cell::Obstacle => {
            // It may be the twin that hits it.
            let at = board.thing_filling(at).map_or(at, |item| item.at);
            Some(Death { cause: Cause::Obstacle, at })
        }
        Aim::Enter(at) if !board.cells[at].is_deadly() => None,
        Aim::Enter(at) if is_leaving(board, at) || board.can_pass_through(at, seat) => None,
        Aim::Enter(at) => {
            let cause = match snake.body().find(|&part| board.coincide(part, at)) {
                Some(part) if part == at => Cause::OwnBody,
                Some(_) => Cause::Twin,
                None => Cause::OtherBody,
            };
            Some(Death { cause, at })
        }
        Aim::HitWall => {
            // A maze's wall has a square. The board's edge has none, so the head's own stands for it.
            let wall = board.size().step(snake.head, snake.heading, board.options.wrap);
            Some(Death { cause: Cause::Wall, at: wall.unwrap_or(snake.head) })
        }
        Aim::Stay if snake.is_stopped() && board.is_boxed_in(seat) => {
            Some(Death { cause: Cause::BoxedIn, at: snake.head })
        }
        Aim::Stay => None,
    }
}

/// Whether two heads are entering a square, or its image.
#[inline(always)]
fn is_contested(board: &Board, square: Square, image: Square) -> bool {
    let is_entering = |aim: Aim| aim == Aim::Enter(square) || aim == Aim::Enter(image);
    board.snakes.iter().filter(|snake| is_entering(snake.aim)).count() > 1
}

/// Whether all that is on a square is the tail of a snake that moves on this tick, and does not grow.
#[cold]
fn is_leaving(board: &Board, square: Square) -> bool {
    let moves_on = |snake: &Snake| match snake.aim {
        Aim::Enter(at) => {
            (!board.cells[at].is_edible() && snake.growth == 0)
                || is_contested(board, at, board.image(at))
        }
        Aim::HitWall => true,
        Aim::Stay => false,
    };
    !board.is_crossing(square)
        && board.snakes.iter().any(|snake| board.coincide(snake.tail(), square) && moves_on(snake))
}
