//! What a mode must say about itself: a [`Declaration`], and a type that is a [`ModeSetup`].

use super::{Help, Level, ModeOption, Picks, RecordKey, Setup, SetupError, Values};
use crate::bots::{Bot, BotError};
use crate::game::{Game, Players};
use crate::grid::Size;
use crate::rules::Outcome;
use crate::rules::snake::Maze;
use crate::scene::messages::Verdict;
use crate::scene::{Scene, ScoreLine, Standing};
use jiff::civil::Date;
use std::sync::Arc;

/// A set-up, and the bots that play it.
pub type Lineup = (Setup, Vec<Bot>);

/// What holds for every game of a mode.
pub struct Declaration {
    pub title: &'static str,
    /// One line, for the menu.
    pub blurb: &'static str,
    /// How it is played, in one line, for someone who has just joined a room.
    pub in_short: &'static str,
    pub menu: MenuStyle,
    pub help: fn() -> Help,

    /// In the order of the menus.
    pub options: &'static [ModeOption],
    /// Whether `play` and `watch` take an option that is left out from the saved settings.
    pub command_line_uses_saved: bool,
    pub set_up: fn(&Picks) -> Result<Lineup, SetupError>,
    /// How many people can play at once.
    pub most_people: usize,

    /// Those that can play it.
    pub bots: &'static [Bot],
    /// Those that `snake watch` shows if none is named.
    pub bots_to_watch: fn(&Picks) -> Vec<Bot>,
    /// It steers for someone who has dropped out of a room.
    pub stand_in: Bot,
    /// One that can say how it scores each move, if any can.
    pub explaining_bot: Option<Bot>,

    // A scene may have come from a server, so these three must not assume its shape.
    pub score_line: fn(&Standing) -> ScoreLine,
    /// What the players need to know for as long as it holds. It is given their names.
    pub advice: fn(&Scene, &[String]) -> Option<String>,
    /// Whether a round ends with a table of scores and wins.
    pub has_scoreboard: fn(&Scene) -> bool,
    /// Why the game ended.
    pub verdict: fn(&Scene, Outcome, &[String]) -> Verdict,
}

impl Declaration {
    pub fn takes_a_maze(&self) -> bool {
        self.options.iter().any(|option| option.values == Values::Maze)
    }

    /// Such as "Up to 8 play at once."
    pub fn seats_in_words(&self) -> String {
        match self.most_people {
            1 => "One seat: you take turns.".into(),
            2 => "Two play at once.".into(),
            people => format!("Up to {people} play at once."),
        }
    }
}

/// What stands between the menu and a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuStyle {
    /// Nothing: one press starts it.
    OnePress,
    /// A page of options under the pictures from its help.
    Pictures,
    /// A page of options under the board that they make.
    Preview,
    /// A page of options on which people join.
    Lobby,
}

/// What depends on a game's options.
pub trait ModeSetup {
    /// Starts the engine. [`Setup::start_with`] checks the bots first.
    fn new_game(&self, seed: u64, players: &Players) -> Result<Game, BotError>;

    fn size(&self) -> Size;

    /// The record that a person among these players can set.
    fn record_key(&self, players: &Players) -> RecordKey;

    /// A set-up that comes from outside must pass this before it is started.
    fn check(&self) -> Result<(), SetupError> {
        Ok(())
    }

    /// How many play.
    fn seats(&self) -> usize {
        1
    }

    /// Whether it is one snake after food, which the coach can advise and whose bot has a path to show.
    fn is_lone_snake(&self) -> bool {
        false
    }

    fn maze(&self) -> Option<&Arc<Maze>> {
        None
    }

    /// The level of the campaign that it is.
    fn level(&self) -> Option<Level> {
        None
    }

    /// The day whose daily game it is.
    fn day(&self) -> Option<Date> {
        None
    }

    /// A line to read before the first step.
    fn briefing(&self) -> Option<String> {
        None
    }

    /// If it may be played on only one.
    fn fixed_seed(&self) -> Option<u64> {
        None
    }

    /// Its options in words, if the mode's title does not say enough.
    fn describe(&self) -> Option<String> {
        None
    }

    /// Its name in a list of games, if that is not the mode's.
    fn own_title(&self) -> Option<String> {
        None
    }

    /// If one round differs from the next: the set-up after this many more.
    fn rounds_later(&self, _rounds: u32) -> Option<Setup> {
        None
    }
}
