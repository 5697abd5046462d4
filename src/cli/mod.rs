//! The command line: a file for each subcommand.

mod bots;
mod game_args;
mod join;
mod manual;
mod mode_flags;
#[cfg(feature = "desktop")]
mod play;
mod replay;
#[cfg(feature = "server")]
mod serve;
mod sim;
mod stats;
mod tick_line;
#[cfg(feature = "train")]
mod train;
mod transfer;
mod watch;
mod window_args;

use crate::app::Start;
use crate::disk::{Output, OutputKind, SaveFile};
use crate::game::OwnBot;
use crate::os::terminal::complain;
use crate::store::Settings;
use anyhow::{Context, Result};
use clap::error::ErrorKind;
use clap::{Parser, Subcommand};
use std::io::{self, BufWriter, StdoutLock};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use window_args::WindowArgs;

const EXAMPLES: &str = "\
Examples:
  snake                                         Open the menu
  snake play arcade --size 30x20                Go straight into a game
  snake watch --size 30                         Watch the autopilot fill a board
  snake sim classic --bot greedy --games 1000   Measure a bot
  snake serve --listen 0.0.0.0:7878             Host rooms for phones on this network
  snake replay FILE --verify                    Check a recorded game";

/// A retro Snake for keyboard and gamepad. With no command, it opens the menu.
#[derive(Parser)]
#[command(name = "snake", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// Where the save and replays live [default: pixel-snake in your data directory]
    #[arg(long, global = true, value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// Let an output replace a file of another kind, or trained weights
    #[arg(long, global = true)]
    force: bool,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Open straight into a game
    #[cfg(feature = "desktop")]
    Play(play::Args),
    /// Watch a bot play [default: perfect]
    Watch(watch::Args),
    /// Let bots play with no window, as fast as they can
    Sim(sim::Args),
    /// Show, check or export a replay
    Replay(replay::Args),
    /// Host online rooms, the web client and the live page
    #[cfg(feature = "server")]
    Serve(serve::Args),
    /// Join a room, or open one on a server
    Join(join::Args),
    /// Print records and statistics
    Stats(stats::Args),
    /// Write your save, replays and mazes to one file, for a browser or another machine
    #[command(after_help = "Examples:\n  snake export snake.json")]
    Export {
        /// Where to write it
        file: PathBuf,
    },
    /// Merge an export, a save, a replay or a maze into your own; nothing gets worse
    #[command(after_help = "Examples:\n  snake import pixel-snake-export.json")]
    Import {
        /// What to read
        file: PathBuf,
    },
    /// Train the neural pilot
    #[cfg(feature = "train")]
    Train(train::Args),
    /// Print a shell's completion script
    #[command(after_help = "Examples:\n  source <(snake completions bash)")]
    Completions {
        /// The shell that will read it
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Examples:\n  snake manual | man -l -")]
    Manual,
    /// The game runs this on itself: it fails unless there is a real GPU
    #[cfg(all(feature = "desktop", target_os = "linux"))]
    #[command(name = crate::desktop::GPU_PROBE_COMMAND, hide = true)]
    ProbeGpu,
}

/// A fault in what was asked for, which exits with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Usage(String);

fn usage(message: impl ToString) -> anyhow::Error {
    Usage(message.to_string()).into()
}

/// Runs the command that the process was given.
pub fn main() -> ExitCode {
    main_with(Vec::new())
}

/// As [`main`], with more bots for `--bot` to name.
pub fn main_with(own_bots: Vec<OwnBot>) -> ExitCode {
    let Err(error) = run(own_bots) else { return ExitCode::SUCCESS };
    if error.chain().any(is_closed_pipe) {
        return ExitCode::SUCCESS;
    }
    complain(&format!("{error:#}"));
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}

fn run(own_bots: Vec<OwnBot>) -> Result<()> {
    let cli = match Cli::try_parse() {
        Err(help) if matches!(help.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            return Ok(help.print()?);
        }
        parsed => parsed.map_err(one_line)?,
    };
    let shared = Shared { data_dir: cli.data_dir, force: cli.force, window: cli.window, own_bots };
    match cli.command {
        None => shared.open_window(Start::Menu),
        #[cfg(feature = "desktop")]
        Some(Command::Play(args)) => play::run(args, &shared),
        Some(Command::Watch(args)) => watch::run(args, &shared),
        Some(Command::Sim(args)) => sim::run(&args, &shared),
        Some(Command::Replay(args)) => replay::run(&args, &shared),
        #[cfg(feature = "server")]
        Some(Command::Serve(args)) => serve::run(args, &shared),
        Some(Command::Completions { shell }) => manual::completions(shell),
        Some(Command::Manual) => manual::page(),
        #[cfg(all(feature = "desktop", target_os = "linux"))]
        Some(Command::ProbeGpu) => crate::desktop::probe_gpu(),
        Some(Command::Join(args)) => join::run(args, &shared),
        #[cfg(feature = "train")]
        Some(Command::Train(args)) => train::run(&args, shared.force),
        Some(Command::Stats(args)) => stats::run(&args, &shared),
        Some(Command::Export { file }) => transfer::export(&file, &shared),
        Some(Command::Import { file }) => transfer::import(&file, &shared),
    }
}

/// The options that may stand before or after any subcommand.
struct Shared {
    data_dir: Option<PathBuf>,
    force: bool,
    window: WindowArgs,
    own_bots: Vec<OwnBot>,
}

impl Shared {
    /// The defaults, if the save cannot be read. A window reads it again, and reports the fault.
    fn saved_settings(&self) -> Settings {
        self.save_file().ok().and_then(|file| file.read().ok()).unwrap_or_default().settings
    }

    fn output(&self, path: &Path, kind: OutputKind) -> Result<Output> {
        Output::new(path, kind, self.force).map_err(usage)
    }

    fn save_file(&self) -> Result<SaveFile> {
        let folder = self.data_dir.clone().or_else(|| Some(dirs::data_dir()?.join("pixel-snake")));
        Ok(SaveFile::new(
            &folder.context("this system has no data directory: give one with --data-dir")?,
        ))
    }
}

/// Keeps clap's cause and tips, and drops its usage summary.
fn one_line(error: clap::Error) -> anyhow::Error {
    let text = error.to_string();
    let is_cause =
        |line: &&str| !line.starts_with("Usage:") && !line.starts_with("For more information");
    let lines: Vec<&str> =
        text.lines().take_while(is_cause).map(str::trim).filter(|line| !line.is_empty()).collect();
    usage(lines.join(" ").trim_start_matches("error: "))
}

fn is_closed_pipe(error: &(dyn std::error::Error + 'static)) -> bool {
    let kind = error.downcast_ref::<io::Error>().map(io::Error::kind);
    let json_kind = || error.downcast_ref::<serde_json::Error>()?.io_error_kind();
    kind.or_else(json_kind) == Some(io::ErrorKind::BrokenPipe)
}

/// Runs `write` on buffered stdout. Unlike `println!`, a closed pipe is an error and not a panic.
fn print(write: impl FnOnce(&mut BufWriter<StdoutLock>) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out)?;
    Ok(io::Write::flush(&mut out)?)
}

fn write_json_line(out: &mut impl io::Write, value: &impl serde::Serialize) -> Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    Ok(writeln!(out)?)
}

/// With no count, a thread for each core.
fn thread_pool(threads: Option<u16>) -> Result<rayon::ThreadPool> {
    let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.map_or(0, usize::from));
    builder.build().context("cannot start threads")
}

/// A parser for an enum that is named by `strum`, whose errors and help list the names.
fn named<T>() -> impl clap::builder::TypedValueParser<Value = T>
where
    T: strum::VariantNames
        + std::str::FromStr<Err = strum::ParseError>
        + Clone
        + Send
        + Sync
        + 'static,
{
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}
