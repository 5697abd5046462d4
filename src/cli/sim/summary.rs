//! What a batch of games adds up to.

use super::runner::Tally;
use crate::math::timings::TimingSummary;
use crate::os::terminal::printable;
use crate::play::Ending;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

#[derive(Serialize)]
pub struct Summary {
    games: usize,
    outcomes: BTreeMap<String, usize>,
    ticks: Spread,
    bots: Vec<BotSummary>,
    /// The games won from each seat.
    seat_wins: Vec<usize>,
    seconds: f64,
    steps_per_second: f64,
}

#[derive(Serialize)]
struct BotSummary {
    name: String,
    wins: usize,
    win_rate: f64,
    /// The 95% Wilson interval.
    win_rate_interval: [f64; 2],
    score: Spread,
    thinking: TimingSummary,
}

#[derive(Debug, PartialEq, Serialize)]
struct Spread {
    mean: f64,
    deviation: f64,
    min: u32,
    median: f64,
    max: u32,
}

impl Spread {
    /// Of at least one value.
    fn of(values: impl Iterator<Item = u32>) -> Self {
        let mut sorted: Vec<u32> = values.collect();
        sorted.sort_unstable();
        let count = sorted.len();
        let at = |place: usize| f64::from(sorted[place]);
        let mean = (0..count).map(at).sum::<f64>() / count as f64;
        let variance = (0..count).map(|place| (at(place) - mean).powi(2)).sum::<f64>()
            / (count - 1).max(1) as f64;
        let median = (at((count - 1) / 2) + at(count / 2)) / 2.0;
        Self { mean, deviation: variance.sqrt(), min: sorted[0], median, max: sorted[count - 1] }
    }
}

fn wilson(wins: usize, games: usize) -> [f64; 2] {
    const Z: f64 = 1.96;
    let wins = wins as f64;
    let games = games as f64;
    let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
}

impl Summary {
    pub fn new(bots: &[String], tally: &Tally, elapsed: Duration) -> Self {
        let games = &tally.games;
        let mut outcomes = BTreeMap::new();
        for ending in [Ending::Won, Ending::Lost, Ending::Draw, Ending::Limit] {
            outcomes.insert(
                ending.to_string(),
                games.iter().filter(|game| game.result.outcome == ending).count(),
            );
        }
        let summarise = |(bot, name): (usize, &String)| {
            let wins = games.iter().filter(|game| game.result.winner == Some(bot)).count();
            BotSummary {
                name: name.clone(),
                wins,
                win_rate: wins as f64 / games.len() as f64,
                win_rate_interval: wilson(wins, games.len()),
                score: Spread::of(games.iter().map(|game| game.result.scores[bot])),
                thinking: tally.thinking[bot].summary(),
            }
        };
        let wins_from = |seat| {
            games
                .iter()
                .filter(|game| game.result.winner.map(|bot| game.seats[bot]) == Some(seat))
                .count()
        };
        let ticks = Spread::of(games.iter().map(|game| game.result.ticks));
        Self {
            games: games.len(),
            outcomes,
            bots: bots.iter().enumerate().map(summarise).collect(),
            seat_wins: (0..bots.len()).map(wins_from).collect(),
            seconds: elapsed.as_secs_f64(),
            steps_per_second: (ticks.mean * games.len() as f64 / elapsed.as_secs_f64()).round(),
            ticks,
        }
    }

    pub fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let outcomes = self.outcomes.iter().filter(|(_, count)| **count > 0);
        let outcomes: Vec<String> =
            outcomes.map(|(name, count)| format!("{count} {name}")).collect();
        writeln!(out, "Games: {} ({}) in {:.3} s", self.games, outcomes.join(", "), self.seconds)?;
        let Spread { mean, deviation, min, max, .. } = self.ticks;
        writeln!(
            out,
            "Steps: mean {mean:.1}, sd {deviation:.1}, {min} to {max}; {} a second",
            self.steps_per_second
        )?;
        if self.seat_wins.len() > 1 {
            writeln!(out, "Wins by seat: {:?}", self.seat_wins)?;
        }
        writeln!(
            out,
            "\nbot            wins   95% interval   mean score   median     best   think mean        p99"
        )?;
        for bot in &self.bots {
            let [rate, low, high] =
                [bot.win_rate, bot.win_rate_interval[0], bot.win_rate_interval[1]]
                    .map(|share| 100.0 * share);
            let name = printable(&bot.name);
            let interval = format!("{low:.1}-{high:.1}%");
            let Spread { mean, median, max, .. } = &bot.score;
            let TimingSummary { mean_us, p99_us, .. } = bot.thinking;
            writeln!(
                out,
                "{name:<12} {rate:>5.1}% {interval:>14} {mean:>12.1} {median:>8.1} {max:>8} {mean_us:>9.2} us {p99_us:>7.1} us"
            )?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_statistics_match_worked_examples() {
        let expected =
            Spread { mean: 5.0, deviation: (32.0_f64 / 7.0).sqrt(), min: 2, median: 4.5, max: 9 };
        assert_eq!(Spread::of([9, 2, 4, 4, 4, 5, 5, 7].into_iter()), expected);
        assert_eq!(wilson(80, 100).map(|bound| (bound * 1000.0).round()), [711.0, 867.0]);
    }
}
