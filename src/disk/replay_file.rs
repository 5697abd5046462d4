//! Replays on disk.

use super::file::{self, read_text, write_atomically};
use crate::os::calendar;
use crate::play::Replay;
use crate::store::replay_json::{self, LIMIT_MIB, ReplayReadError};
use crate::store::{Folder, ReadError, ReplayLibrary};
use jiff::civil::Date;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

/// Reads a replay and plays it through, so what it returns is known to be true.
pub fn read(path: &Path) -> Result<Arc<Replay>, ReplayReadError> {
    replay_json::decode(&read_text(path, LIMIT_MIB)?)
}

/// Writes a new file in `folder`, named for the mode and seed. It never replaces another.
pub fn write_new(folder: &Path, replay: &Replay) -> io::Result<PathBuf> {
    let stem = format!("{}-{}", replay.setup.mode(), replay.seed);
    file::write_new(folder, &stem, &mut replay_json::encode(replay)?.as_slice())
}

/// Where the game keeps replays by itself.
pub fn folder(data_folder: &Path) -> PathBuf {
    data_folder.join("replays")
}

pub fn library(data_folder: &Path) -> ReplayLibrary<JsonFolder> {
    ReplayLibrary::new(JsonFolder(folder(data_folder)))
}

/// The `.json` files of a folder on disk.
pub struct JsonFolder(PathBuf);

impl JsonFolder {
    fn path(&self, name: &str) -> PathBuf {
        self.0.join(format!("{name}.json"))
    }
}

impl Folder for JsonFolder {
    fn names(&self) -> Vec<String> {
        let name =
            |entry: fs::DirEntry| Some(entry.file_name().to_str()?.strip_suffix(".json")?.into());
        fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(name).collect()
    }

    fn read(&self, name: &str) -> Result<String, ReadError> {
        read_text(&self.path(name), LIMIT_MIB)
    }

    fn day_written(&self, name: &str) -> Option<Date> {
        calendar::local_day(fs::metadata(self.path(name)).ok()?.modified().ok()?)
    }

    fn replace(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write_atomically(&self.path(name), bytes)
    }

    fn add(&mut self, name: &str, mut bytes: &[u8]) -> io::Result<String> {
        let path = file::write_new(&self.0, name, &mut bytes)?;
        Ok(path.file_stem().unwrap_or_default().to_string_lossy().into())
    }

    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        file::write_new(&self.0, to, &mut fs::File::open(self.path(from))?).map(drop)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name))
    }
}
