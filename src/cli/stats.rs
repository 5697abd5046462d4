use super::{Shared, print, write_json_line};
use crate::terminal::printable;
use anyhow::Result;
use std::io::Write;

#[derive(clap::Args)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let save = shared.save_file()?.read()?;
    print(|out| {
        if args.json {
            return write_json_line(out, &serde_json::json!({ "best": save.best }));
        }
        writeln!(out, "{}", if save.best.is_empty() { "No records yet." } else { "Best scores" })?;
        for (record, score) in &save.best {
            writeln!(out, "  {:<20} {score:>6}", printable(record))?;
        }
        Ok(())
    })
}
