//! Whole games with twists: their replays, and the pilots that play them.

use super::*;
use crate::bots::{Bot, BotError};
use crate::game::Players;
use crate::modes::custom::CustomOptions;
use crate::modes::{Level, Setup, arena, rush};
use crate::rules::snake::fairness_tests::random_options;
use crate::rules::snake::{Twist, Twists};
use crate::rules::{Rng, Speed};
use proptest::{prop_assert_eq, proptest};
use std::sync::Arc;
use strum::VariantArray;

fn alone(twists: Twists) -> Setup {
    Setup::twisted(CustomOptions::default(), None, twists)
}

fn median_score(setup: &Setup, bot: Bot, ticks: u32) -> u32 {
    let mut scores = [1, 2, 3, 4, 5].map(|seed| {
        let mut game = setup.start_with(seed, &Players::new([Some(bot)])).unwrap();
        game.run(ticks);
        game.score(0)
    });
    scores.sort();
    scores[2]
}

#[test]
fn the_pilots_that_understand_twists_play_each_and_the_others_say_that_they_cannot() {
    for &twist in Twist::VARIANTS {
        let setup = alone(twist.into());
        for (bot, least) in [(Bot::Teacher, 25), (Bot::GreedyDfs, 12), (Bot::Greedy, 10)] {
            let score = median_score(&setup, bot, 1000);
            assert!(score >= least, "{bot} scored {score} with {twist}");
        }
        for &bot in Bot::FOR_ONE_SNAKE.iter().filter(|bot| !Bot::FOR_TWISTS.contains(bot)) {
            let refusal = setup.start_with(1, &Players::new([Some(bot)])).err();
            assert_eq!(refusal, Some(BotError::NoTwists(bot)));
        }
    }
}

#[test]
fn each_mix_keeps_its_own_record() {
    let key = |twists: &[Twist]| {
        alone(twists.iter().copied().collect()).record_key(&Players::new([None])).to_string()
    };
    assert_eq!(key(&[]), "custom-20x20");
    assert_eq!(key(&[Twist::PowerUps, Twist::Warp]), "custom-20x20-warp-power-ups");
}

#[test]
fn every_built_in_maze_takes_all_the_twists_at_once_but_perhaps_the_mirror() {
    let all: Twists = Twist::VARIANTS.iter().copied().collect();
    for level in Level::MAZES {
        let setup = Setup::twisted(
            CustomOptions::default(),
            Some(level.maze()),
            all.toggled(Twist::Mirror),
        );
        assert_eq!(setup.check(), Ok(()), "{level}");
    }
}

fn random_setup(rng: &mut Rng) -> Setup {
    let rules = random_options(rng);
    let crate::rules::snake::Options { size, wrap, foods, bonus, peaceful, twists, .. } = rules;
    match rules.arena {
        _ if rng.below(10) == 0 => Setup::Rush(rush::Rush {}),
        Some(it) => {
            let snakes = it.snakes.min(size.width.into()) as u8;
            Setup::Arena(arena::Arena {
                size,
                snakes,
                speed: Speed::Fast,
                round: 0,
                maze: rules.maze,
                twists,
                edition: rules.edition,
            })
        }
        None => Setup::twisted(
            CustomOptions { size, speed: None, wrap, foods, bonus, peaceful },
            rules.maze,
            twists,
        ),
    }
}

proptest! {
    #![proptest_config(crate::seeded_cases(150))]

    /// Seats often ask for nothing, or for nonsense, as people do.
    #[test]
    fn a_replay_of_any_mix_is_true(seed: u64) {
        let mut rng = Rng::new(seed);
        let setup = random_setup(&mut rng);
        let best = if setup.mode().declaration().bots.contains(&Bot::Expert) { Bot::Expert } else { Bot::Teacher };
        let players = Players::new((0..setup.seats()).map(|_| Some([best, Bot::GreedyDfs, Bot::Greedy][rng.below(3)])));
        let mut game = setup.start_with(seed, &players).unwrap();
        let mut replay = Replay::begin(setup, seed, &players);
        while game.outcome().is_none() && game.tick() < 300 {
            let moves = game.think_all().map(|turn| match rng.below(40) {
                0..3 => None,
                3 => Some(crate::grid::Direction::ALL[rng.below(4)]),
                _ => turn,
            });
            replay.record(&game, &moves);
            game.step(&moves);
        }
        replay.result = GameResult::of(&game, Ending::Quit);
        let replay: Arc<Replay> = serde_json::from_str(&serde_json::to_string(&replay).unwrap()).unwrap();
        prop_assert_eq!(replay.verify(), Ok(()));
        prop_assert_eq!(replay.last_position().scene(), game.scene());
    }
}

#[test]
fn the_last_of_several_quick_presses_in_a_beat_stands() {
    use crate::grid::Direction::{Down, Right, Up};
    let mut play = Play::new(alone(Twist::Flip.into()), 20, &Players::new([None]), Nobody);
    let mut pilot =
        alone(Twist::Flip.into()).start_with(20, &Players::new([Some(Bot::Greedy)])).unwrap();
    play.press(0, Right);
    while play.game().score(0) == 0 {
        let moves = pilot.think_all();
        pilot.step(&moves);
        play.press(0, moves[0].unwrap());
        play.advance(play.interval());
    }
    let [left, _, right] = play.game().heading(0).unwrap().onward();
    for way in [Up, Down, left, right] {
        play.press(0, way);
    }
    while play.game().is_choosing_a_way(0) {
        play.advance(play.interval());
    }
    assert_eq!(play.game().heading(0), Some(right));
}
