//! Playing a level many times over.

use super::clumsy::{Clumsy, built_in};
use pixel_snake::bots::{Bot, Pilot};
use pixel_snake::game::Players;
use pixel_snake::modes::Setup;
use pixel_snake::play::{Ending, GameResult, Replay};
use pixel_snake::rules::Rules;
use pixel_snake::rules::snake::{Board, SnakeGame};
use std::ops::Range;

/// A try that takes longer is given up.
const PATIENCE: u32 = 3000;

/// The share of the clumsy player's tries that are lost, and the median steps of the rest.
pub fn difficulty(setup: &Setup, seed: u64, tries: Range<u64>) -> (f32, u32) {
    let results = tries
        .clone()
        .map(|slips| play(setup, seed, |board| Box::new(Clumsy::new(board, slips))).result);
    let mut steps: Vec<u32> =
        results.filter(|it| it.winner == Some(0)).map(|it| it.ticks).collect();
    steps.sort_unstable();
    (
        1.0 - steps.len() as f32 / tries.count() as f32,
        steps.get(steps.len() / 2).copied().unwrap_or(0),
    )
}

pub fn by_teacher(setup: &Setup, seed: u64) -> Replay {
    play(setup, seed, |board| built_in(board, Bot::Teacher))
}

/// Of the built-in pilots' wins and the clumsy player's.
pub fn quickest(setup: &Setup, seed: u64) -> Option<Replay> {
    let bots = Bot::FOR_TWISTS.iter().map(|&bot| play(setup, seed, |board| built_in(board, bot)));
    let clumsy =
        (0..100).map(|slips| play(setup, seed, |board| Box::new(Clumsy::new(board, slips))));
    bots.chain(clumsy).filter(|it| it.result.winner == Some(0)).min_by_key(|it| it.result.ticks)
}

/// The pilot sees a copy of the game, since the real one is sealed, and has the rival in it.
fn play(setup: &Setup, seed: u64, new_pilot: impl Fn(&Board) -> Box<dyn Pilot<Board>>) -> Replay {
    let Setup::Custom(custom) = setup else { unreachable!("a level is a custom game") };
    let players = setup.level().map_or(Players::new([None]), |level| level.players(None));
    let mut game = setup.start_with(seed, &players).expect("a level takes its own rival");
    let mut copy = SnakeGame::start(custom.rules(), seed);
    let mut pilot = new_pilot(copy.board());
    let mut replay = Replay::begin(setup.clone(), seed, &players);
    replay.players[0] = "bot".into();
    while game.outcome().is_none() && game.tick() < PATIENCE {
        let mut moves = game.think_all();
        moves[0] = Some(pilot.steer(copy.board(), 0));
        replay.record(&game, &moves);
        game.step(&moves);
        copy.step(&moves, &mut Vec::new());
    }
    Replay { result: GameResult::of(&game, Ending::Limit), ..replay }
}
