mod jsonl;

use super::{Shared, print};
use crate::app::Start;
use crate::store::replay_file;
use anyhow::{Context, Result};
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Args {
    file: PathBuf,
    /// Only check that it reaches its recorded result
    #[arg(long)]
    verify: bool,
    /// Print one line of JSON for each tick
    #[arg(long)]
    jsonl: bool,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let replay = replay_file::read(&args.file)
        .with_context(|| format!("cannot replay {}", args.file.display()))?;
    if args.jsonl {
        print(|out| jsonl::write(out, &replay))
    } else if args.verify {
        print(|out| {
            Ok(writeln!(
                out,
                "Verified: {} on seed {}, {}",
                replay.setup.mode(),
                replay.seed,
                replay.result
            )?)
        })
    } else {
        shared.window.open(shared.save_file()?, Start::Replay(replay))
    }
}
