//! The two enums that have a variant for each mode, and what can be done with any of them.

use super::{Level, Mode, ModeOption, Picks, Setup};
use crate::bots::BotError;
use crate::game::{Game, Players};
use crate::grid::Size;
use crate::rules::snake::{Options, Twist, TwistError, Twists};
use jiff::civil::Date;

/// Writes `Mode` and `Setup`. Each entry is a module, and the type of set-up that it defines.
macro_rules! list_modes {
    ($($module:ident :: $name:ident,)*) => {
        /// A kind of game, with none of its options.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        #[derive(strum::Display, strum::EnumString, strum::VariantNames, strum::VariantArray)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum Mode {
            $($name,)*
        }

        impl Mode {
            pub fn declaration(self) -> &'static Declaration {
                match self {
                    $(Self::$name => &$module::DECLARATION,)*
                }
            }
        }

        /// A mode with its options. With a seed, it fixes the start of a game. It dereferences to
        /// [`ModeSetup`].
        #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(tag = "mode", rename_all = "lowercase")]
        pub enum Setup {
            $($name($module::$name),)*
        }

        impl Setup {
            pub fn mode(&self) -> Mode {
                match self {
                    $(Self::$name(_) => Mode::$name,)*
                }
            }
        }

        impl std::ops::Deref for Setup {
            type Target = dyn ModeSetup;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$name(setup) => setup,)*
                }
            }
        }
    };
}
pub(super) use list_modes;

/// Why a game cannot be set up.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("a board of {size} holds 1 to {most} snakes, not {asked}")]
    Seats { size: Size, most: usize, asked: usize },
    #[error("there are {bots} bots, and {mode} has seats for {seats}")]
    TooManyBots { mode: Mode, bots: usize, seats: usize },
    #[error("this maze has no room to start {0} snakes, each with three squares ahead")]
    Crowded(usize),
    #[error(
        "this board has no room to start {0} snake(s) and their twins, each with three squares ahead"
    )]
    CrowdedByTwins(usize),
    #[error("the board is {0}, but its maze is {1}")]
    MazeSize(Size, Size),
    #[error("there can be 1 to {most} foods, not {0}", most = super::custom::MOST_FOODS)]
    Foods(u8),
    #[error("it is not the daily game of {0}")]
    NotDaily(Date),
    #[error(
        "its goal does not suit its board: an exit needs floor that can be reached, clear of the start"
    )]
    Goal,
    #[error(transparent)]
    Twist(#[from] TwistError),
}

impl Mode {
    /// Its name in the menus.
    pub fn title(self) -> &'static str {
        self.declaration().title
    }

    /// The game that `picks` ask for. People take the first seats, and bots the rest.
    pub fn set_up(self, picks: &Picks) -> Result<(Setup, Players), SetupError> {
        let (setup, bots) = (self.declaration().set_up)(picks)?;
        setup.check()?;
        let seats = setup.seats();
        let too_many = SetupError::TooManyBots { mode: self, bots: bots.len(), seats };
        let people = std::iter::repeat_n(None, seats.checked_sub(bots.len()).ok_or(too_many)?);
        Ok((setup, Players::new(people.chain(bots.into_iter().map(Some)))))
    }

    /// Why these twists cannot be played with the rest of `picks`, if they cannot.
    pub fn refusal_of_twists(self, picks: &Picks, twists: Twists) -> Option<String> {
        let mut picks = picks.clone();
        picks.give(&ModeOption::TWISTS, serde_json::json!(twists));
        self.set_up(&picks).err().map(|error| error.to_string())
    }
}

impl Setup {
    /// Starts a game in which `players`' bots are seated.
    pub fn start_with(&self, seed: u64, players: &Players) -> Result<Game, BotError> {
        let allowed = self.mode().declaration().bots;
        // A level brings its own rival, in the last seat.
        let rivals = usize::from(self.level().is_some() && self.seats() > 1);
        let chosen = 0..players.seats.len().saturating_sub(rivals);
        match chosen.filter_map(|seat| players.bot_in(seat)).find(|bot| !allowed.contains(bot)) {
            Some(stranger) => Err(BotError::WrongMode(stranger, allowed)),
            None => self.new_game(seed, players),
        }
    }

    /// Starts a game whose moves all come from outside.
    pub fn start(&self, seed: u64) -> Game {
        self.new_game(seed, &Players::default()).expect("only a bot can be refused")
    }

    /// The seed of a game, if it is not to be a fresh one. A level has its own, unless another is `asked` for.
    pub fn seed(&self, asked: Option<u64>) -> Option<u64> {
        self.fixed_seed().or(asked).or(self.level().map(Level::seed))
    }

    /// The set-up of a rematch.
    pub fn next_round(&self) -> Self {
        self.rounds_later(1).unwrap_or_else(|| self.clone())
    }

    /// Its name in a list of games.
    pub fn title(&self) -> String {
        self.own_title().unwrap_or_else(|| self.mode().title().into())
    }
}

/// Whether a game of Snake can start under these rules.
pub(super) fn check_rules(rules: &Options, seats: usize) -> Result<(), SetupError> {
    rules.check_twists()?;
    match rules.places() {
        Some(_) => Ok(()),
        None if rules.twists.has(Twist::Mirror) => Err(SetupError::CrowdedByTwins(seats)),
        None => Err(SetupError::Crowded(seats)),
    }
}
