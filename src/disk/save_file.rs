//! `save.json` on disk, shared safely between running copies.

use super::file::{make_folder, read_text, write_json, write_new};
use crate::store::{Edit, Notice, ReadError, Save, SaveJson};
use std::fs::{File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

const LIMIT_MIB: u64 = 4;
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// The save of one data folder.
#[derive(Clone, Debug)]
pub struct SaveFile {
    folder: PathBuf,
    /// Shared by all its clones.
    has_seen_folder: Arc<AtomicBool>,
}

/// Why the save could not be read or written.
#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("cannot read {path}: {cause}")]
    Read { path: PathBuf, cause: ReadError },
    #[error("cannot write {path}: {cause}")]
    Write { path: PathBuf, cause: io::Error },
}

impl SaveError {
    pub fn notice(&self) -> Notice {
        Notice::new("Scores are not being saved", self)
    }

    pub fn is_newer_save(&self) -> bool {
        matches!(self, Self::Read { cause: ReadError::Newer { .. }, .. })
    }

    /// A newer save is not damaged, and nor is one that the system would not let us read.
    fn is_damage(&self) -> bool {
        use ReadError::{Invalid, TooLarge, Truncated};
        matches!(self, Self::Read { cause: TooLarge(_) | Truncated(_) | Invalid(_), .. })
    }
}

impl SaveFile {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned(), has_seen_folder: Arc::new(folder.is_dir().into()) }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes the data folder, unless it was there before. Then its drive may be unplugged, and a new
    /// folder would be hidden when the drive came back.
    pub fn make_folder(&self) -> io::Result<()> {
        if self.has_seen_folder.load(Ordering::Relaxed) && !self.folder.is_dir() {
            return Err(io::Error::other("its folder has gone"));
        }
        make_folder(&self.folder)?;
        self.has_seen_folder.store(true, Ordering::Relaxed);
        Ok(())
    }

    fn path(&self) -> PathBuf {
        self.folder.join("save.json")
    }

    /// Reads it and changes nothing. No file is an empty save.
    pub fn read(&self) -> Result<Save, SaveError> {
        self.read_and_report(&mut |_| {})
    }

    /// As [`SaveFile::read`], with a notice of any value that had to be passed over.
    pub fn read_and_report(&self, notify: &mut impl FnMut(Notice)) -> Result<Save, SaveError> {
        let json = self.read_json()?;
        if let [first, others @ ..] = &json.bad_values[..] {
            let mut detail = format!("{}: {}.", first.path.join("."), first.cause);
            if !others.is_empty() {
                detail += &format!(" So were {} more.", others.len());
            }
            detail += &format!(" The rest of {} is in use.", self.path().display());
            notify(Notice::new("A value in your save was passed over", detail));
        }
        Ok(json.save)
    }

    /// Reads it for play, which goes on whatever is wrong with it.
    pub fn open(&self, notify: &mut impl FnMut(Notice)) -> Save {
        let opened = match self.read_and_report(notify) {
            Err(error) if error.is_damage() => self.update(&[], notify),
            read => read,
        };
        opened.unwrap_or_else(|error| {
            notify(error.notice());
            Save::default()
        })
    }

    /// Applies `edits` to what is on disk now, and returns the result.
    pub fn update(
        &self,
        edits: &[Edit],
        notify: &mut impl FnMut(Notice),
    ) -> Result<Save, SaveError> {
        let _lock = self.lock().map_err(|cause| self.write_error(cause))?;
        let json = match self.read_json() {
            Err(error) if error.is_damage() => self.start_afresh(&error, notify)?,
            read => read?,
        };
        let mut save = json.save.clone();
        for edit in edits {
            edit.apply(&mut save);
        }
        write_json(&self.path(), &json.with_changes(&save))
            .map_err(|cause| self.write_error(cause))?;
        Ok(save)
    }

    fn read_json(&self) -> Result<SaveJson, SaveError> {
        let read = match read_text(&self.path(), LIMIT_MIB) {
            Ok(text) => SaveJson::parse(&text),
            Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
                Ok(SaveJson::default())
            }
            Err(error) => Err(error),
        };
        read.map_err(|cause| SaveError::Read { path: self.path(), cause })
    }

    /// Replaces a damaged save once it has been copied. Moving it would break a link to it.
    fn start_afresh(
        &self,
        damage: &SaveError,
        notify: &mut impl FnMut(Notice),
    ) -> Result<SaveJson, SaveError> {
        let fresh = SaveJson::default();
        let replace = || {
            let copy = write_new(&self.folder, "save.damaged", &mut File::open(self.path())?)?;
            if let Err(error) = write_json(&self.path(), &fresh.with_changes(&fresh.save)) {
                // The save is as it was, and each new try would otherwise add one more copy.
                let _ = std::fs::remove_file(copy);
                return Err(error);
            }
            Ok(copy)
        };
        let copy = replace().map_err(|cause| self.write_error(cause))?;
        if let SaveError::Read { cause, .. } = damage {
            let detail = format!("It is kept as {}, since {cause}", copy.display());
            notify(Notice::new("Your save was damaged, so this is a new one", detail));
        }
        Ok(fresh)
    }

    /// The lock is on a file of its own, because each write replaces the save with a new file.
    fn lock(&self) -> io::Result<File> {
        self.make_folder()?;
        let file = File::options()
            .create(true)
            .write(true)
            .truncate(false)
            .open(self.folder.join("save.lock"))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(file),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if start.elapsed() > LOCK_PATIENCE => {
                    return Err(io::Error::other("another copy of the game has it locked"));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
            }
        }
    }

    pub(super) fn write_error(&self, cause: io::Error) -> SaveError {
        SaveError::Write { path: self.path(), cause }
    }
}
