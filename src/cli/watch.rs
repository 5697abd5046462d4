use super::game_args::{GameArgs, Purpose};
use super::{Shared, named, usage};
use crate::app::Start;
use crate::modes::Mode;
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  snake watch --size 30                     The autopilot fills a big board
  snake watch --bot neural                  The network, and its outputs
  snake watch duel --bot expert --bot easy  Two bots";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[arg(default_value = "classic", value_parser = named::<Mode>())]
    mode: Mode,
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args, shared: &Shared) -> Result<()> {
    let plan = args.game.plan(args.mode, Purpose::Watch, shared)?;
    if plan.players.people().next().is_some() {
        return Err(usage(format!(
            "to watch {}, give --bot NAME for each of its seats",
            args.mode
        )));
    }
    shared.open_window(Start::Game(plan))
}
