//! Tunes the weights of `perfect` with an evolution strategy, and prints each generation's table.
//!
//! `cargo run --release --example tune_autopilot -- GENERATIONS [SIDE] [EFFORT]`
//!
//! Every game jolts every weight at random. A row of the table only acts near its own stage of the
//! game, so each row is judged on the steps of that stage alone, and all rows learn at once.
//! Its seeds are all above 2^32, far from those that results are reported on.

use pixel_snake::bots::Pilot;
use pixel_snake::bots::perfect::{Perfect, TUNED, WeightTable};
use pixel_snake::grid::Size;
use pixel_snake::rules::snake::{Options, SnakeGame};
use pixel_snake::rules::{Rng, Rules, STRAIGHT_ON};
use rayon::prelude::*;

const STAGES: usize = TUNED.len();
const GAMES: u64 = 160;
/// The natural logarithm of the factor by which a weight is jolted, up or down.
const JOLT: f32 = 0.3;

/// The steps of one game, less luck, shared out between the stages.
fn play(table: WeightTable, size: Size, effort: &str, seed: u64) -> [f32; STAGES] {
    let mut game = SnakeGame::start(Options::classic(size, false), seed);
    let mut pilot = Perfect::new(game.board(), effort.parse().unwrap(), table);
    let mut steps = [0.0; STAGES];
    let mut moves = STRAIGHT_ON;
    let mut events = Vec::new();
    while game.outcome().is_none() {
        let start = game.tick();
        let luck = pilot.luck(game.board());
        // A choice is paid for over the next few foods.
        let fill = (game.score(0) as f32 / size.area() as f32 - 0.01).max(0.0);
        events.clear();
        while events.is_empty() {
            moves[0] = Some(pilot.steer(game.board(), 0));
            game.step(&moves, &mut events);
        }
        for (stage, total) in steps.iter_mut().enumerate() {
            let nearness = 1.0 - (fill * (STAGES - 1) as f32 - stage as f32).abs();
            *total += nearness.max(0.0) * ((game.tick() - start) as f32 + luck);
        }
    }
    steps
}

fn main() {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let generations: u64 = args[0].parse().unwrap();
    let size: Size = args.get(1).map_or("20", String::as_str).parse().unwrap();
    let mut table = TUNED;
    let effort = args.get(2).map_or("normal", String::as_str);
    for generation in 0..generations {
        let trial = |game: u64| {
            let seed = ((generations << 32) + generation * GAMES) + game;
            // Games come in pairs with opposite jolts.
            let mut rng = Rng::new(!(seed / 2));
            let sign = if game.is_multiple_of(2) { 1.0 } else { -1.0 };
            let jolts: WeightTable =
                table.map(|row| row.map(|_| if rng.below(2) == 0 { sign } else { -sign }));
            let jolted = std::array::from_fn(|stage| {
                std::array::from_fn(|term| table[stage][term] * (JOLT * jolts[stage][term]).exp())
            });
            (jolts, play(jolted, size, effort, seed))
        };
        let trials: Vec<_> = (0..GAMES).into_par_iter().map(trial).collect();
        let rate = 0.7 * (1.1 - generation as f32 / generations as f32);
        let mut means = [0.0; STAGES];
        for (stage, row) in table.iter_mut().enumerate() {
            let mean = trials.iter().map(|(_, steps)| steps[stage]).sum::<f32>() / GAMES as f32;
            let variance =
                trials.iter().map(|(_, steps)| (steps[stage] - mean).powi(2)).sum::<f32>()
                    / GAMES as f32;
            for (term, weight) in row.iter_mut().enumerate() {
                let slope: f32 = trials
                    .iter()
                    .map(|(jolts, steps)| jolts[stage][term] * (steps[stage] - mean))
                    .sum();
                *weight *= (-rate * slope / GAMES as f32 / variance.sqrt()).exp();
            }
            means[stage] = mean;
        }
        println!(
            "generation {generation}: {:.0} steps, by stage {means:.0?}",
            means.iter().sum::<f32>()
        );
        for row in table.iter() {
            println!("    {row:.3?},");
        }
    }
}
