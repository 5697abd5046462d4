//! The options that describe a game, for every command that starts one.

use super::custom_args::CustomArgs;
use super::{Shared, named, usage};
use crate::app::GamePlan;
use crate::bots::neural::Network;
use crate::bots::{Bot, Effort};
use crate::grid::Size;
use crate::play::{Crew, Mode, Replay, Setup, SetupError};
use crate::rules::Speed;
use crate::rules::snake::Options;
use crate::rules::territory::solo::Difficulty;
use crate::store::{Opponent, Settings, weights_file};
use anyhow::{Context, Result};
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(clap::Args)]
pub struct GameArgs {
    /// The game's seed
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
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
    bots: Vec<Bot>,
    /// How much a searching bot thinks
    #[arg(long, default_value = "normal", value_parser = named::<Effort>())]
    effort: Effort,
    /// Weights for a neural bot, in place of the built-in ones
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
    /// The step interval [custom's default: it speeds up, as Classic does]
    #[arg(long, value_parser = named::<Speed>())]
    speed: Option<Speed>,
    #[command(flatten)]
    custom: CustomArgs,
    /// Solo's difficulty, or Duel's opponent (which alone has expert and friend)
    #[arg(long, value_parser = named::<Opponent>())]
    difficulty: Option<Opponent>,
    /// How many people play in an arena: arrows, WASD, IJKL, then pads [default: 1 in play]
    #[arg(long, value_name = "N")]
    players: Option<u8>,
    /// A duel's length, in place of two minutes' worth
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(Replay::MAX_TICKS)))]
    rounds: Option<u32>,
}

impl GameArgs {
    /// With no bot named, the best that plays the game.
    pub fn or_best_bot(mut self, mode: Mode) -> Self {
        let bot = match mode {
            Mode::Arena => Bot::Expert,
            _ if self.custom.has_maze() => Bot::Teacher,
            _ => Bot::Perfect,
        };
        self.bots.extend(self.bots.is_empty().then_some(bot));
        self
    }

    /// An arena has one person unless told otherwise, and the saved bots if none is named.
    #[cfg(feature = "desktop")]
    pub fn for_people(mut self, mode: Mode, settings: &Settings) -> Self {
        if mode == Mode::Arena {
            let room =
                crate::rules::MAX_SEATS.saturating_sub((*self.players.get_or_insert(1)).into());
            let count = if self.bots.is_empty() { room.min(settings.arena_bots.into()) } else { 0 };
            self.bots.extend(std::iter::repeat_n(settings.arena_skill.in_arena(), count));
        }
        self
    }

    /// A game for the window.
    pub fn plan(&self, mode: Mode, settings: &Settings, shared: &Shared) -> Result<GamePlan> {
        let setup = self.setup(mode, settings, shared)?;
        Ok(GamePlan {
            crew: self.crew(&setup, settings)?,
            seed: self.seed,
            ..GamePlan::alone(setup)
        })
    }

    /// What is not given comes from `settings`.
    pub fn setup(&self, mode: Mode, settings: &Settings, shared: &Shared) -> Result<Setup> {
        use Mode::{Arcade, Arena, Classic, Custom, Duel, Solo};
        let applies: &[(&str, bool, &[Mode])] = &[
            ("--size", self.size.is_some(), &[Classic, Arcade, Arena, Custom]),
            ("--wrap", self.wrap, &[Classic, Custom]),
            ("--walls", self.walls, &[Classic, Custom]),
            ("--speed", self.speed.is_some(), &[Arena, Duel, Solo, Custom]),
            ("--difficulty", self.difficulty.is_some(), &[Duel, Solo]),
            ("--players", self.players.is_some(), &[Arena]),
            ("--rounds", self.rounds.is_some(), &[Duel]),
        ];
        if let Some((option, ..)) = applies
            .iter()
            .chain(&self.custom.applies())
            .find(|(_, given, modes)| *given && !modes.contains(&mode))
        {
            return Err(usage(format!("{option} does not apply to {mode}")));
        }
        let maze = self.custom.maze(shared)?;
        if let (Some(size), Some(maze)) = (self.size, &maze)
            && size != maze.size()
        {
            return Err(usage(SetupError::MazeSize(size, maze.size())));
        }
        let (size, speed) =
            (self.size.unwrap_or(Options::STANDARD_SIZE), self.speed.unwrap_or(settings.speed));
        Ok(match mode {
            Classic => Setup::Classic { size, wrap: self.wrap || (settings.wrap && !self.walls) },
            Arcade => Setup::Arcade { size },
            Arena => {
                let snakes = u8::try_from(self.bots.len())
                    .unwrap_or(u8::MAX)
                    .saturating_add(self.players.unwrap_or(0));
                let size = maze
                    .as_ref()
                    .map(|maze| maze.size())
                    .or(self.size)
                    .unwrap_or(Options::ARENA_SIZE);
                let setup = Setup::Arena { size, snakes, speed, round: 0, maze }.checked();
                setup.map_err(|error| usage(format!("{error}: each --bot NAME adds one")))?
            }
            Custom => self.custom.setup(size, self.speed, self.wrap, maze),
            Duel => Setup::Duel { speed, rounds: self.rounds.and_then(NonZeroU32::new) },
            Solo => Setup::Solo { speed, difficulty: self.solo_difficulty(settings)? },
        })
    }

    /// Read once here, and not for each game.
    fn network(&self) -> Result<Option<Arc<Network>>> {
        match (&self.weights, self.bots.iter().any(|bot| bot.is_neural())) {
            (None, is_wanted) => Ok(is_wanted.then(Network::built_in)),
            (Some(_), false) => Err(usage("--weights needs --bot neural or --bot neural-raw")),
            (Some(path), true) => read_weights(path).map(Some),
        }
    }

    fn solo_difficulty(&self, settings: &Settings) -> Result<Difficulty> {
        match self.difficulty {
            None => Ok(settings.solo_difficulty),
            Some(Opponent::Easy) => Ok(Difficulty::Easy),
            Some(Opponent::Normal) => Ok(Difficulty::Normal),
            Some(_) => Err(usage("solo's --difficulty is easy or normal")),
        }
    }

    /// People take the first seats and the bots the rest. In a duel with a seat to spare,
    /// `--difficulty` names the opponent, or else `settings` does if no bot is given.
    pub fn crew(&self, setup: &Setup, settings: &Settings) -> Result<Crew> {
        let (mode, seats, mut bots) = (setup.mode(), setup.seats(), self.bots.clone());
        if mode == Mode::Duel {
            if self.difficulty.is_some() && bots.len() >= seats {
                return Err(usage(
                    "--difficulty names an opponent, but --bot has filled both seats",
                ));
            }
            let saved = bots.is_empty().then_some(settings.duel_opponent);
            bots.extend(self.difficulty.or(saved).and_then(Opponent::bot));
        }
        let people = seats.checked_sub(bots.len()).ok_or_else(|| {
            usage(format!("--bot is given {} times, and {mode} has seats for {seats}", bots.len()))
        })?;
        let crew = Crew {
            effort: self.effort,
            network: self.network()?,
            ..Crew::new(std::iter::repeat_n(None, people).chain(bots.into_iter().map(Some)))
        };
        setup.start_with(0, &crew).map_err(usage)?;
        Ok(crew)
    }
}

pub fn read_weights(path: &Path) -> Result<Arc<Network>> {
    Ok(weights_file::read(path).with_context(|| format!("cannot read {}", path.display()))?.into())
}
