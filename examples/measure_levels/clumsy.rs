//! A model of a person: it means to play well, but is slow to notice things, and slips.

use pixel_snake::bots::{Bot, Effort, HasPilots, Pilot, PilotRequest};
use pixel_snake::grid::{Direction, Square};
use pixel_snake::rules::snake::Board;
use pixel_snake::rules::{Rng, Seat};

/// How long it takes to turn toward something new.
const REACTION_MS: u32 = 250;
/// The chance of a turn coming a step late is the square of this over the step's time.
const TIMING_ERROR_MS: f32 = 24.0;
/// That chance is multiplied by this where to be late is to crash, since a person then takes care.
const CARE: f32 = 0.3;
/// Each twist takes some attention, and adds this share to that chance.
const DISTRACTION: f32 = 0.3;
/// The share of its moves that are made for the food, with no thought for after.
const RASHNESS: f32 = 0.15;

pub struct Clumsy {
    careful: Box<dyn Pilot<Board>>,
    rash: Box<dyn Pilot<Board>>,
    rng: Rng,
    /// How much it had eaten and where its goals were, when it last looked.
    seen: (u32, Vec<Square>),
    ticks_to_react: u32,
}

impl Clumsy {
    pub fn new(board: &Board, seed: u64) -> Self {
        Self {
            careful: built_in(board, Bot::Teacher),
            rash: built_in(board, Bot::GreedyDfs),
            rng: Rng::new(seed),
            seen: (0, board.goals().collect()),
            ticks_to_react: 0,
        }
    }

    fn happens(&mut self, chance: f32) -> bool {
        (self.rng.below(100_000) as f32) < 100_000.0 * chance
    }
}

impl Pilot<Board> for Clumsy {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        let step_ms = board.interval().as_millis() as u32;
        let snake = &board.snakes[seat];
        let goals: Vec<Square> = board.goals().collect();
        let is_known =
            |goal: &Square| self.seen.1.iter().any(|&old| board.distance(old, *goal) <= 1);
        if board.bites != self.seen.0 || !goals.iter().all(is_known) {
            self.ticks_to_react = REACTION_MS / step_ms;
        }
        self.seen = (board.bites, goals);

        let careful = self.careful.steer(board, seat);
        let meant = if self.happens(RASHNESS) { self.rash.steer(board, seat) } else { careful };
        let is_straight_safe = board.open_moves(seat).any(|(way, _)| way == snake.heading);
        let is_unaware = self.ticks_to_react > 0 && is_straight_safe;
        self.ticks_to_react = self.ticks_to_react.saturating_sub(1);

        let twists = board.options.twists.iter().count() as f32;
        let lateness = (TIMING_ERROR_MS / step_ms as f32).powi(2) * (1.0 + DISTRACTION * twists);
        let is_late = self.happens(if is_straight_safe { lateness } else { CARE * lateness });
        // It still sees that straight on would shut it in.
        let would_be_shut_in = || {
            pixel_snake::bots::coach::traps(board, seat)
                .iter()
                .any(|&trap| board.step(snake.head, snake.heading) == Some(trap))
        };
        if is_late || (is_unaware && !would_be_shut_in()) { snake.heading } else { meant }
    }
}

pub fn built_in(board: &Board, bot: Bot) -> Box<dyn Pilot<Board>> {
    board.new_pilot(PilotRequest::new(bot, Effort::Low, Rng::new(0))).expect("these play any board")
}
