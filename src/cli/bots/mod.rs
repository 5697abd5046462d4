//! What `--bot` can name: a built-in bot, a program, a Battlesnake, or one that came with `main`.

mod battlesnake;
mod program;

use super::usage;
use crate::bots::Bot;
use crate::game::OwnBot;
use crate::grid::Direction;
use crate::modes::Mode;
use anyhow::Result;
use std::time::Duration;
use strum::VariantNames;

/// For a move, and for the first of a game, before which a program may have to start.
const MOVE_LIMIT: Duration = Duration::from_secs(5);
const FIRST_MOVE_LIMIT: Duration = Duration::from_secs(10);

/// One `--bot`.
#[derive(Clone)]
pub enum Named {
    BuiltIn(Bot),
    Own(OwnBot),
}

impl Named {
    pub fn find(text: &str, mode: Mode, from_main: &[OwnBot]) -> Result<Self> {
        if let Some(command) = text.strip_prefix("cmd:") {
            return program::bot(command, mode).map(Self::Own).map_err(usage);
        }
        if text.contains("://") {
            return battlesnake::bot(text).map(Self::Own).map_err(usage);
        }
        if let Some(own) = from_main.iter().find(|own| own.name() == text) {
            return Ok(Self::Own(own.clone()));
        }
        text.parse().map(Self::BuiltIn).map_err(|_| {
            let names: Vec<&str> = Bot::VARIANTS.iter().copied().chain(from_main.iter().map(OwnBot::name)).collect();
            usage(format!(
                "invalid value '{text}' for '--bot <NAME>' [possible values: {}, cmd:PROGRAM, http://HOST:PORT]",
                names.join(", ")
            ))
        })
    }

    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(bot) => bot.to_string(),
            Self::Own(own) => own.name().into(),
        }
    }

    /// What holds its seat while a mode sets the game up.
    pub fn seat_holder(&self) -> Bot {
        if let Self::BuiltIn(bot) = self { *bot } else { Bot::Random }
    }
}

fn time_limit(tick: u32) -> Duration {
    if tick == 0 { FIRST_MOVE_LIMIT } else { MOVE_LIMIT }
}

fn read_move(answer: &str) -> Result<Direction, String> {
    const MOST_QUOTED: usize = 40;
    let word = answer.trim_matches(|it: char| it.is_whitespace() || it == '\u{feff}');
    let way = Direction::ALL.into_iter().find(|way| word.eq_ignore_ascii_case(&format!("{way:?}")));
    way.ok_or_else(|| {
        let quoted: String = word.chars().take(MOST_QUOTED).collect();
        format!("it answered {quoted:?}, and not up, right, down or left")
    })
}
