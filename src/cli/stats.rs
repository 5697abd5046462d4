use super::{Shared, print, write_json_line};
use crate::modes::Level;
use crate::os::terminal::{complain, printable};
use crate::store::ACHIEVEMENTS;
use anyhow::Result;
use std::io::Write;
use strum::VariantArray;

const EXAMPLES: &str = "\
Examples:
  snake stats --json  For a program to read";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args, shared: &Shared) -> Result<()> {
    let save = shared.save_file()?.read_and_report(&mut |notice| complain(&notice.to_string()))?;
    let today = crate::os::calendar::today();
    print(|out| {
        if args.json {
            return write_json_line(out, &save.report(today));
        }
        writeln!(out, "{}", if save.best.is_empty() { "No records yet." } else { "Best scores" })?;
        let bests = save.bests_by_name();
        let width = bests.keys().map(String::len).fold(20, usize::max).min(70);
        for (record, score) in &bests {
            writeln!(out, "  {:<width$} {score:>6}", printable(record))?;
        }
        if !save.cleared.is_empty() {
            let levels = Level::VARIANTS.len();
            writeln!(
                out,
                "\nCampaign: {} of {levels} levels cleared, {} of {} stars",
                save.cleared.len(),
                save.stars(),
                3 * levels
            )?;
        }
        if let earned @ 1.. = save.achievements_earned().count() {
            writeln!(out, "\nAchievements: {earned} of {}", ACHIEVEMENTS.len())?;
        }
        if let days @ 1.. = save.streak(today) {
            writeln!(out, "\nDaily game: a {days}-day streak")?;
        }
        for (&mode, totals) in &save.statistics.modes {
            let counts =
                totals.counts(mode).into_iter().map(|(what, count)| format!("{count} {what}"));
            writeln!(out, "\n{}: {}", mode.title(), counts.collect::<Vec<_>>().join(", "))?;
            for (cause, count) in &totals.deaths {
                writeln!(out, "  {:<20} {count:>6}", format!("died: {cause}"))?;
            }
        }
        Ok(())
    })
}
