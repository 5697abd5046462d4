//! What the host of a room picks: as rows for the host, and in words for everyone else.

use crate::app::context::Context;
use crate::app::menu::{Command, Row, maze_row};
use crate::modes::{Level, MazeFile, Mode, ModeOption, Place, Values};
use crate::protocol::Choices;
use crate::rules::snake::Twists;
use strum::VariantArray;

/// The mode, and those of its options that rooms offer.
pub fn rows(choices: &Choices, context: &Context) -> Vec<Row> {
    let mode = choices.mode;
    let title = |mode: Mode| mode.title().into();
    let change_mode = |mode| Command::Configure(choices.with_mode(mode));
    let mut rows = vec![
        Row::carousel("Mode", Mode::VARIANTS, mode, title, change_mode)
            .hint(mode.declaration().in_short),
    ];

    let picks = choices.picks(1);
    for option in mode.declaration().options {
        let Some(key) = option.in_rooms_as else { continue };
        rows.push(match &picks.maze {
            Some(maze) if option.values == Values::Size => Row::size_of_maze(maze.size()),
            _ if option.values == Values::Maze => maze_choice(choices, context),
            _ if option.values == Values::Twists => {
                Row::button(option.label, Command::ShowTwists(true))
                    .value(option.label_of(picks.value(option)))
                    .hint(option.hint)
            }
            _ => {
                let change = |value| Command::Configure(choices.with(key, value));
                Row::option(option, &option.offers(Place::Room, 1), picks.value(option), change)
            }
        });
    }
    rows
}

/// The host's own mazes are sent to the room, and so to all who are in it.
fn maze_choice(choices: &Choices, context: &Context) -> Row {
    let chosen = choices.maze();
    let is_chosen = |file: &MazeFile| {
        chosen.as_ref().is_some_and(|it| {
            (&it.maze, it.twists, it.goal) == (&file.maze, file.twists, file.goal)
        })
    };
    let current =
        maze_row::all(context).into_iter().find(|(_, file)| file.as_deref().is_ok_and(is_chosen));
    let choose = |name: &str| match maze_row::find(name, context) {
        Ok(file) => Command::Configure(choices.with_maze(file.as_deref())),
        Err(fault) => Command::Refuse(fault),
    };
    let name = current.map(|(name, _)| name).unwrap_or_default();
    maze_row::row(&name, context, |file| file.is_some(), choose)
}

pub fn twist_rows(choices: &Choices, context: &Context) -> Vec<Row> {
    let picks = choices.picks(1);
    let key = ModeOption::TWISTS.in_rooms_as.unwrap_or_default();
    let refusal = |twists| choices.mode.refusal_of_twists(&picks, twists);
    let choose = |twists: Twists| Command::Configure(choices.with(key, serde_json::json!(twists)));
    Row::twist_grid(picks.chosen_twists(), refusal, choose, Command::ShowTwists(false), context)
}

pub fn in_words(choices: &Choices) -> String {
    let mut picked = choices.mode.title().to_owned();
    if let Ok((setup, _)) = choices.set_up(1) {
        if let Some(options) = setup.describe() {
            picked += &format!(": {options}");
        } else if let Some(maze) = setup.maze() {
            picked += &format!(
                " in {}",
                Level::of(maze).map_or("a maze of their own".into(), Level::title)
            );
        }
    }
    format!("{picked}.")
}
