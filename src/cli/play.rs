use super::game_args::{GameArgs, Purpose};
use super::{Shared, named};
use crate::app::Start;
use crate::desktop::{self, WindowOptions};
use crate::modes::Mode;
use anyhow::Result;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  snake play classic --wrap        Classic, with no walls
  snake play custom --daily        Today's daily game
  snake play custom --maze my.txt  A maze of your own
  snake play arena --players 2     Two people, and the saved bots";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(value_parser = named::<Mode>())]
    mode: Mode,
    #[command(flatten)]
    game: GameArgs,
    /// Show the bare board, one pixel a square, with the score in the title
    #[arg(long)]
    pure: bool,
    /// Write each game's replay in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

pub fn run(args: Args, shared: &Shared) -> Result<()> {
    let save_file = shared.save_file()?;
    let plan = args.game.plan(args.mode, Purpose::Play, shared)?;
    let options =
        WindowOptions { pure: args.pure, record: args.record, ..shared.window_options()? };
    desktop::run(save_file, Start::Game(plan), &options)
}
