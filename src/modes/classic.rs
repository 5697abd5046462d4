//! Classic: eat, grow, and do not crash.

use super::help::{after_a_tick, still};
use super::{Declaration, Help, Mode, ModeOption, ModeSetup, RecordKey, Setup, lone_snake};
use crate::bots::BotError;
use crate::game::{Game, Players};
use crate::grid::Size;
use crate::rules::snake::{Options, SnakeGame, picture};
use serde::{Deserialize, Serialize};

pub const WRAP: ModeOption = ModeOption { saved_as: Some("wrap"), ..ModeOption::WRAP };

pub const DECLARATION: Declaration = Declaration {
    title: "Classic",
    blurb: "Eat, grow, and do not crash.",
    in_short: "Eat to grow, and hit neither the wall nor yourself.",
    help,
    options: &[ModeOption::SIZE, WRAP],
    set_up: |picks| Ok((Setup::Classic(picks.read()), picks.bots.clone())),
    ..lone_snake::DECLARATION
};

/// A game of Classic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Classic {
    pub size: Size,
    pub wrap: bool,
}

impl Setup {
    pub fn classic(size: Size, wrap: bool) -> Self {
        Self::Classic(Classic { size, wrap })
    }
}

impl ModeSetup for Classic {
    fn new_game(&self, seed: u64, players: &Players) -> Result<Game, BotError> {
        Game::new(SnakeGame::start(Options::classic(self.size, self.wrap), seed), seed, players)
    }

    fn size(&self) -> Size {
        self.size
    }

    /// Walls and wrap share it.
    fn record_key(&self, _: &Players) -> RecordKey {
        lone_snake::record_by_size(Mode::Classic, self.size)
    }

    fn is_lone_snake(&self) -> bool {
        true
    }
}

fn help() -> Help {
    let eat = ". . . . . . . .
               . . . . . . . .
               . . > > A . * .
               . . ^ . . . . .
               > > ^ . . . . .
               . . . . . . . .";
    let wall = ". . . . . . . .
                . * . . . . . .
                . . . . > > > A
                . . . . ^ . . .
                . . > > ^ . . .
                . . . . . . . .";
    let body = ". . . . . . * .
                > > > > > v . .
                . . . A . v . .
                . . . ^ . v . .
                . . . ^ < < . .
                . . . . . . . .";
    let pictures = vec![
        still(picture::board(eat), "Eat to score, and to grow."),
        after_a_tick(picture::board(wall), "A wall ends the run, unless wrap is on."),
        after_a_tick(picture::board(body), "So does your own body."),
    ];
    Help {
        pictures,
        text: "Steer with the arrows, WASD, a pad or swipes. You can press two turns ahead. Every fifth bite is faster. Fill the board to win.",
    }
}
