use super::{Shared, usage};
use crate::app::Start;
use crate::protocol::{Address, MAX_NAME_LETTERS};
use anyhow::Result;

const EXAMPLES: &str = "\
Examples:
  snake join http://127.0.0.1:7878 --name Ada  Open a room on a server";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A room's link, or a server's address to open a new room there (http, https, ws or wss)
    url: Address,
    /// What the others see [default: the name in your settings]
    #[arg(long)]
    name: Option<String>,
}

pub fn run(args: Args, shared: &Shared) -> Result<()> {
    if args.name.as_ref().is_some_and(|name| name.chars().count() > MAX_NAME_LETTERS) {
        return Err(usage(format!("--name can have {MAX_NAME_LETTERS} letters at most")));
    }
    shared.open_window(Start::Online(args.url, args.name))
}
