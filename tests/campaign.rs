//! The campaign's forty levels. `tests/pars` has a replay for each that makes its hard par.

use pixel_snake::bots::Bot;
use pixel_snake::modes::{Level, RecordKey, World};
use pixel_snake::play::{MoveSource, NextMoves};
use pixel_snake::rules::snake::{Objective, Twist, Twists};
use pixel_snake::rules::{Outcome, STRAIGHT_ON};
use pixel_snake::store::{Save, replay_json};
use strum::VariantArray;

#[test]
fn a_stored_replay_makes_each_hard_par_against_the_real_rival() {
    for &level in Level::VARIANTS {
        let path = format!("{}/tests/pars/{level}.json", env!("CARGO_MANIFEST_DIR"));
        let replay = replay_json::decode(&std::fs::read_to_string(path).unwrap()).unwrap();
        let (_, mut playback) = replay.start();
        let mut game = level.setup().start_with(level.seed(), &level.players(None)).unwrap();
        while let NextMoves::Ready(stored) = playback.next(&game) {
            let mut moves = game.think_all();
            moves[0] = stored[0];
            game.step(&moves);
        }
        assert_eq!(
            (game.outcome(), replay.steps_for_stars()),
            (Some(Outcome::Won(0)), Some(game.tick())),
            "{level}"
        );
        let [par, hard_par] = level.pars();
        assert_eq!(
            [game.tick(), hard_par + 1, par + 1].map(|steps| level.stars_for(steps)),
            [3, 2, 1],
            "{level}"
        );
    }
}

#[test]
fn each_gives_time_to_react_and_the_teacher_clears_at_least_36_at_its_first_try() {
    let is_cleared = |level: &&Level| {
        level.setup().check().unwrap();
        let mut idle = level.setup().start(level.seed());
        for _ in 0..3 {
            idle.step(&STRAIGHT_ON);
        }
        assert_eq!(idle.outcome(), None, "{level}");
        let mut game =
            level.setup().start_with(level.seed(), &level.players(Some(Bot::Teacher))).unwrap();
        game.run(3000);
        game.outcome() == Some(Outcome::Won(0))
    };
    assert_eq!(Level::VARIANTS.len(), 40);
    assert!(Level::VARIANTS.iter().filter(is_cleared).count() >= 36);
}

#[test]
fn each_twist_is_met_alone_before_it_is_mixed_and_each_later_world_ends_with_a_rival() {
    let mut met = Twists::NONE;
    for &level in Level::VARIANTS {
        let twists = level.setup().start(1).scene().twists;
        assert!(twists.iter().count() == 1 || twists.without(met).is_empty(), "{level}");
        met = met.with(twists);
        let ends_a_later_world =
            World::ALL[1..].iter().any(|world| world.levels().last() == Some(&level));
        assert_eq!(
            [level.rival().is_some(), matches!(level.goal(), Objective::Race { .. })],
            [ends_a_later_world; 2]
        );
        assert_eq!(RecordKey::from(RecordKey::Level(level).to_string()), RecordKey::Level(level));
    }
    assert!(met.iter().eq(Twist::VARIANTS.iter().copied()));
}

#[test]
fn no_two_levels_can_block_the_way_to_the_last_even_at_one_star_each() {
    let before_the_last = &Level::VARIANTS[..39];
    for (&one, &other) in
        before_the_last.iter().flat_map(|one| before_the_last.iter().map(move |other| (one, other)))
    {
        let mut save = Save::default();
        for &level in Level::VARIANTS.iter().filter(|&&level| level != one && level != other) {
            assert!(save.is_level_open(level), "{level}, without {one} and {other}");
            save.clear_level(level, None);
        }
    }
    let open: Vec<_> = Level::VARIANTS
        .iter()
        .copied()
        .filter(|&level| Save::default().is_level_open(level))
        .collect();
    assert_eq!(open, Level::VARIANTS[..3]);
}
