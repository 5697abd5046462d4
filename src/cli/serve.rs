use super::{Shared, print, usage};
use crate::os::signals::stop_signal;
use crate::server::{Config, Server, Site};
use anyhow::{Context, Result};
use qrcode::{QrCode, render::unicode::Dense1x2};
use std::io::Write;
use std::net::ToSocketAddrs;
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  snake serve                        For this machine alone
  snake serve --listen 0.0.0.0:7878  For phones on this network";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Use 0.0.0.0:7878 to let in the local network; port 0 picks a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7878")]
    listen: String,
    /// The address that players use, when a proxy stands in front
    #[arg(long, value_name = "URL", value_parser = origin)]
    public_url: Option<String>,
    /// Start every room code with this letter, for a proxy to route on
    #[arg(long, value_name = "LETTER", value_parser = letter)]
    shard: Option<char>,
    /// The game for a browser, to serve at /play/ [default: the one that came with this program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
}

fn origin(text: &str) -> Result<String, &'static str> {
    let uri = text
        .parse::<axum::http::Uri>()
        .ok()
        .filter(|uri| matches!(uri.scheme_str(), Some("http" | "https")) && uri.path() == "/");
    uri.map(|_| text.into()).ok_or("it must be like https://snake.example, with no path")
}

fn letter(text: &str) -> Result<char, &'static str> {
    text.parse().ok().filter(char::is_ascii_lowercase).ok_or("it must be one of a to z")
}

pub fn run(args: Args, shared: &Shared) -> Result<()> {
    let address = args.listen.to_socket_addrs().ok().and_then(|mut found| found.next());
    let address = address.ok_or_else(|| {
        usage(format!("--listen needs HOST:PORT, such as 0.0.0.0:7878, not {}", args.listen))
    })?;
    // Each player and viewer is an open file, and the usual soft limit is only 1,024.
    let _ = rlimit::increase_nofile_limit(1 << 16);
    let config = Config {
        public_url: args.public_url,
        shard: args.shard,
        save: shared.save_file().ok(),
        has_one_room: false,
    };
    let site = match &args.site {
        Some(folder) => {
            let context = || format!("cannot read the site in {}", folder.display());
            Some(Site::read(folder).with_context(context)?)
        }
        None => Site::find(),
    };
    let server =
        Server::bind(address, config).with_context(|| format!("cannot listen on {address}"))?;
    let server = server.with_site(site);
    tokio::runtime::Runtime::new()?.block_on(async {
        let stop = stop_signal()?;
        print(|out| {
            writeln!(out, "{}", server.url())?;
            if !address.ip().is_loopback() {
                // Inverted, for a terminal that is light on dark.
                let code = QrCode::new(server.url()).map_err(anyhow::Error::msg)?;
                writeln!(
                    out,
                    "{}",
                    code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build()
                )?;
            }
            Ok(())
        })?;
        Ok(server.run(stop).await?)
    })
}
