//! What the host of a room picks: as rows for the host, and in words for everyone else.

use crate::app::menu::{Command, Row};
use crate::app::pages::option_rows;
use crate::bots::Skill;
use crate::play::{Level, Mode, Setup};
use crate::protocol::{Choices, ClientMessage};
use crate::rules::Speed;
use crate::scene::story::capitalised;
use strum::VariantArray;

/// Only those that matter in the chosen mode.
pub fn rows(it: Choices) -> Vec<Row> {
    let set = |choices| Command::Send(ClientMessage::Configure { choices });
    let mode = Row::carousel(
        "Mode",
        Mode::VARIANTS,
        it.mode,
        |mode| mode.title().into(),
        |mode| set(Choices { mode, ..it }),
    )
    .hint(seating(it.mode));
    let speed = Row::carousel(
        "Speed",
        Speed::VARIANTS,
        it.speed,
        |speed| capitalised(&speed.to_string()),
        |speed| set(Choices { speed, ..it }),
    );
    let skill = Row::carousel(
        "Difficulty",
        Skill::VARIANTS,
        it.skill,
        |skill| skill.to_string(),
        |skill| set(Choices { skill, ..it }),
    );
    let bots = Row::carousel(
        "Bots",
        &[0, 1, 2, 3, 4, 5, 6, 7],
        it.bots,
        |bots| bots.to_string(),
        |bots| set(Choices { bots, ..it }),
    );
    let mazes: Vec<_> =
        std::iter::once(None).chain(Level::VARIANTS.iter().copied().map(Some)).collect();
    let maze = Row::carousel(
        "Maze",
        &mazes,
        it.maze,
        |maze| maze.map_or("None".into(), Level::title),
        |maze| set(Choices { maze, ..it }),
    );
    match it.mode {
        Mode::Classic | Mode::Arcade => vec![mode],
        Mode::Duel | Mode::Solo => vec![mode, speed, skill],
        Mode::Arena => vec![mode, speed, skill, bots, maze],
        Mode::Custom => {
            let size = it.maze.map(|level| level.maze().size());
            [mode, maze]
                .into_iter()
                .chain(option_rows(it.custom, size, |custom| set(Choices { custom, ..it })))
                .collect()
        }
    }
}

pub fn in_words(it: Choices) -> String {
    let detail = match (it.mode, it.maze) {
        (Mode::Custom, maze) => {
            format!(": {}", Setup::custom(it.custom, maze.map(Level::maze)).describe())
        }
        (Mode::Arena, Some(maze)) => format!(" in {}", maze.title()),
        _ => String::new(),
    };
    format!("The host has picked {}{detail}. {}", it.mode.title(), seating(it.mode))
}

fn seating(mode: Mode) -> &'static str {
    match mode {
        Mode::Arena => "Up to eight play at once.",
        Mode::Duel => "Two play at once.",
        _ => "You take turns to play.",
    }
}
