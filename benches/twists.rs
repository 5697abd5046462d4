//! What a tick costs under twists, with no bot's thinking in it: `cargo bench --bench twists`.

use pixel_snake::bots::{Bot, Effort, HasPilots, PilotRequest};
use pixel_snake::grid::Size;
use pixel_snake::rules::snake::{Arena, Options, SnakeGame, Twist};
use pixel_snake::rules::{Rng, Rules, STRAIGHT_ON, Speed};
use std::time::{Duration, Instant};
use strum::VariantArray;

const TICKS: usize = 40_000;

fn main() {
    let twists = Twist::VARIANTS.iter().copied().collect();
    let alone =
        |side| Options { twists, bonus: true, ..Options::classic(Size::new(side, side), false) };
    let arena = Options::arena(Options::ARENA_SIZE, Speed::Fast, Arena { snakes: 8, round: 0 });
    println!("{:<36} {:>9} {:>9} {:>9}", "microseconds a tick", "median", "p99", "most");
    for (name, options, bot) in [
        ("all ten, 20x20", alone(20), Bot::Teacher),
        ("all ten, 100x100", alone(100), Bot::GreedyDfs),
        ("all ten, 100x100, 100 foods", Options { foods: 100, ..alone(100) }, Bot::GreedyDfs),
        ("all ten, an arena of eight", Options { twists, ..arena }, Bot::GreedyDfs),
        ("Rush", Options::rush(), Bot::Teacher),
    ] {
        let times = time_ticks(&options, bot);
        let [median, p99, most] = [50, 99, 100]
            .map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e6);
        println!("{name:<36} {median:>9.2} {p99:>9.2} {most:>9.1}");
    }
}

/// Shortest first, over as many games as it takes.
fn time_ticks(options: &Options, bot: Bot) -> Vec<Duration> {
    let mut times = Vec::new();
    let mut events = Vec::new();
    for seed in 1000.. {
        let mut game = SnakeGame::start(options.clone(), seed);
        let pilot = |_| game.board().new_pilot(PilotRequest::new(bot, Effort::Low, Rng::new(seed)));
        let mut pilots: Vec<_> = (0..game.seats()).flat_map(pilot).collect();
        while game.outcome().is_none() && game.tick() < 5000 {
            let mut moves = STRAIGHT_ON;
            for (seat, pilot) in pilots.iter_mut().enumerate() {
                moves[seat] = game.heading(seat).map(|_| pilot.steer(game.board(), seat));
            }
            events.clear();
            let start = Instant::now();
            game.step(&moves, &mut events);
            times.push(start.elapsed());
        }
        if times.len() >= TICKS {
            break;
        }
    }
    times.sort();
    times
}
