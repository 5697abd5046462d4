//! The replays that the game keeps by itself: the latest games, and the one behind each record.

use super::file::write_atomically;
use super::replay_file;
use crate::play::Replay;
use crate::play::daily::RECORD_PREFIX as DAILY;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

const RECENT_GAMES: usize = 20;
const LISTED_DAILIES: usize = 3;

/// A replay that the game has kept.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelved {
    /// The record that it holds, unless it is just a recent game.
    pub record: Option<String>,
    pub replay: Arc<Replay>,
}

/// The `replays` folder.
pub struct Shelf {
    folder: PathBuf,
}

impl Shelf {
    pub fn new(data_folder: &Path) -> Self {
        Self { folder: data_folder.join("replays") }
    }

    pub fn keep(&self, replay: &Replay, record: Option<&str>) -> io::Result<()> {
        let bytes = replay_file::encode(replay)?;
        if let Some(record) = record {
            write_atomically(&self.folder.join(format!("best-{record}.json")), &bytes)?;
        }
        let recent = self.recent();
        let number = recent.first().map_or(1, |(number, _)| number.saturating_add(1));
        super::write_new(&self.folder, &format!("recent-{number}"), &bytes)?;
        recent.iter().skip(RECENT_GAMES - 1).try_for_each(|(_, path)| fs::remove_file(path))
    }

    /// Records by name, then recent games, newest first. A file that does not verify is passed over.
    pub fn list(&self) -> Vec<Shelved> {
        let mut bests = self.files("best-");
        bests.sort();
        // There is one more each day, so only the latest are listed.
        let dailies = bests.iter().filter(|(record, _)| record.starts_with(DAILY)).count();
        let mut surplus = 0..dailies.saturating_sub(LISTED_DAILIES);
        bests.retain(|(record, _)| !record.starts_with(DAILY) || surplus.next().is_none());
        let bests = bests.into_iter().map(|(record, path)| (Some(record), path));
        let all = bests.chain(self.recent().into_iter().map(|(_, path)| (None, path)));
        all.filter_map(|(record, path)| {
            Some(Shelved { record, replay: replay_file::read(&path).ok()? })
        })
        .collect()
    }

    /// Newest first. Only these numbered files are ever removed.
    fn recent(&self) -> Vec<(u64, PathBuf)> {
        // Two copies that finish at once write `recent-7` and `recent-7-2`.
        let number = |name: &str| {
            name.split('-').map(|part| part.parse::<u64>().ok()).collect::<Option<Vec<_>>>()
        };
        let mut recent: Vec<_> = self
            .files("recent-")
            .into_iter()
            .filter_map(|(name, path)| Some((number(&name)?[0], path)))
            .collect();
        recent.sort_by(|a, b| b.cmp(a));
        recent
    }

    /// The JSON files whose names start with `prefix`, each with the rest of its name.
    fn files(&self, prefix: &str) -> Vec<(String, PathBuf)> {
        let named = |entry: fs::DirEntry| {
            Some((
                entry.file_name().to_str()?.strip_prefix(prefix)?.strip_suffix(".json")?.to_owned(),
                entry.path(),
            ))
        };
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(named).collect()
    }
}
