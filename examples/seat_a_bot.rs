//! The whole `snake` command, with one more bot.
//!
//! `cargo run --release --example seat_a_bot -- watch arena --bot cautious --bot expert`

use pixel_snake::bots::Pilot;
use pixel_snake::game::OwnBot;
use pixel_snake::grid::Direction;
use pixel_snake::rules::Seat;
use pixel_snake::rules::snake::Board;
use std::process::ExitCode;

/// Takes the first move that does not crash.
struct Cautious;

impl Pilot<Board> for Cautious {
    fn steer(&mut self, board: &Board, seat: Seat) -> Direction {
        board.open_moves(seat).next().map_or(Direction::Up, |(way, _)| way)
    }
}

fn main() -> ExitCode {
    pixel_snake::cli::main_with(vec![OwnBot::new("cautious", || Cautious)])
}
