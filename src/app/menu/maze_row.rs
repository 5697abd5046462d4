//! Choosing a maze, built in or the player's own.

use super::{Command, Row};
use crate::app::context::Context;
use crate::modes::{Level, MazeFile, ModeOption};
use crate::scene::messages::capitalised;
use crate::store::maze_list::Listed;
use std::sync::Arc;

/// The built-in mazes, and then the player's own.
pub fn all(context: &Context) -> Vec<Listed> {
    let mut mazes: Vec<Listed> = Level::MAZES
        .iter()
        .map(|level| (level.to_string(), Ok(Arc::new(level.maze().into()))))
        .collect();
    for (name, maze) in context.mazes.iter().flat_map(|listing| &listing.files) {
        // A file with a built-in maze's very name must be told apart from it.
        let prefix = if Level::with_maze_named(name).is_some() { "./" } else { "" };
        mazes.push((format!("{prefix}{name}"), maze.clone()));
    }
    mazes
}

/// The maze of this name, or else what is wrong with its file. One that has gone is no maze.
pub fn find(name: &str, context: &Context) -> Result<Option<Arc<MazeFile>>, String> {
    if name.is_empty() {
        return Ok(None);
    }
    match all(context).into_iter().find(|(other, _)| other == name) {
        Some((_, maze)) => maze.map(Some).map_err(|fault| format!("{name}: {fault}")),
        None if context.mazes.is_none() => Err(format!("{name}: it is still being read")),
        None => Ok(None),
    }
}

/// It steps through no maze and those that `fit`. That is asked of a faulty file too, with `None`.
pub fn row(
    current: &str,
    context: &Context,
    fits: impl Fn(Option<&Arc<MazeFile>>) -> bool,
    choose: impl Fn(&str) -> Command,
) -> Row {
    let mazes = all(context);
    // No maze has the empty name. The ring is turned so that the current choice comes first.
    let mut ring: Vec<(&str, Option<&Arc<MazeFile>>)> = vec![("", None)];
    ring.extend(mazes.iter().map(|(name, maze)| (name.as_str(), maze.as_ref().ok())));
    let place = ring.iter().position(|&(name, _)| name == current);
    ring.rotate_left(place.unwrap_or(0));

    // Only the neighbours are looked for, since fitting hundreds of mazes would be slow.
    let is_offered =
        |(name, maze): &&(&str, Option<&Arc<MazeFile>>)| name.is_empty() || fits(*maze);
    let current = ring[0].0;
    let after = ring[1..].iter().find(is_offered).map_or("", |it| it.0);
    let before = ring[1..].iter().rfind(is_offered).map_or("", |it| it.0);

    let label = |name: &str| if name.is_empty() { "None".into() } else { capitalised(name) };
    let notice = ring[0].1.and_then(|file| file.notices.first());
    Row::carousel(ModeOption::MAZE.label, &[current, after, before], current, label, choose).hint(
        notice
            .map_or("Draw your own in the maze editor.".into(), |it| format!("In its file, {it}.")),
    )
}

/// For a choice that is kept in the settings.
pub fn save_as(key: &'static str) -> impl Fn(&str) -> Command {
    move |name| {
        let name = name.to_owned();
        Command::change_settings(move |settings| settings.choices.set(key, name.clone().into()))
    }
}

/// Words about a record, with a maze of the player's own called by the name of its file.
pub fn with_file_name(words: &str, context: &Context) -> String {
    let file = |word: &str| context.mazes.as_ref()?.by_record.get(&word.to_lowercase());
    let renamed = words.split([' ', ',']).find_map(|word| Some(words.replace(word, file(word)?)));
    renamed.unwrap_or(words.into())
}
