use super::{print, thread_pool, usage};
use crate::disk::{self, weights_file};
use crate::store::ReadError;
use crate::train::{Checkpoint, Course, Progress, Round, Trainer};
use anyhow::{Context, Result};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

const CHECKPOINT_LIMIT_MIB: u64 = 64;
/// They take 130 bytes each, so this is about 3 GB.
const MOST_POSITIONS: usize = 20_000_000;

const EXAMPLES: &str = "\
Examples:
  snake train --out mine.json                   Train, or go on training
  snake watch --bot neural --weights mine.json  See what it learned";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Where the weights go. Until they do, FILE.checkpoint lets the same command go on
    #[arg(long, value_name = "FILE", default_value = "weights.json")]
    out: PathBuf,
    /// The same seed gives the same weights, on the same kind of processor
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// The teacher plays the first, and the network the rest
    #[arg(long, value_name = "N", default_value_t = 6, value_parser = value_parser!(u8).range(1..=40))]
    rounds: u8,
    /// How many positions each round adds
    #[arg(long, value_name = "N", default_value_t = 600_000, value_parser = value_parser!(u32).range(1..=2_000_000))]
    positions: u32,
    /// Results never depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Progress for ProgressBar {
    fn begin(&self, task: &str, work: usize) {
        self.reset();
        self.set_length(work as u64);
        self.set_message(task.to_owned());
    }

    fn advance(&self, work: usize) {
        self.inc(work as u64);
    }
}

pub fn run(args: &Args, force: bool) -> Result<()> {
    let course =
        Course { seed: args.seed, rounds: args.rounds.into(), positions: args.positions as usize };
    if course.rounds * course.positions > MOST_POSITIONS {
        return Err(usage(format!("--rounds times --positions must be at most {MOST_POSITIONS}")));
    }
    check_is_free(&args.out, force)?;
    let path = args.out.with_added_extension("checkpoint");
    let checkpoint = resume(&path, course)?;
    // Now, so that a folder that cannot be written costs no training.
    keep(&path, &checkpoint)?;
    print(|out| {
        Ok(writeln!(out, "round  positions     loss  agreement with the teacher, on unseen games")?)
    })?;
    (1..).zip(&checkpoint.rounds).try_for_each(|(number, round)| report(number, round))?;

    let bar =
        ProgressBar::new(0).with_style(ProgressStyle::with_template("{msg:20} {wide_bar} {eta}")?);
    let mut rounds = thread_pool(args.threads)?.install(|| {
        let mut trainer = Trainer::new(checkpoint, &bar);
        while trainer.next_round().is_some() {
            keep(&path, &trainer.checkpoint)?;
            let rounds = &trainer.checkpoint.rounds;
            bar.suspend(|| report(rounds.len(), &rounds[rounds.len() - 1]))?;
        }
        anyhow::Ok(trainer.checkpoint.rounds)
    })?;
    bar.finish_and_clear();
    let network = rounds.pop().context("the checkpoint has no rounds")?.network;
    // Again, since training takes minutes. The checkpoint stays, so a refusal here loses nothing.
    check_is_free(&args.out, force)?;
    weights_file::write(&args.out, &network)
        .with_context(|| format!("cannot write {}", args.out.display()))?;
    Ok(std::fs::remove_file(path)?)
}

/// Even other weights are not replaced unasked: they took minutes to make, and may be better.
fn check_is_free(out: &Path, force: bool) -> Result<()> {
    if out.is_dir() || (out.exists() && !force) {
        let out = out.display();
        return Err(usage(format!(
            "{out} exists: give another --out, or --force to replace a file"
        )));
    }
    Ok(())
}

fn resume(path: &Path, course: Course) -> Result<Checkpoint> {
    match disk::read_versioned::<Checkpoint>(path, CHECKPOINT_LIMIT_MIB, Checkpoint::VERSION) {
        Err(ReadError::Io(error)) if error.kind() == ErrorKind::NotFound => {
            Ok(Checkpoint::new(course))
        }
        Ok(Checkpoint { course: other @ Course { seed, rounds, positions }, .. })
            if other != course =>
        {
            Err(usage(format!(
                "{} is from a run with --seed {seed} --rounds {rounds} --positions {positions}: give those, or delete it",
                path.display()
            )))
        }
        read => read.with_context(|| format!("cannot read {}", path.display())),
    }
}

fn keep(path: &Path, checkpoint: &Checkpoint) -> Result<()> {
    disk::write_atomically(path, &serde_json::to_vec(checkpoint)?)
        .with_context(|| format!("cannot write {}", path.display()))
}

/// A line of the learning curve. Each ten marks of the bar are a tenfold fall in disagreement.
fn report(number: usize, &Round { positions, loss, agreement, .. }: &Round) -> Result<()> {
    let bar = "#".repeat((-10.0 * (1.0 - agreement).log10()).min(40.0) as usize);
    print(|out| {
        Ok(writeln!(
            out,
            "{number:>5} {positions:>10} {loss:>8.5} {:>9.3}% {bar}",
            100.0 * agreement
        )?)
    })
}
