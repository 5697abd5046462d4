//! Choosing a maze, for any page that offers one.

use crate::app::context::Context;
use crate::app::menu::{Command, Row};
use crate::play::{Level, Setup};
use crate::render::view::Block;
use crate::rules::snake::Maze;
use crate::scene::story::capitalised;
use crate::store::maze_file::Listed;
use crate::store::{Edit, Settings};
use std::sync::Arc;
use strum::VariantArray;

/// The built-in mazes, and then the player's own.
fn all(context: &Context) -> impl Iterator<Item = Listed> {
    let built_in = Level::VARIANTS.iter().map(|level| (level.to_string(), Ok(level.maze())));
    // A file with a built-in maze's very name is told apart as the command line does it.
    let own = context.mazes.iter().cloned().map(|(name, maze)| match name.parse::<Level>() {
        Ok(_) => (format!("./{name}"), maze),
        Err(_) => (name, maze),
    });
    built_in.chain(own)
}

/// The maze of this name, or else what is wrong with its file. One that has gone is no maze.
pub fn named(name: &str, context: &Context) -> Result<Option<Arc<Maze>>, String> {
    let maze = all(context).find(|(other, _)| other == name).map(|(_, maze)| maze);
    maze.transpose().map_err(|fault| format!("{name}: {fault}"))
}

/// It steps through no maze and those that `fit`. Faulty files are kept, so that their fault is seen.
pub fn row(
    current: &str,
    context: &Context,
    fits: impl Fn(&Arc<Maze>) -> bool,
    set: fn(&mut Settings, String),
) -> Row {
    let offered =
        all(context).filter(|(name, maze)| name == current || maze.as_ref().map_or(true, &fits));
    let names: Vec<String> =
        std::iter::once(String::new()).chain(offered.map(|(name, _)| name)).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let change = |name: &str| {
        let name = name.to_owned();
        Command::Change(Edit::settings(move |settings| set(settings, name.clone())))
    };
    let label = |name: &str| {
        if name.is_empty() { "None".into() } else { capitalised(name.trim_end_matches(".txt")) }
    };
    Row::carousel(
        "Maze",
        &names,
        if names.contains(&current) { current } else { "" },
        label,
        change,
    )
    .hint("Add your own: see How to play.")
}

/// A game as it starts.
pub fn preview(setup: &Setup, caption: impl Into<String>) -> Block {
    let scene = setup.start(setup.fixed_seed().unwrap_or(1)).scene();
    Block::Pictures(vec![(Arc::new(scene), caption.into())])
}
