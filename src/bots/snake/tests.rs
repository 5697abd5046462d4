//! Whole games, for the pilots that promise something.

use super::*;
use crate::bots::Effort;
use crate::grid::Size;
use crate::rules::snake::{Options, SnakeGame};
use crate::rules::{Outcome, Rng, Rules, STRAIGHT_ON};
use proptest::{prop_assert_eq, prop_assert_ne, proptest};

fn outcome(bot: Bot, (width, height, mode): (u8, u8, u8), seed: u64) -> Option<Outcome> {
    let size = Size::new(width, height);
    let options = if mode == 2 { Options::arcade(size) } else { Options::classic(size, mode == 1) };
    outcome_with(bot, options, seed)
}

/// How a game ends within the ticks that the plain cycle needs at its unluckiest.
fn outcome_with(bot: Bot, options: Options, seed: u64) -> Option<Outcome> {
    let size = options.size;
    let mut game = SnakeGame::start(options, seed);
    let mut pilot =
        game.board().new_pilot(PilotRequest::new(bot, Effort::Low, Rng::new(!seed))).unwrap();
    while game.outcome().is_none() && (game.tick() as usize) < size.area().pow(2) {
        let mut moves = STRAIGHT_ON;
        moves[0] = Some(pilot.steer(game.board(), 0));
        game.step(&moves, &mut Vec::new());
    }
    game.outcome()
}

#[test]
fn perfect_does_not_eat_on_the_twin_of_its_tail() {
    let options = Options::classic(Size::new(7, 7), false);
    assert_eq!(outcome_with(Bot::Perfect, options, 2111), Some(Outcome::Won(0)));
}

#[test]
fn perfect_fills_two_odd_sides_that_are_crowded_with_food() {
    let options = Options { foods: 100, bonus: true, ..Options::classic(Size::new(25, 25), false) };
    for seed in 1..=20 {
        let outcome = outcome_with(Bot::Perfect, options.clone(), seed);
        assert_eq!(outcome, Some(Outcome::Won(0)), "seed {seed}");
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(150))]

    #[test]
    fn perfect_fills_every_board(board in (6..12u8, 6..12u8, 0..3u8), seed: u64) {
        prop_assert_eq!(outcome(Bot::Perfect, board, seed), Some(Outcome::Won(0)));
    }

    #[test]
    fn shortcut_fills_every_board(board in (6..12u8, 6..12u8, 0..3u8), seed: u64) {
        prop_assert_eq!(outcome(Bot::Shortcut, board, seed), Some(Outcome::Won(0)));
    }

    #[test]
    fn teacher_fills_a_walled_board_with_an_even_side(width in 3..6u8, height in 6..12u8, seed: u64) {
        prop_assert_eq!(outcome(Bot::Teacher, (2 * width, height, 0), seed), Some(Outcome::Won(0)));
    }

    #[test]
    fn teacher_never_dies(board in (6..9u8, 6..9u8, 0..3u8), seed: u64) {
        prop_assert_ne!(outcome(Bot::Teacher, board, seed), Some(Outcome::Lost));
    }
}
