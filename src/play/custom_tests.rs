//! Custom games, and the built-in mazes.

use super::*;
use crate::bots::{Bot, BotError, Effort};
use crate::game::{Game, Players};
use crate::grid::{Direction, Size};
use crate::modes::custom::CustomOptions;
use crate::modes::{Level, Setup, daily};
use crate::rules::snake::{Objective, Tile, custom_tests::random_maze};
use crate::rules::{Outcome, Rng, Speed};
use jiff::civil::date;
use proptest::{prop_assert_eq, proptest};
use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

fn played(setup: &Setup, bots: &[Bot], seed: u64, ticks: u32) -> Game {
    let players = Players { effort: Effort::Low, ..Players::new(bots.iter().copied().map(Some)) };
    let mut game = setup.start_with(seed, &players).unwrap();
    game.run(ticks);
    game
}

#[test]
fn each_built_in_maze_is_connected_with_no_dead_end_and_the_teacher_clears_it_on_any_seed() {
    for &level in Level::MAZES {
        let maze = level.maze();
        let setup = level.setup();
        let reach = maze.reach(false);
        for floor in maze.size().squares().filter(|&square| maze.tile(square) == Tile::Floor) {
            let exits = Direction::ALL.into_iter().filter_map(|way| maze.step(floor, way, false));
            assert!(reach[floor] && exits.count() >= 2, "{level} at {floor:?}");
        }
        let mut idle = setup.start(1);
        for _ in 0..5 {
            idle.step(&Default::default());
        }
        assert_eq!(idle.outcome(), None, "{level} gives no time to react");
        for seed in 0..5 {
            let game = played(&setup, &[Bot::Teacher], seed, 2000);
            assert_eq!(
                (game.outcome(), Objective::Eat(game.score(0))),
                (Some(Outcome::Won(0)), level.goal()),
                "{level}"
            );
        }
        assert_eq!(setup.level(), Some(level));
    }
}

#[test]
fn each_built_in_maze_is_an_arena_for_one_to_eight() {
    for (&level, snakes) in
        Level::MAZES.iter().flat_map(|level| (1..=8).map(move |snakes| (level, snakes)))
    {
        let setup = Setup::arena(snakes, Speed::Fast, Some(level.maze()));
        setup.check().unwrap();
        let mut game = setup.start(1);
        for _ in 0..3 {
            game.step(&Default::default());
        }
        assert!(
            game.scene().snakes.iter().all(|snake| snake.death.is_none()),
            "{level} for {snakes}"
        );
    }
}

#[test]
fn the_pilots_that_play_mazes_use_portals_and_the_others_say_that_they_cannot() {
    let islands = Level::Islands.setup();
    for bot in [Bot::Greedy, Bot::GreedyDfs, Bot::Teacher, Bot::Neural] {
        let total: u32 = (0..10).map(|seed| played(&islands, &[bot], seed, 2000).score(0)).sum();
        assert!(total >= 120, "{bot} scored {total}");
    }
    let arena = Setup::arena(2, Speed::Fast, Some(Level::Islands.maze()));
    assert_eq!(
        played(&arena, &[Bot::Expert, Bot::Greedy], 1, 3000).outcome(),
        Some(Outcome::Won(0))
    );
    for bot in [Bot::Cycle, Bot::Shortcut, Bot::Perfect] {
        assert_eq!(
            islands.start_with(1, &Players::new([Some(bot)])).err(),
            Some(BotError::NoMaze(bot))
        );
    }
}

#[test]
fn the_teacher_keeps_going_round_the_bends_of_a_long_narrow_maze() {
    let lane = format!("{}\n", ".".repeat(30)).repeat(2);
    let wall = "#".repeat(27);
    let maze = format!("{lane}{wall}...\n{lane}...{wall}\n").repeat(5) + &lane;
    let setup = Setup::custom(CustomOptions::default(), Some(Arc::new(maze.parse().unwrap())));
    for seed in 0..4 {
        assert!(played(&setup, &[Bot::Teacher], seed, 5000).score(0) >= 25, "seed {seed}");
    }
}

#[test]
fn each_set_up_has_a_record_of_its_own() {
    let it = CustomOptions::default();
    let own = |seed| Some(Arc::new(random_maze(&mut Rng::new(seed))));
    let options = [
        it,
        CustomOptions { size: Size::new(20, 21), ..it },
        CustomOptions { speed: Some(Speed::Slow), ..it },
        CustomOptions { wrap: true, ..it },
        CustomOptions { foods: 3, ..it },
        CustomOptions { bonus: true, ..it },
        CustomOptions { peaceful: true, ..it },
    ];
    let mut setups = Vec::from(options.map(|options| Setup::custom(options, None)));
    setups.extend(
        [own(1), own(2), Some(Level::Pillars.maze())].map(|maze| Setup::custom(options[2], maze)),
    );
    setups.extend([None, own(1)].map(|maze| Setup::arena(2, Speed::Fast, maze)));
    setups.extend([
        Level::Pillars.setup(),
        daily::setup(date(2027, 1, 2)),
        daily::setup(date(2027, 1, 3)),
    ]);
    let names: Vec<String> =
        setups.iter().map(|setup| setup.record_key(&Players::new([None])).to_string()).collect();
    assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), setups.len(), "{names:?}");
    assert_eq!(
        [&names[4], &names[12], &names[13]],
        ["custom-20x20-3-foods", "custom-pillars-slow-goal-8", "daily-2027-01-02"]
    );
}

#[test]
fn a_person_stopped_in_a_turn_can_steer_straight_on_and_the_replay_is_true() {
    let setup = Setup::custom(
        CustomOptions { size: Size::new(8, 6), peaceful: true, ..CustomOptions::default() },
        None,
    );
    let mut play = Play::new(setup, 1, &Players::new([None]), Nobody);
    let mut go = |way, ticks| {
        play.press(0, way);
        for _ in 0..ticks {
            drop(play.advance(Duration::from_millis(170)));
        }
        (<[u8; 2]>::from(play.scene().snakes[0].head()), play.scene().snakes[0].stopped)
    };
    assert_eq!(go(Direction::Up, 5), ([4, 0], true));
    assert_eq!(go(Direction::Right, 1), ([5, 0], false));
    assert_eq!(go(Direction::Up, 3), ([5, 0], true));
    assert_eq!(go(Direction::Right, 1), ([6, 0], false));
    assert_eq!(Arc::new(play.replay()).verify(), Ok(()));
}

proptest! {
    #![proptest_config(crate::seeded_cases(150))]

    #[test]
    fn the_sure_pilots_fill_a_board_with_any_options(width in 6..11u8, height in 6..11u8, wrap: bool, bonus: bool, peaceful: bool, foods in 1..12u8, seed: u64) {
        let setup = Setup::custom(CustomOptions { size: Size::new(width, height), speed: None, wrap, foods, bonus, peaceful }, None);
        for bot in [Bot::Perfect, Bot::Shortcut] {
            prop_assert_eq!(played(&setup, &[bot], seed, 20_000).outcome(), Some(Outcome::Won(0)), "{}", bot);
        }
    }

    #[test]
    fn every_maze_pilot_plays_any_maze_and_its_replay_is_true(wrap: bool, peaceful: bool, foods in 1..4u8, seed: u64) {
        let maze = Some(Arc::new(random_maze(&mut Rng::new(seed))));
        let setup = Setup::custom(CustomOptions { wrap, foods, peaceful, ..CustomOptions::default() }, maze);
        for players in [Bot::Random, Bot::Greedy, Bot::GreedyDfs, Bot::Teacher].map(|bot| Players::new([Some(bot)])) {
            let mut game = setup.start_with(seed, &players).unwrap();
            let mut replay = Replay::begin(setup.clone(), seed, &players);
            while game.outcome().is_none() && game.tick() < 300 {
                let moves = game.think_all();
                replay.record(&game, &moves);
                game.step(&moves);
            }
            let text = serde_json::to_string(&Replay { result: GameResult::of(&game, Ending::Quit), ..replay }).unwrap();
            prop_assert_eq!(Arc::new(serde_json::from_str::<Replay>(&text).unwrap()).verify(), Ok(()));
        }
    }
}
