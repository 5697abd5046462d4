//! Games among bots, on every core.

mod ratings;
mod round_robin;
mod runner;
mod summary;

use super::game_args::{GameArgs, Purpose};
use super::{Shared, named, print, thread_pool, usage, write_json_line};
use crate::app::GamePlan;
use crate::modes::Mode;
use crate::rules::MAX_TICKS;
use anyhow::Result;
use clap::value_parser;
use indicatif::ProgressBar;
use rayon::prelude::*;
use runner::{Runner, Tally};
use serde::Serialize;
use std::path::PathBuf;
use std::time::Instant;
use summary::Summary;

const EXAMPLES: &str = "\
Examples:
  snake sim classic --bot teacher --games 100    Measure a bot
  snake sim duel --bot normal --bot easy --json  Compare two
  snake sim classic --bot 'cmd:python3 bot.py'   Measure your own
  snake sim arena --round-robin --games 50 --bot greedy --bot greedy-dfs --bot expert
  snake sim custom --level 7 --bot neural        Try one in a maze";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(value_parser = named::<Mode>())]
    mode: Mode,
    #[command(flatten)]
    game: GameArgs,
    /// How many games; game i uses the seed plus i
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Stop a game at this tick [default: when it has plainly stalled]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(MAX_TICKS)))]
    max_ticks: Option<u32>,
    /// Results never depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Write each game's replay in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Play --games games between each pair of the bots, and rate them
    #[arg(long)]
    round_robin: bool,
    /// Print every game and the summary as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    if args.round_robin {
        return round_robin::run(args, shared);
    }
    let plan = args.game.plan(args.mode, Purpose::Simulate, shared)?;
    let start = Instant::now();
    let tally = play_games(&plan, args)?;
    let summary = Summary::new(&plan.players.names(), &tally, start.elapsed());

    #[derive(Serialize)]
    struct Report<'a> {
        games: &'a [runner::GameLine],
        summary: &'a Summary,
    }
    print(|out| match args.json {
        true => write_json_line(out, &Report { games: &tally.games, summary: &summary }),
        false => Ok(summary.write_table(out)?),
    })
}

fn play_games(plan: &GamePlan, args: &Args) -> Result<Tally> {
    let GamePlan { setup, players, seed, .. } = plan.clone();
    if setup.day().is_some() && args.games > 1 {
        return Err(usage("a daily game has one seed, so --games would only repeat it"));
    }
    if players.people().next().is_some() {
        return Err(usage(format!(
            "every seat needs a bot: give --bot NAME, {} in all (see --help)",
            if setup.level().is_some() { 1 } else { setup.seats() }
        )));
    }
    let first_seed = setup.seed(seed).unwrap_or(1);
    let runner = Runner {
        setup,
        players,
        first_seed,
        max_ticks: args.max_ticks,
        record: args.record.clone(),
        has_failed: false.into(),
    };
    let pool = thread_pool(args.threads)?;
    let progress = ProgressBar::new(args.games.into());
    let tally = pool.install(|| {
        let play = |mut tally: Tally, index: u32| {
            runner.play(index, &mut tally)?;
            progress.inc(1);
            anyhow::Ok(tally)
        };
        let empty = || Tally::new(runner.players.seats.len());
        (0..args.games)
            .into_par_iter()
            .try_fold(empty, play)
            .try_reduce(empty, |a, b| Ok(a.join(b)))
    });
    progress.finish_and_clear();
    tally
}
