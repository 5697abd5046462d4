//! Every bot against every other, on the same seeds.

use super::runner::GameLine;
use super::{Args, play_games, ratings};
use crate::cli::game_args::Purpose;
use crate::cli::{Shared, print, usage, write_json_line};
use crate::os::terminal::printable;
use anyhow::Result;
use serde::Serialize;
use std::cmp::{Ordering, Reverse};
use std::io::Write;

const MOST_BOTS: usize = 64;

#[derive(Default, Serialize)]
struct Standing {
    name: String,
    rating: f64,
    rating_interval: [f64; 2],
    wins: usize,
    draws: usize,
    losses: usize,
}

/// `wins` are in the order of `bots`, which are places among the `--bot` options.
#[derive(Serialize)]
struct Pairing {
    bots: [usize; 2],
    wins: [usize; 2],
    draws: usize,
}

impl Pairing {
    /// `Greater` is a win for the first.
    fn of(bots: [usize; 2], games: Vec<Ordering>) -> Self {
        let count = |result| games.iter().filter(|&&it| it == result).count();
        Self {
            bots,
            wins: [count(Ordering::Greater), count(Ordering::Less)],
            draws: count(Ordering::Equal),
        }
    }
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let bots = args.game.bots(args.mode, shared)?;
    if !(2..=MOST_BOTS).contains(&bots.len()) {
        return Err(usage(format!("--round-robin needs 2 to {MOST_BOTS} of --bot NAME")));
    }
    let pairs: Vec<[usize; 2]> = (0..bots.len())
        .flat_map(|first| (first + 1..bots.len()).map(move |second| [first, second]))
        .collect();
    let meet = args.mode.declaration().most_people > 1;
    let lineups: Vec<Vec<usize>> = match meet {
        true => pairs.iter().map(|pair| pair.to_vec()).collect(),
        false => (0..bots.len()).map(|bot| vec![bot]).collect(),
    };
    let plan = |lineup: &Vec<usize>| {
        let seated: Vec<_> = lineup.iter().map(|&bot| bots[bot].clone()).collect();
        args.game.plan_for(&seated, args.mode, Purpose::Simulate, shared)
    };
    // All are checked before any is played.
    let plans = lineups.iter().map(plan).collect::<Result<Vec<_>>>()?;
    let tallies = plans.iter().map(|plan| play_games(plan, args)).collect::<Result<Vec<_>>>()?;

    let pairing = |(place, &[first, second]): (usize, &[usize; 2])| {
        let games = match meet {
            true => tallies[place].games.iter().map(result_of_meeting).collect(),
            false => tallies[first]
                .games
                .iter()
                .zip(&tallies[second].games)
                .map(|(a, b)| merit(a).cmp(&merit(b)))
                .collect(),
        };
        Pairing::of([first, second], games)
    };
    let pairings: Vec<Pairing> = pairs.iter().enumerate().map(pairing).collect();
    let mut standings = standings(bots.iter().map(|bot| bot.name()), &pairings, args.games);
    print(|out| {
        if args.json {
            return write_json_line(
                out,
                &serde_json::json!({ "bots": standings, "pairings": pairings }),
            );
        }
        standings.sort_by(|a, b| b.rating.total_cmp(&a.rating));
        let width = standings.iter().map(|it| it.name.chars().count()).fold(12, usize::max);
        writeln!(out, "{:<width$} rating   95% interval     wins    draws   losses", "bot")?;
        for Standing { name, rating, rating_interval: [low, high], wins, draws, losses } in
            &standings
        {
            let interval = format!("{low} to {high}");
            writeln!(
                out,
                "{:<width$} {rating:>6} {interval:>14} {wins:>8} {draws:>8} {losses:>8}",
                printable(name)
            )?;
        }
        Ok(())
    })
}

fn result_of_meeting(game: &GameLine) -> Ordering {
    match game.result.winner {
        Some(0) => Ordering::Greater,
        Some(_) => Ordering::Less,
        None => Ordering::Equal,
    }
}

/// Of a game alone: a win in fewer steps, or else a higher score.
fn merit(game: &GameLine) -> (Option<Reverse<u32>>, u32) {
    ((game.result.winner == Some(0)).then_some(Reverse(game.result.ticks)), game.result.scores[0])
}

fn standings(
    names: impl Iterator<Item = String>,
    pairings: &[Pairing],
    games: u32,
) -> Vec<Standing> {
    let mut standings: Vec<Standing> =
        names.map(|name| Standing { name, ..Standing::default() }).collect();
    for pairing in pairings {
        for (side, &bot) in pairing.bots.iter().enumerate() {
            standings[bot].wins += pairing.wins[side];
            standings[bot].losses += pairing.wins[1 - side];
            standings[bot].draws += pairing.draws;
        }
    }
    let points: Vec<f64> =
        standings.iter().map(|it| it.wins as f64 + it.draws as f64 / 2.0).collect();
    for (standing, (rating, interval)) in standings.iter_mut().zip(ratings::rate(&points, games)) {
        standing.rating = rating.round();
        standing.rating_interval = interval.map(f64::round);
    }
    standings
}
