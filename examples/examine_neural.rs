//! Measures the neural pilot over 128 games of 60,000 moves on 50x50.
//!
//! `cargo run --release --example examine_neural -- [FIRST_SEED] [GAMES] [WEIGHTS]`

use pixel_snake::bots::neural::Network;
use pixel_snake::disk::weights_file;
use pixel_snake::grid::Size;
use pixel_snake::train::exam::{self, Candidate, EARLY_FOODS, Marks};
use rayon::prelude::*;

const SIZE: Size = Size::new(50, 50);
const MOVES: u32 = 60_000;

fn main() -> anyhow::Result<()> {
    let mut args = std::env::args().skip(1);
    let first: u64 = args.next().map_or(Ok(500_000), |seed| seed.parse())?;
    let games: u64 = args.next().map_or(Ok(128), |games| games.parse())?;
    let trained = match args.next() {
        Some(path) => weights_file::read(path.as_ref())?.into(),
        None => Network::built_in(),
    };
    println!("pilot                agreement  overruled  deaths  before 25%  moves a food  median");
    for (name, network, candidate) in [
        ("teacher", &*trained, Candidate::Teacher),
        ("neural", &*trained, Candidate::Checked),
        ("neural-raw", &*trained, Candidate::Raw),
        ("untrained, checked", &Network::untrained(1), Candidate::Checked),
    ] {
        let sit = |seed: u64| exam::sit(network, candidate, SIZE, seed, MOVES);
        report(name, (first..first + games).into_par_iter().map(sit).collect());
    }
    Ok(())
}

fn report(name: &str, mut games: Vec<Marks>) {
    games.sort_by_key(|game| game.score);
    let total =
        |part: fn(&Marks) -> u32| games.iter().map(|game| f64::from(part(game))).sum::<f64>();
    let foods = total(|game| game.early_moves.map_or(0, |_| EARLY_FOODS));
    let pace = total(|game| game.early_moves.unwrap_or(0)) / foods;
    let pace = if foods > 0.0 { format!("{pace:.2}") } else { "-".into() };
    let middle =
        [(games.len() - 1) / 2, games.len() / 2].map(|place| f64::from(games[place].score));
    println!(
        "{name:<20} {:>8.3}% {:>10} {:>7} {:>11} {pace:>13} {:>7.1}",
        100.0 * total(|game| game.agreed) / total(|game| game.moves),
        total(|game| game.overruled),
        total(|game| game.died.into()),
        total(|game| (game.died && 4 * (game.score as usize + 3) < SIZE.area()).into()),
        (middle[0] + middle[1]) / 2.0,
    );
}
