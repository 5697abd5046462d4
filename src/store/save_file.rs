//! `save.json` on disk, shared safely between running copies.

use super::file::{ReadError, claim_name, make_folder, read_versioned, write_json};
use super::{Edit, Notice, Save};
use serde::Serialize;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const LIMIT_MIB: u64 = 4;
const LOCK_PATIENCE: Duration = Duration::from_secs(3);

/// The save of one data folder.
#[derive(Clone, Debug)]
pub struct SaveFile {
    folder: PathBuf,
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
}

impl SaveFile {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.to_owned() }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn path(&self) -> PathBuf {
        self.folder.join("save.json")
    }

    /// Reads it and changes nothing. No file is an empty save.
    pub fn read(&self) -> Result<Save, SaveError> {
        match read_versioned(&self.path(), LIMIT_MIB, Save::VERSION) {
            Err(ReadError::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
                Ok(Save::default())
            }
            read => read.map_err(|cause| SaveError::Read { path: self.path(), cause }),
        }
    }

    /// Reads it for play, which goes on whatever is wrong with it.
    pub fn open(&self, notify: &mut impl FnMut(Notice)) -> Save {
        let opened = self.read().or_else(|error| match is_damage(&error) {
            true => self.lock().and_then(|_lock| self.read_or_set_aside(notify)),
            false => Err(error),
        });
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
        #[derive(Serialize)]
        struct Versioned<'a> {
            version: u64,
            #[serde(flatten)]
            save: &'a Save,
        }
        let _lock = self.lock()?;
        let mut save = self.read_or_set_aside(notify)?;
        edits.iter().for_each(|edit| edit.apply(&mut save));
        write_json(&self.path(), &Versioned { version: Save::VERSION, save: &save })
            .map_err(|cause| self.write_error(cause))?;
        Ok(save)
    }

    /// Needs the lock, or it might move a good save that another copy has just written.
    fn read_or_set_aside(&self, notify: &mut impl FnMut(Notice)) -> Result<Save, SaveError> {
        match self.read() {
            Err(error) if is_damage(&error) => {
                let aside = claim_name(&self.folder, "save.damaged")
                    .map(|(path, _)| path)
                    .and_then(|path| fs::rename(self.path(), &path).map(|()| path))
                    .map_err(|cause| self.write_error(cause))?;
                let SaveError::Read { cause, .. } = error else { return Err(error) };
                let detail = format!("It is kept as {}, since {cause}", aside.display());
                notify(Notice::new("Your save was damaged, so this is a new one", detail));
                Ok(Save::default())
            }
            read => read,
        }
    }

    /// The lock is on a file of its own, because each write replaces the save with a new file.
    fn lock(&self) -> Result<File, SaveError> {
        let take = || {
            make_folder(&self.folder)?;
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
        };
        take().map_err(|cause| self.write_error(cause))
    }

    fn write_error(&self, cause: io::Error) -> SaveError {
        SaveError::Write { path: self.path(), cause }
    }
}

/// A newer save is not damaged, and nor is one that the system would not let us read.
fn is_damage(error: &SaveError) -> bool {
    use ReadError::{Invalid, TooLarge, Truncated};
    matches!(error, SaveError::Read { cause: TooLarge(_) | Truncated(_) | Invalid(_), .. })
}
