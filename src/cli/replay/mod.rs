mod explain;
mod export;
mod jsonl;

use super::game_args::read_weights;
use super::{Shared, named, print, usage};
use crate::app::Start;
use crate::bots::{Bot, Effort};
use crate::disk::replay_file;
use crate::game::Players;
use crate::os::terminal::printable;
use crate::store::Settings;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  snake replay game.json                 Watch it
  snake replay game.json --verify        Check it
  snake replay game.json --gif game.gif  Animate it";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    file: PathBuf,
    /// Only check that it reaches its recorded result
    #[arg(long)]
    verify: bool,
    /// Print one line of JSON for each tick
    #[arg(long)]
    jsonl: bool,
    /// Print how the bots scored their moves on --tick
    #[arg(long, requires = "tick", conflicts_with = "jsonl")]
    explain: bool,
    /// The tick to explain or export
    #[arg(long, value_name = "N")]
    tick: Option<u32>,
    /// Explain every seat as this bot would see it
    #[arg(long, value_name = "NAME", requires = "explain", value_parser = named::<Bot>())]
    bot: Option<Bot>,
    /// The effort at which the bots played
    #[arg(long, default_value = "normal", value_parser = named::<Effort>())]
    effort: Effort,
    /// The weights with which a neural bot played, if not the built-in ones
    #[arg(long, value_name = "FILE", requires = "explain")]
    weights: Option<PathBuf>,
    /// Print the explanation as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    export: export::ExportArgs,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    if args.json && !args.explain {
        return Err(usage("--json goes with --explain; --jsonl prints each tick"));
    }
    let replay = replay_file::read(&args.file)
        .with_context(|| format!("cannot replay {}", args.file.display()))?;
    if args.export.is_wanted() {
        let saved = shared.saved_settings();
        let settings = Settings {
            look: shared.window.look().unwrap_or(saved.look),
            palette: shared.window.palette.unwrap_or(saved.palette),
            ..saved
        };
        args.export.run(&args.file, &replay, args.tick, &settings, shared)?;
    } else if args.tick.is_some() && !args.explain {
        return Err(usage("--tick goes with --png, --gif or --explain"));
    }
    if let (true, Some(tick)) = (args.explain, args.tick) {
        let network = args.weights.as_deref().map(read_weights).transpose()?;
        let thoughts = explain::thoughts(
            &replay,
            tick,
            args.bot,
            Players { own: Default::default(), effort: args.effort, network, seats: Vec::new() },
        )?;
        print(|out| explain::write(out, &thoughts, args.json))
    } else if args.jsonl {
        print(|out| jsonl::write(out, &replay))
    } else if args.verify {
        let game = match replay.setup.day() {
            Some(day) => {
                format!("the daily game of {day}, played by {}", printable(&replay.players[0]))
            }
            None => format!("{} on seed {}", replay.setup.mode(), replay.seed),
        };
        print(|out| Ok(writeln!(out, "Verified: {game}, {}", replay.result)?))
    } else if args.export.is_wanted() {
        Ok(())
    } else {
        shared.open_window(Start::Replay(replay))
    }
}
