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
    // A file with a built-in maze's very name must be told apart from it.
    let own = context.mazes.iter().flat_map(|listing| listing.files.iter().cloned()).map(
        |(name, maze)| match name.parse::<Level>() {
            Ok(_) => (format!("./{name}"), maze),
            Err(_) => (name, maze),
        },
    );
    built_in.chain(own)
}

/// The maze of this name, or else what is wrong with its file. One that has gone is no maze.
pub fn named(name: &str, context: &Context) -> Result<Option<Arc<Maze>>, String> {
    let maze = all(context).find(|(other, _)| other == name).map(|(_, maze)| maze);
    let is_awaited = !name.is_empty() && context.mazes.is_none();
    let maze = maze.or_else(|| is_awaited.then(|| Err("it is still being read".into())));
    maze.transpose().map_err(|fault| format!("{name}: {fault}"))
}

/// It steps through no maze and those that `fit`. Faulty files are kept, so that their fault is seen.
pub fn row(
    current: &str,
    context: &Context,
    fits: impl Fn(&Arc<Maze>) -> bool,
    set: fn(&mut Settings, String),
) -> Row {
    let mut ring: Vec<Option<Listed>> =
        std::iter::once(None).chain(all(context).map(Some)).collect();
    let place = ring.iter().position(|it| it.as_ref().is_some_and(|(name, _)| name == current));
    ring.rotate_left(place.unwrap_or(0));
    // Only the neighbours are looked for, since fitting hundreds of mazes would be slow.
    let is_offered = |it: &&Option<Listed>| {
        it.as_ref().is_none_or(|(_, maze)| maze.as_ref().map_or(true, &fits))
    };
    let others = ring[1..].iter();
    let names = [others.clone().rfind(is_offered), ring.first(), others.clone().find(is_offered)];
    let [before, current, after] =
        names.map(|it| it.and_then(Option::as_ref).map_or("", |(name, _)| name.as_str()));
    let change = |name: &str| {
        let name = name.to_owned();
        Command::Change(Edit::settings(move |settings| set(settings, name.clone())))
    };
    let label = |name: &str| if name.is_empty() { "None".into() } else { capitalised(name) };
    Row::carousel("Maze", &[current, after, before], current, label, change)
        .hint("Add your own: see How to play.")
}

/// A game as it starts.
pub fn preview(setup: &Setup, caption: impl Into<String>) -> Block {
    let scene = setup.start(setup.fixed_seed().unwrap_or(1)).scene();
    Block::Pictures(vec![(Arc::new(scene), caption.into())])
}
