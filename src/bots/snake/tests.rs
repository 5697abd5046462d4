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

mod with_twists {
    use super::*;
    use crate::grid::Direction::{self, Down, Right, Up};
    use crate::grid::Square;
    use crate::rules::snake::Twist;
    use crate::rules::snake::picture::twisted_board;

    fn moves(twist: Twist, picture: &str) -> [Direction; 4] {
        let game = twisted_board(picture, twist.into());
        [Bot::Greedy, Bot::GreedyDfs, Bot::Teacher, Bot::Expert].map(|bot| {
            let request = PilotRequest::new(bot, Effort::Low, Rng::new(1));
            game.board().new_pilot(request).unwrap().steer(game.board(), 0)
        })
    }

    #[test]
    fn they_go_round_poison_and_rubble_and_fetch_a_key_first() {
        let floor = "\n . . . . . . . .".repeat(4);
        for (twist, row) in [(Twist::Poison, "> > A p * . . ."), (Twist::Rubble, "> > A # * . . .")]
        {
            assert_eq!(moves(twist, &format!("{row}{floor}")), [Down; 4], "{twist}");
        }
        assert_eq!(
            moves(Twist::Keys, &format!(". . k . . . . .\n > > A . L . . .{floor}")),
            [Up; 4]
        );
    }

    #[test]
    fn they_send_the_twin_to_a_food_that_is_nearer_to_it() {
        let picture = ". . . . . . . .\n > > A . . . . .\n . . . . . . . .\n . . . . . . . .\n . . . . . . . .\n . . . . . * . .";
        assert_eq!(moves(Twist::Mirror, picture), [Up; 4]);
    }

    #[test]
    fn the_teacher_and_the_coach_see_that_a_flip_would_be_into_a_pocket() {
        let picture = ". > v . . . . .
                       v < < . . . . .
                       > > A * . . . .
                       . . . . . . . .
                       . . . . . . . .";
        assert_ne!(moves(Twist::Flip, picture)[2], Right);
        assert_eq!(
            twisted_board(picture, Twist::Flip.into()).board().traps(0),
            [Square::new(3, 2)]
        );
        assert_eq!(twisted_board(picture, Twist::Dark.into()).board().traps(0), []);
    }

    #[test]
    fn the_coach_warns_of_poison() {
        let game = twisted_board("> > A p *\n . . . . .\n . . . . .", Twist::Poison.into());
        assert_eq!(game.board().traps(0), [Square::new(3, 0)]);
    }
}
