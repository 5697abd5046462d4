//! Players' own mazes.

use super::file::{read_text, write_atomically, write_new_with};
use crate::modes::MazeFile;
use crate::rules::snake::MazeError;
use crate::store::ReadError;
use crate::store::maze_list::Listing;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

/// The biggest maze takes 10 KiB.
const LIMIT_MIB: u64 = 1;
const MOST_LISTED: usize = 500;

/// Why a maze could not be read.
#[derive(Debug, thiserror::Error)]
pub enum MazeFileError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Faulty(#[from] MazeError),
}

/// Reads one picture.
pub fn read(path: &Path) -> Result<Arc<MazeFile>, MazeFileError> {
    Ok(Arc::new(read_text(path, LIMIT_MIB)?.parse()?))
}

/// Where the menus look for mazes.
pub fn folder(data_folder: &Path) -> PathBuf {
    data_folder.join("mazes")
}

/// As `NAME.txt`, or if that is taken as `NAME-2.txt`, and so on.
pub fn write_new(data_folder: &Path, name: &str, text: &str) -> io::Result<PathBuf> {
    write_new_with(&folder(data_folder), name, "txt", |out| out.write_all(text.as_bytes()))
}

/// Over one of the files that [`names`] gave.
pub fn replace(data_folder: &Path, file_name: &str, text: &str) -> io::Result<PathBuf> {
    let path = folder(data_folder).join(file_name);
    write_atomically(&path, text.as_bytes()).map(|()| path)
}

/// The files in the folder, by name. Hidden ones and editors' backups are left out.
pub fn names(data_folder: &Path) -> Vec<String> {
    let files = fs::read_dir(folder(data_folder)).into_iter().flatten().flatten();
    let names = files
        .filter(|file| file.path().is_file())
        .filter_map(|file| file.file_name().into_string().ok());
    let mut names: Vec<String> =
        names.filter(|name| !name.starts_with('.') && !name.ends_with('~')).collect();
    names.sort_by_key(|name| name.to_lowercase());
    names
}

/// Reads the files of the folder.
pub fn list(data_folder: &Path) -> Listing {
    let open = |name: String| {
        let maze = read(&folder(data_folder).join(&name)).map_err(|error| error.to_string());
        (name, maze)
    };
    Listing::new(
        folder(data_folder),
        names(data_folder).into_iter().take(MOST_LISTED).map(open).collect(),
    )
}
