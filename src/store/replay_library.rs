//! The replays that the game keeps by itself: the latest games, and the one behind each record.

use super::replay_json::{self, ReplayReadError};
use super::{ReadError, file_stem};
use crate::modes::RecordKey;
use crate::play::{Ending, Replay};
use jiff::civil::Date;
use std::cmp::Reverse;
use std::io;
use std::sync::Arc;

pub const RECENT_GAMES: usize = 20;
const LISTED_DAILIES: usize = 3;
/// Of the files that the player has put in the folder, the newest.
const LISTED_ADDITIONS: usize = 100;

/// A person's game, finished or not, that is to be kept.
#[derive(Clone, Debug, PartialEq)]
pub struct PlayedGame {
    /// A game that comes again under the same number takes the place of its earlier copy.
    pub number: u64,
    pub replay: Replay,
    pub set_a_record: bool,
    /// If it was continued, the tick from which. It then takes the place of its first part.
    pub continued_at: Option<u32>,
}

/// A replay in the library.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptReplay {
    pub replay: Arc<Replay>,
    pub kept_for: KeptFor,
    /// When its file was written, on the player's own calendar.
    pub day: Option<Date>,
}

/// Why a replay is in the library.
#[derive(Clone, Debug, PartialEq)]
pub enum KeptFor {
    /// With the score that it set. The save may have a higher one, whose own replay was lost.
    Record(RecordKey, u32),
    Recent,
    /// The player put it there, under this name.
    Added(String),
}

/// Named texts, such as the JSON files of a folder.
pub trait Folder {
    fn names(&self) -> Vec<String>;
    fn read(&self, name: &str) -> Result<String, ReadError>;
    fn day_written(&self, name: &str) -> Option<Date>;
    /// Writes it whole, or leaves what was there.
    fn replace(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Under this name or, if that is taken, with `-2` or the like added. Returns which.
    fn add(&mut self, name: &str, bytes: &[u8]) -> io::Result<String>;
    /// The copy is named as by [`Folder::add`].
    fn copy(&mut self, from: &str, to: &str) -> io::Result<()>;
    fn remove(&mut self, name: &str) -> io::Result<()>;
}

/// Decides which replays a folder keeps.
pub struct ReplayLibrary<F> {
    folder: F,
    /// The number of the game that was kept last, and its name.
    last_kept: Option<(u64, String)>,
}

impl<F: Folder> ReplayLibrary<F> {
    pub fn new(folder: F) -> Self {
        Self { folder, last_kept: None }
    }

    /// If it fails, it can be called again with the same game.
    pub fn keep(&mut self, game: &PlayedGame) -> io::Result<()> {
        let bytes = replay_json::encode(&game.replay)?;
        let as_recent = self.keep_as_recent(game, &bytes);
        if game.set_a_record {
            self.keep_as_best(&Arc::new(game.replay.clone()), &bytes)?;
        }
        as_recent
    }

    /// Every file that can be read, by name.
    pub fn texts(&self) -> impl Iterator<Item = (String, String)> {
        let with_text = |name: String| self.folder.read(&name).ok().map(|text| (name, text));
        self.folder.names().into_iter().filter_map(with_text)
    }

    /// Takes a replay that had this name in another library, and returns whether it was kept. It
    /// pushes none out, but for a record's that it beats.
    pub fn import(&mut self, name: &str, replay: &Arc<Replay>, text: &str) -> io::Result<bool> {
        if name == format!("best-{}", replay.record_key()) {
            return self.keep_as_best(replay, text.as_bytes());
        }
        let stem = file_stem(name, "replay");
        let is_the_games = ["best-", "recent-", "set-aside-"].iter().any(|it| stem.starts_with(it));
        let stem = if name.is_empty() || is_the_games { replay.file_stem() } else { stem };
        self.folder.add(&stem, text.as_bytes()).map(|_| true)
    }

    /// Returns whether it is better than the one that was there.
    fn keep_as_best(&mut self, replay: &Arc<Replay>, bytes: &[u8]) -> io::Result<bool> {
        let record = replay.record_key();
        let name = format!("best-{record}");
        match self.read(&name) {
            Ok(old) if old.record_key() == record => {
                if !is_better(replay, &old) {
                    return Ok(false);
                }
            }
            Err(ReplayReadError::Read(ReadError::Io(error))) => {
                if error.kind() != io::ErrorKind::NotFound {
                    return Err(error);
                }
            }
            // It is damaged, from a newer game, or somebody's own file: not ours to destroy.
            _ => self.folder.copy(&name, &format!("set-aside-{name}"))?,
        }
        self.folder.replace(&name, bytes).map(|()| true)
    }

    fn keep_as_recent(&mut self, game: &PlayedGame, bytes: &[u8]) -> io::Result<()> {
        if let Some((last_number, name)) = &self.last_kept
            && *last_number == game.number
        {
            return self.folder.replace(name, bytes);
        }
        let mut recent = self.recent();
        if let Some((_, name)) = recent.iter().find(|(_, name)| self.is_first_part(name, game)) {
            self.last_kept = Some((game.number, name.clone()));
            return self.folder.replace(name, bytes);
        }
        let number = recent.first().map_or(1, |(number, _)| number.saturating_add(1));
        let name = self.folder.add(&format!("recent-{number}"), bytes)?;
        self.last_kept = Some((game.number, name));

        // A file that does not open as a replay was not written here, whatever its name.
        recent.retain(|(_, name)| self.read(name).is_ok());
        for (_, name) in recent.iter().skip(RECENT_GAMES - 1) {
            // Another copy of the game may have got there first, and one spare file does no harm.
            let _ = self.folder.remove(name);
        }
        Ok(())
    }

    fn is_first_part(&self, name: &str, game: &PlayedGame) -> bool {
        let Some(tick) = game.continued_at else { return false };
        self.read(name).is_ok_and(|part| {
            let was_left_there = (part.result.ticks, part.result.outcome) == (tick, Ending::Quit);
            was_left_there && part.seed == game.replay.seed && part.setup == game.replay.setup
        })
    }

    /// Records in order, then the player's own files, then recent games, newest first. One that does
    /// not verify is passed over, and if it is the player's, `on_fault` hears its name and why.
    pub fn list(&self, mut on_fault: impl FnMut(&str, ReplayReadError)) -> Vec<KeptReplay> {
        let names = self.folder.names();
        let mut records: Vec<RecordKey> =
            names.iter().filter_map(|name| Some(name.strip_prefix("best-")?.into())).collect();
        records.retain(|record| record.mode().is_some());
        records.sort_by_cached_key(RecordKey::to_string);
        // There is one more each day, so only the latest are listed.
        let is_daily = |record: &RecordKey| matches!(record, RecordKey::Daily(_));
        let dailies = records.iter().filter(|record| is_daily(record)).count();
        let mut surplus = 0..dailies.saturating_sub(LISTED_DAILIES);
        records.retain(|record| !is_daily(record) || surplus.next().is_none());

        let recent: Vec<String> = self.recent().into_iter().map(|(_, name)| name).collect();
        let is_ours = |name: &String| {
            recent.contains(name)
                || name
                    .strip_prefix("best-")
                    .is_some_and(|key| RecordKey::from(key).mode().is_some())
                || name.starts_with("set-aside-")
        };
        let mut added: Vec<&String> = names.iter().filter(|name| !is_ours(name)).collect();
        added.sort_by_cached_key(|name| (Reverse(self.folder.day_written(name)), *name));

        let mut kept = Vec::new();
        for record in records {
            kept.extend(self.open(&format!("best-{record}"), |replay| {
                match record.mode() == Some(replay.setup.mode()) {
                    true => KeptFor::Record(record, replay.peak_score()),
                    false => KeptFor::Recent,
                }
            }));
        }
        for name in added.into_iter().take(LISTED_ADDITIONS) {
            match self.open(name, |_| KeptFor::Added(name.clone())) {
                Ok(replay) => kept.push(replay),
                Err(error) => on_fault(name, error),
            }
        }
        for name in &recent {
            kept.extend(self.open(name, |_| KeptFor::Recent));
        }
        kept
    }

    fn open(
        &self,
        name: &str,
        why: impl FnOnce(&Arc<Replay>) -> KeptFor,
    ) -> Result<KeptReplay, ReplayReadError> {
        let replay = self.read(name)?;
        Ok(KeptReplay { kept_for: why(&replay), day: self.folder.day_written(name), replay })
    }

    fn read(&self, name: &str) -> Result<Arc<Replay>, ReplayReadError> {
        replay_json::decode(&self.folder.read(name)?)
    }

    /// Newest first. Only these numbered files are ever removed.
    fn recent(&self) -> Vec<(u64, String)> {
        let numbered = |name: String| Some((recent_number(name.strip_prefix("recent-")?)?, name));
        let mut recent: Vec<_> = self.folder.names().into_iter().filter_map(numbered).collect();
        recent.sort_by(|a, b| b.cmp(a));
        recent
    }
}

/// A higher score, or more of the same game. In a level, a quicker win that can be raced for stars.
fn is_better(new: &Arc<Replay>, old: &Arc<Replay>) -> bool {
    if new.setup.level().is_some() {
        return new
            .steps_for_stars()
            .is_some_and(|steps| old.steps_for_stars().is_none_or(|it| steps < it));
    }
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
