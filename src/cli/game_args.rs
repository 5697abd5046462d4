//! The options that describe a game, for every command that starts one.

use super::{named, usage};
use crate::bots::Bot;
use crate::grid::Size;
use crate::play::{Crew, Mode, Setup};
use crate::rules::snake::Options;
use crate::store::Settings;
use anyhow::Result;

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game's seed
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The board, each side 6 to 100; 30 means 30x30
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Join the edges
    #[arg(long)]
    wrap: bool,
    /// Keep the walls, even if wrap is saved
    #[arg(long, conflicts_with = "wrap")]
    walls: bool,
    /// A computer player; repeat it for each
    #[arg(long = "bot", value_name = "NAME", value_parser = named::<Bot>())]
    pub bots: Vec<Bot>,
}

impl GameArgs {
    /// What is not given comes from `settings`.
    pub fn setup(&self, mode: Mode, settings: &Settings) -> Result<Setup> {
        let applies = [
            ("--wrap", self.wrap, &[Mode::Classic][..]),
            ("--walls", self.walls, &[Mode::Classic]),
        ];
        if let Some((option, ..)) =
            applies.iter().find(|(_, given, modes)| *given && !modes.contains(&mode))
        {
            return Err(usage(format!("{option} does not apply to {mode}")));
        }
        let size = self.size.unwrap_or(Options::STANDARD_SIZE);
        Ok(match mode {
            Mode::Classic => {
                Setup::Classic { size, wrap: self.wrap || (settings.wrap && !self.walls) }
            }
            Mode::Arcade => Setup::Arcade { size },
        })
    }

    /// People take the first seats, and the bots the rest.
    pub fn crew(&self, setup: &Setup) -> Result<Crew> {
        let (mode, seats) = (setup.mode(), setup.seats());
        let people = seats.checked_sub(self.bots.len()).ok_or_else(|| {
            usage(format!(
                "{mode} has {seats} seat(s), but --bot is given {} times",
                self.bots.len()
            ))
        })?;
        let crew =
            Crew::new(std::iter::repeat_n(None, people).chain(self.bots.iter().copied().map(Some)));
        setup.start_with(0, &crew).map_err(usage)?;
        Ok(crew)
    }
}
