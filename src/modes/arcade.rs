//! Arcade: Classic, but faster, with no walls and with a bonus.

use super::help::still;
use super::{Declaration, Help, Mode, ModeOption, ModeSetup, RecordKey, Setup, lone_snake};
use crate::bots::BotError;
use crate::game::{Game, Players};
use crate::grid::Size;
use crate::rules::snake::{Edition, Options, SnakeGame, picture};
use serde::{Deserialize, Serialize};

pub const DECLARATION: Declaration = Declaration {
    title: "Arcade",
    blurb: "Faster, with no walls and a bonus.",
    in_short: "Eat to grow, and do not hit yourself. The edges join, and a bonus is worth more.",
    help,
    options: &[ModeOption::SIZE],
    set_up: |picks| Ok((Setup::arcade(picks.read::<Arcade>().size), picks.bots.clone())),
    ..lone_snake::DECLARATION
};

/// A game of Arcade.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Arcade {
    pub size: Size,
    #[serde(default, skip_serializing_if = "Edition::is_first")]
    pub edition: Edition,
}

impl Setup {
    pub fn arcade(size: Size) -> Self {
        Self::Arcade(Arcade { size, edition: Edition::LATEST })
    }
}

impl ModeSetup for Arcade {
    fn new_game(&self, seed: u64, players: &Players) -> Result<Game, BotError> {
        let rules = Options { edition: self.edition, ..Options::arcade(self.size) };
        Game::new(SnakeGame::start(rules, seed), seed, players)
    }

    fn size(&self) -> Size {
        self.size
    }

    fn record_key(&self, _: &Players) -> RecordKey {
        lone_snake::record_by_size(Mode::Arcade, self.size)
    }

    fn is_lone_snake(&self) -> bool {
        true
    }
}

fn help() -> Help {
    let wrap = ". . . . . . . .
                . . . . . . . .
                > A . * . . > >
                . . . . . . ^ .
                . . . . > > ^ .
                . . . . . . . .";
    let bonus = ". . . . . . . .
                 . * . . . . $ .
                 . . . . . . . .
                 . . . > > > A .
                 > > > ^ . . . .
                 . . . . . . . .";
    let pictures = vec![
        still(
            picture::board_with(wrap, Options::arcade),
            "Leave by one edge and come back by the other.",
        ),
        still(
            picture::board_with(bonus, Options::arcade),
            "Every fifth food brings a bonus, worth three points.",
        ),
    ];
    Help {
        pictures,
        text: "A bonus lasts 80 steps, and the gold bar shows what is left of them. Every point is faster, up to the eighth.",
    }
}
