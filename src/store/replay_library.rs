//! The replays that the game keeps by itself: the latest games, and the one behind each record.

use super::file::{ReadError, write_atomically, write_new};
use super::replay_file::{self, ReplayFileError};
use crate::play::Replay;
use crate::play::daily::RECORD_PREFIX as DAILY;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

pub const RECENT_GAMES: usize = 20;
const LISTED_DAILIES: usize = 3;

/// A person's game, finished or not, that is to be kept.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    /// A game that comes again under the same number takes the place of its earlier copy.
    pub number: u64,
    pub replay: Replay,
    pub set_a_record: bool,
}

/// A replay that the game has kept.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptReplay {
    pub replay: Arc<Replay>,
    /// If it was kept for a record, the score that it set. The save may have a higher one, whose
    /// own replay was lost.
    pub record_score: Option<u32>,
}

/// The `replays` folder.
pub struct ReplayLibrary {
    folder: PathBuf,
    /// The number of the game that was kept last, and its file.
    last_kept: Option<(u64, PathBuf)>,
}

impl ReplayLibrary {
    pub fn new(data_folder: &Path) -> Self {
        Self { folder: data_folder.join("replays"), last_kept: None }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// If it fails, it can be called again with the same game.
    pub fn keep(&mut self, game: &PlayedGame) -> io::Result<()> {
        let bytes = replay_file::encode(&game.replay)?;
        let as_recent = self.keep_as_recent(game.number, &bytes);
        if game.set_a_record {
            self.keep_as_best(&Arc::new(game.replay.clone()), &bytes)?;
        }
        as_recent
    }

    fn keep_as_best(&self, replay: &Arc<Replay>, bytes: &[u8]) -> io::Result<()> {
        let record = replay.record_name();
        let path = self.folder.join(format!("best-{record}.json"));
        match replay_file::read(&path) {
            Ok(old) if old.record_name() == record => {
                if !is_better(replay, &old) {
                    return Ok(());
                }
            }
            Err(ReplayFileError::Read(ReadError::Io(error))) => {
                if error.kind() != io::ErrorKind::NotFound {
                    return Err(error);
                }
            }
            // It is damaged, from a newer game, or somebody's own file: not ours to destroy.
            _ => {
                let stem = format!("set-aside-best-{record}");
                write_new(&self.folder, &stem, &mut fs::File::open(&path)?)?;
            }
        }
        write_atomically(&path, bytes)
    }

    fn keep_as_recent(&mut self, game_number: u64, bytes: &[u8]) -> io::Result<()> {
        if let Some((last_number, path)) = &self.last_kept
            && *last_number == game_number
        {
            return write_atomically(path, bytes);
        }
        let recent = self.recent();
        let file_number = recent.first().map_or(1, |(number, _)| number.saturating_add(1));
        let path = write_new(&self.folder, &format!("recent-{file_number}"), &mut &*bytes)?;
        self.last_kept = Some((game_number, path));

        // A file that does not open as a replay was not written here, whatever its name.
        let ours = recent.iter().filter(|(_, path)| replay_file::read(path).is_ok());
        for (_, path) in ours.skip(RECENT_GAMES - 1) {
            // Another copy of the game may have got there first, and one spare file does no harm.
            let _ = fs::remove_file(path);
        }
        Ok(())
    }

    /// Records by name, then recent games, newest first. A file that does not verify is passed over.
    pub fn list(&self) -> Vec<KeptReplay> {
        let mut bests = self.files("best-");
        bests.sort();
        // There is one more each day, so only the latest are listed.
        let dailies = bests.iter().filter(|(record, _)| record.starts_with(DAILY)).count();
        let mut surplus = 0..dailies.saturating_sub(LISTED_DAILIES);
        bests.retain(|(record, _)| !record.starts_with(DAILY) || surplus.next().is_none());

        let mut kept = Vec::new();
        for (record, path) in bests {
            if let Ok(replay) = replay_file::read(&path) {
                let record_score = (replay.record_name() == record).then(|| replay.peak_score());
                kept.push(KeptReplay { replay, record_score });
            }
        }
        for (_, path) in self.recent() {
            if let Ok(replay) = replay_file::read(&path) {
                kept.push(KeptReplay { replay, record_score: None });
            }
        }
        kept
    }

    /// Newest first. Only these numbered files are ever removed.
    fn recent(&self) -> Vec<(u64, PathBuf)> {
        let files = self.files("recent-").into_iter();
        let mut recent: Vec<_> =
            files.filter_map(|(name, path)| Some((recent_number(&name)?, path))).collect();
        recent.sort_by(|a, b| b.cmp(a));
        recent
    }

    /// The JSON files whose names start with `prefix`, each with the rest of its name.
    fn files(&self, prefix: &str) -> Vec<(String, PathBuf)> {
        let named = |entry: fs::DirEntry| {
            let name = entry.file_name().into_string().ok()?;
            Some((name.strip_prefix(prefix)?.strip_suffix(".json")?.to_owned(), entry.path()))
        };
        fs::read_dir(&self.folder).into_iter().flatten().flatten().filter_map(named).collect()
    }
}

/// A higher score, or more of the same game.
fn is_better(new: &Arc<Replay>, old: &Arc<Replay>) -> bool {
    let goes_on = new.seed == old.seed && new.result.ticks >= old.result.ticks;
    new.peak_score() > old.peak_score() || (goes_on && new.peak_score() == old.peak_score())
}

/// The 7 of `7`, or of `7-2`, which is written when two copies of the game finish at once. A name
/// that the game would not write, such as `007` or a date, has none.
fn recent_number(name: &str) -> Option<u64> {
    let (digits, copy) = name.split_once('-').unwrap_or((name, "2"));
    let number: u64 = digits.parse().ok()?;
    let is_ours = number.to_string() == digits && matches!(copy.as_bytes(), [b'2'..=b'9']);
    is_ours.then_some(number)
}
