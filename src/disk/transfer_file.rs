//! Exporting a data folder as one file, and importing a file into it.

use super::file::read_text;
use super::{SaveFile, maze_file, replay_file};
use crate::store::Notice;
use crate::store::transfer::{self, Import, ImportError};
use std::io;
use std::path::Path;

/// The text of the export.
pub fn export(save_file: &SaveFile) -> io::Result<String> {
    let folder = save_file.folder();
    let save = save_file.read().map_err(io::Error::other)?;
    transfer::export(&save, &replay_file::library(folder), &maze_file::list(folder))
}

/// An export, a save, a replay or a maze.
pub fn read(path: &Path) -> Result<Import, ImportError> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Import::read(&name, &read_text(path, transfer::LIMIT_MIB)?)
}

/// Stores its replays and mazes. What it does to the save is [`Import::edit`].
pub fn add_files(import: &Import, save_file: &SaveFile) -> io::Result<Notice> {
    let folder = save_file.folder();
    save_file.make_folder()?;
    import.add_files(&mut replay_file::library(folder), &maze_file::list(folder), |name, text| {
        maze_file::write_new(folder, name, text).map(drop)
    })
}
