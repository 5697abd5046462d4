//! One simulated game.

use crate::disk::replay_file;
use crate::game::{Forfeit, Game, Players};
use crate::math::timings::Timings;
use crate::modes::Setup;
use crate::play::{Ending, GameResult, Replay};
use crate::rules::{MAX_TICKS, STRAIGHT_ON, Seat};
use anyhow::{Context, Result, bail};
use serde::Serialize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// Bots that are quicker than the clock are timed on one tick in this many.
const SAMPLING_TICKS: u32 = 1021;

pub struct Runner {
    pub setup: Setup,
    /// In the order of the `--bot` options.
    pub players: Players,
    pub first_seed: u64,
    pub max_ticks: Option<u32>,
    pub record: Option<PathBuf>,
    /// Once any game has, the others stop where they are.
    pub has_failed: AtomicBool,
}

/// One game, with its scores, winner and seats in the order of the `--bot` options.
#[derive(Serialize)]
pub struct GameLine {
    pub seed: u64,
    #[serde(flatten)]
    pub result: GameResult,
    pub seats: Vec<Seat>,
}

pub struct Tally {
    pub games: Vec<GameLine>,
    /// For each bot.
    pub thinking: Vec<Timings>,
}

impl Tally {
    pub fn new(bots: usize) -> Self {
        Self { games: Vec::new(), thinking: vec![Timings::default(); bots] }
    }

    pub fn join(mut self, later: Self) -> Self {
        self.games.extend(later.games);
        for (ours, theirs) in self.thinking.iter_mut().zip(&later.thinking) {
            ours.merge(theirs);
        }
        self
    }
}

impl Runner {
    pub fn play(&self, index: u32, tally: &mut Tally) -> Result<()> {
        let seed = self.first_seed.wrapping_add(index.into());
        let count = self.players.seats.len();
        // A level's rival keeps its own seat.
        let turn = if self.setup.level().is_some() { 0 } else { index as usize % count };
        let seats: Vec<Seat> = (0..count).map(|bot| (bot + turn) % count).collect();
        let mut players = self.players.clone();
        players.rotate(turn);

        let mut game = self.setup.start_with(seed, &players)?;
        let mut replay =
            self.record.as_ref().map(|_| Replay::begin(self.setup.clone(), seed, &players));
        self.play_out(&mut game, &seats, &mut tally.thinking, replay.as_mut());
        game.dismiss_pilots(true);
        if let Some(Forfeit { seat, tick, cause }) = game.forfeit() {
            bail!(
                "the bot {} failed at tick {tick} of seed {seed}: {cause}",
                players.names()[*seat]
            );
        }
        if self.has_failed.load(Ordering::Relaxed) {
            return Ok(());
        }
        let result = GameResult::of(&game, Ending::Limit);

        if let (Some(folder), Some(replay)) = (&self.record, replay) {
            replay_file::write_new(folder, &Replay { result: result.clone(), ..replay })
                .with_context(|| format!("cannot write a replay in {}", folder.display()))?;
        }
        let scores = seats.iter().map(|&seat| result.scores[seat]).collect();
        let winner = seats.iter().position(|&seat| Some(seat) == result.winner);
        tally.games.push(GameLine { seed, result: GameResult { scores, winner, ..result }, seats });
        Ok(())
    }

    fn play_out(
        &self,
        game: &mut Game,
        seats: &[Seat],
        thinking: &mut [Timings],
        mut replay: Option<&mut Replay>,
    ) {
        let sampled = replay.is_none()
            && self.players.own.is_empty()
            && self.setup.maze().is_none()
            && self.players.bots().all(|bot| bot.is_instant());
        // With no limit given, a game stops after a whole spell with no change of score. A sure
        // pilot needs one lap of the board for each food, and a random walk only a few.
        let spell = self.max_ticks.unwrap_or(100 * self.setup.size().area() as u32);
        let limit = self.max_ticks.unwrap_or(MAX_TICKS);
        loop {
            let scores = game.scores();
            let until = limit.min(game.tick() + spell);
            while game.outcome().is_none() && game.tick() < until {
                let mut moves = STRAIGHT_ON;
                for (&seat, timings) in seats.iter().zip(&mut *thinking) {
                    let start = Instant::now();
                    moves[seat] = game.think(seat);
                    if moves[seat].is_some() {
                        timings.record(start.elapsed());
                    }
                }
                if game.forfeit().is_some() {
                    self.has_failed.store(true, Ordering::Relaxed);
                }
                if self.has_failed.load(Ordering::Relaxed) {
                    return;
                }
                if let Some(replay) = &mut replay {
                    replay.record(game, &moves);
                }
                game.step(&moves);
                if sampled {
                    game.run(until.min(game.tick() + SAMPLING_TICKS - 1));
                }
            }
            if game.outcome().is_some() || game.tick() == limit || game.scores() == scores {
                return;
            }
        }
    }
}
