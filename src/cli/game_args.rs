//! The options that describe a game, for every command that starts one.

use super::bots::Named;
use super::mode_flags::ModeFlags;
use super::{Shared, named, usage};
use crate::app::GamePlan;
use crate::bots::neural::Network;
use crate::bots::{Bot, Effort};
use crate::disk::{maze_file, weights_file};
use crate::modes::{ChoiceMap, Level, MazeFile, Mode, Picks, Place, SetupError, Values};
use crate::os::terminal::complain;
use crate::scene::messages::list_with_or;
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use strum::VariantNames;

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game's seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    mode_flags: ModeFlags,
    #[arg(long = "bot", value_name = "NAME", help = bot_help())]
    bots: Vec<String>,
    /// How much a searching bot thinks
    #[arg(long, default_value = "normal", value_parser = named::<Effort>())]
    effort: Effort,
    /// Weights for a neural bot, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

fn bot_help() -> String {
    let names = Bot::VARIANTS.join(", ");
    format!(
        "A computer player; repeat it for each: {names}, 'cmd:PROGRAM ARGS', or a Battlesnake's http://HOST:PORT"
    )
}

/// Which command wants a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    #[cfg(feature = "desktop")]
    Play,
    Watch,
    /// It takes nothing from the save, so that its results depend on the command alone.
    Simulate,
}

impl GameArgs {
    pub fn plan(&self, mode: Mode, purpose: Purpose, shared: &Shared) -> Result<GamePlan> {
        self.plan_for(&self.bots(mode, shared)?, mode, purpose, shared)
    }

    /// In the order of the `--bot` options.
    pub fn bots(&self, mode: Mode, shared: &Shared) -> Result<Vec<Named>> {
        let bots = self.bots.iter().map(|text| Named::find(text, mode, &shared.own_bots));
        let bots = bots.collect::<Result<Vec<Named>>>()?;
        if self.weights.is_some() && !bots.iter().any(|bot| bot.seat_holder().is_neural()) {
            return Err(usage("--weights needs --bot neural or --bot neural-raw"));
        }
        Ok(bots)
    }

    /// With these in place of all that `--bot` names.
    pub fn plan_for(
        &self,
        bots: &[Named],
        mode: Mode,
        purpose: Purpose,
        shared: &Shared,
    ) -> Result<GamePlan> {
        let mut picks = self.picks(mode, purpose, shared)?;
        picks.bots = bots.iter().map(Named::seat_holder).collect();
        if purpose == Purpose::Watch && picks.bots.is_empty() {
            picks.bots = (mode.declaration().bots_to_watch)(&picks);
        }
        let (setup, mut players) = mode.set_up(&picks).map_err(|error| match error {
            SetupError::Seats { .. } => usage(format!("{error}: each --bot NAME adds one")),
            _ => usage(error),
        })?;
        players.effort = self.effort;
        // They follow the people, and come before any that the mode adds.
        for (seat, bot) in (players.people().count()..).zip(bots) {
            if let Named::Own(own) = bot {
                players.own.insert(seat, own.clone());
            }
        }
        if players.bots().any(Bot::is_neural) {
            // Read once here, and not for each game.
            players.network = Some(
                self.weights.as_deref().map_or_else(|| Ok(Network::built_in()), read_weights)?,
            );
        }
        setup.start_with(0, &players).map_err(usage)?;
        Ok(GamePlan {
            seed: self.seed,
            first_to: picks.first_to(),
            ..GamePlan::new(setup, players)
        })
    }

    fn picks(&self, mode: Mode, purpose: Purpose, shared: &Shared) -> Result<Picks> {
        let uses_saved = purpose != Purpose::Simulate && mode.declaration().command_line_uses_saved;
        let saved = if uses_saved { shared.saved_settings().choices } else { ChoiceMap::default() };
        let people = if matches!(purpose, Purpose::Watch | Purpose::Simulate) { 0 } else { 1 };
        let mut picks = Picks::new(mode, &saved, Place::Save, people);
        // Like the maze, twists are never taken from the save: no flag could turn them off.
        for option in mode.declaration().options.iter().filter(|it| it.values == Values::Twists) {
            picks.give(option, option.default_value());
        }
        for (option, value) in self.mode_flags.values_for(mode)? {
            picks.give(option, value);
        }
        if let Some(name) = self.mode_flags.maze() {
            let file = find_maze(name, shared)?;
            for notice in &file.notices {
                complain(&format!("in {}, {notice}", name.display()));
            }
            picks.use_maze(&file);
        }
        Ok(picks)
    }
}

pub fn read_weights(path: &Path) -> Result<Arc<Network>> {
    Ok(weights_file::read(path).with_context(|| format!("cannot read {}", path.display()))?.into())
}

fn find_maze(name: &Path, shared: &Shared) -> Result<Arc<MazeFile>> {
    if let Some(level) = name.to_str().and_then(Level::with_maze_named) {
        return Ok(Arc::new(level.maze().into()));
    }
    let path = if name.exists() { Some(name.to_owned()) } else { in_mazes_folder(name, shared) };
    let path = path.ok_or_else(|| {
        let name = name.display();
        let built_in = list_with_or(Level::MAZES);
        usage(format!(
            "{name} is not a file, nor in the mazes folder, nor a built-in maze: {built_in}"
        ))
    })?;
    maze_file::read(&path).with_context(|| format!("cannot read the maze {}", path.display()))
}

/// The file of the mazes folder with this name, or else with this name and `.txt`, in any case.
fn in_mazes_folder(name: &Path, shared: &Shared) -> Option<PathBuf> {
    let save_file = shared.save_file().ok()?;
    let files = maze_file::names(save_file.folder());
    let find =
        |name: PathBuf| files.iter().find(|file| name.as_os_str().eq_ignore_ascii_case(file));
    let file = find(name.into()).or_else(|| find(name.with_added_extension("txt")))?;
    Some(maze_file::folder(save_file.folder()).join(file))
}
