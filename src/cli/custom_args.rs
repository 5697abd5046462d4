//! The options for mazes, custom games, the campaign and the daily game.

use super::{Shared, usage};
use crate::calendar;
use crate::calendar::Date;
use crate::grid::Size;
use crate::play::{Custom, Level, Mode, Setup, daily};
use crate::rules::Speed;
use crate::rules::snake::Maze;
use crate::store::maze_file;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use strum::{VariantArray, VariantNames};

/// What a level or a daily game decides for itself.
const FIXED: [&str; 8] = ["size", "wrap", "walls", "speed", "maze", "foods", "bonus", "peaceful"];

#[derive(clap::Args)]
pub struct CustomArgs {
    /// A built-in maze, a text file, or one in the mazes folder
    #[arg(long, value_name = "NAME|FILE")]
    maze: Option<PathBuf>,
    /// How many foods are out at once [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=i64::from(*Custom::FOODS.end())))]
    foods: Option<u8>,
    /// Every fifth food brings a bonus
    #[arg(long)]
    bonus: bool,
    /// A crash only stops the snake, until it is steered clear
    #[arg(long)]
    peaceful: bool,
    /// A level of the campaign, by number or name
    #[arg(long, value_name = "N", value_parser = level, conflicts_with_all = FIXED)]
    level: Option<Level>,
    /// The daily game: today's in UTC, or that of a date such as 2027-01-31
    #[arg(long, value_name = "DATE", conflicts_with_all = FIXED, conflicts_with_all = ["level", "seed"])]
    daily: Option<Option<Date>>,
}

fn level(text: &str) -> Result<Level, String> {
    let all = <Level as VariantArray>::VARIANTS;
    let numbered = all.iter().copied().find(|level| text.parse() == Ok(level.number()));
    numbered.or(text.parse().ok()).ok_or(format!(
        "it must be 1 to {}, or one of {}",
        all.len(),
        built_in_names()
    ))
}

fn built_in_names() -> String {
    <Level as VariantNames>::VARIANTS.join(", ")
}

impl CustomArgs {
    /// Each option, whether it was given, and the modes that take it.
    pub fn applies(&self) -> [(&'static str, bool, &'static [Mode]); 6] {
        let custom: &[Mode] = &[Mode::Custom];
        [
            ("--maze", self.maze.is_some(), &[Mode::Custom, Mode::Arena]),
            ("--foods", self.foods.is_some(), custom),
            ("--bonus", self.bonus, custom),
            ("--peaceful", self.peaceful, custom),
            ("--level", self.level.is_some(), custom),
            ("--daily", self.daily.is_some(), custom),
        ]
    }

    pub fn has_maze(&self) -> bool {
        self.maze.is_some() || self.level.is_some() || self.daily.is_some()
    }

    pub fn maze(&self, shared: &Shared) -> Result<Option<Arc<Maze>>> {
        let Some(name) = &self.maze else { return Ok(None) };
        if let Some(level) = name.to_str().and_then(|name| name.parse::<Level>().ok()) {
            return Ok(Some(level.maze()));
        }
        let path =
            Some(name.clone()).filter(|path| path.exists()).or_else(|| in_folder(name, shared));
        let path = path.ok_or_else(|| {
            usage(format!(
                "{} is not a file, nor in the mazes folder, nor a built-in maze: {}",
                name.display(),
                built_in_names()
            ))
        })?;
        maze_file::read(&path)
            .map(Some)
            .with_context(|| format!("cannot read the maze {}", path.display()))
    }

    pub fn setup(
        &self,
        size: Size,
        speed: Option<Speed>,
        wrap: bool,
        maze: Option<Arc<Maze>>,
    ) -> Setup {
        let (foods, bonus, peaceful) = (self.foods.unwrap_or(1), self.bonus, self.peaceful);
        match (self.daily, self.level) {
            (Some(day), _) => daily::setup(day.unwrap_or_else(calendar::today)),
            (_, Some(level)) => level.setup(),
            _ => Setup::custom(Custom { size, speed, wrap, foods, bonus, peaceful }, maze),
        }
    }
}

/// The file of the mazes folder with this name, or else with this name and `.txt`, in any case.
fn in_folder(name: &Path, shared: &Shared) -> Option<PathBuf> {
    let save_file = shared.save_file().ok()?;
    let files = maze_file::names(save_file.folder());
    let find =
        |name: PathBuf| files.iter().find(|file| name.as_os_str().eq_ignore_ascii_case(file));
    let file = find(name.into()).or_else(|| find(name.with_added_extension("txt")))?;
    Some(maze_file::folder(save_file.folder()).join(file))
}
