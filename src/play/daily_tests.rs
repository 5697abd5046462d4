use super::*;
use crate::bots::Bot;
use crate::game::Players;
use crate::modes::custom::Custom;
use crate::modes::{Setup, SetupError, daily};
use crate::rules::snake::{Edition, Twists};
use jiff::ToSpan;
use jiff::civil::{Date, date};
use std::sync::Arc;

fn two_years() -> impl Iterator<Item = Date> {
    date(2027, 1, 1).series(1.day()).take(732)
}

fn of_edition(day: Date, edition: Edition) -> Setup {
    Setup::Custom(daily::game(day, edition))
}

/// Stored replays of daily games are checked against these, mazes included.
#[test]
fn the_daily_games_of_each_edition_never_change() {
    let checksum = |edition| {
        let year: Vec<Setup> = two_years().take(365).map(|day| of_edition(day, edition)).collect();
        crc32fast::hash(&serde_json::to_vec(&year).unwrap())
    };
    assert_eq!([Edition::First, Edition::Second].map(checksum), [2_293_365_368, 2_241_907_230]);
    assert_eq!(daily::setup(date(2027, 1, 2)).fixed_seed(), Some(20_270_102));
}

#[test]
fn a_daily_replay_verifies_only_with_that_days_game_and_seed_in_either_edition() {
    let verify =
        |setup: Setup, seed| Arc::new(Replay::begin(setup, seed, &Players::new([None]))).verify();
    for day in [date(1999, 12, 31), date(2027, 1, 2), date(2040, 2, 29)] {
        for edition in [Edition::First, Edition::Second] {
            assert_eq!(verify(of_edition(day, edition), daily::seed(day)), Ok(()));
        }
        let easier =
            Setup::Custom(Custom { twists: Twists::NONE, ..daily::game(day, Edition::Second) });
        for refusal in [verify(daily::setup(day), 1), verify(easier, daily::seed(day))] {
            assert_eq!(refusal, Err(SetupError::NotDaily(day).into()));
        }
    }
}

#[test]
fn every_day_for_two_years_starts_with_twists_and_the_teacher_makes_bronze() {
    for day in two_years() {
        let setup = daily::setup(day);
        assert_eq!(setup.check(), Ok(()), "{day}");
        let [(_, bronze), (_, silver), (_, gold)] = daily::medal_scores(day);
        assert!(3 < bronze && bronze < silver && silver < gold, "{day}");
        let mut game =
            setup.start_with(daily::seed(day), &Players::new([Some(Bot::Teacher)])).unwrap();
        assert!(!game.scene().twists.is_empty());
        while game.score(0) < bronze {
            assert!(game.outcome().is_none() && game.tick() < 3000, "{day}");
            game.run(game.tick() + 1);
        }
    }
}
