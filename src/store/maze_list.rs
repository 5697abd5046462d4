//! The player's own mazes, as the menus list them.

use crate::modes::{Level, MazeFile, maze_name};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

/// A file's name, with its maze or else what is wrong with it.
pub type Listed = (String, Result<Arc<MazeFile>, String>);

/// What the folder held when it was read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Listing {
    pub folder: PathBuf,
    pub files: Vec<Listed>,
    /// Each file's name, by the name that its maze has in a record.
    pub by_record: BTreeMap<String, String>,
}

impl Listing {
    pub fn new(folder: PathBuf, files: Vec<Listed>) -> Self {
        let pair = |(name, maze): &Listed| {
            Some((
                maze_name(&maze.as_ref().ok().filter(|file| Level::of(&file.maze).is_none())?.maze),
                name.clone(),
            ))
        };
        Self { folder, by_record: files.iter().filter_map(pair).collect(), files }
    }
}
