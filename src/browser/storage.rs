//! The save, the replays and the mazes, as the desktop's files under keys of the browser's storage.

use super::host::Host;
use crate::app::MazeTarget;
use crate::modes::MazeFile;
use crate::store::maze_list::Listing;
use crate::store::{Backlog, Folder, Notice, ReadError, ReplayLibrary, Save, SaveJson};
use jiff::civil::Date;
use std::io;
use std::sync::Arc;

const SAVE: &str = "save.json";
/// How long a write that failed waits to be tried again.
const RETRY_MS: f64 = 5000.0;

/// The keys that have one beginning and one ending.
#[derive(Clone)]
pub struct Keys {
    host: Host,
    prefix: &'static str,
    extension: &'static str,
}

impl Keys {
    fn key(&self, name: &str) -> String {
        format!("{}{name}{}", self.prefix, self.extension)
    }

    fn day_key(&self, name: &str) -> String {
        format!("days/{}", self.key(name))
    }

    fn write(&self, key: &str, text: Option<&str>) -> io::Result<()> {
        self.host.store(key, text).map_or(Ok(()), |cause| Err(io::Error::other(cause)))
    }
}

impl Folder for Keys {
    fn names(&self) -> Vec<String> {
        let name = |key: &String| {
            Some(key.strip_prefix(self.prefix)?.strip_suffix(self.extension)?.into())
        };
        self.host.stored_keys().iter().filter_map(name).collect()
    }

    fn read(&self, name: &str) -> Result<String, ReadError> {
        self.host.stored(&self.key(name)).ok_or(ReadError::Io(io::ErrorKind::NotFound.into()))
    }

    fn day_written(&self, name: &str) -> Option<Date> {
        self.host.stored(&self.day_key(name))?.parse().ok()
    }

    fn replace(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.write(&self.key(name), Some(&String::from_utf8_lossy(bytes)))?;
        // A replay with no date is still a replay.
        let _ = self.write(&self.day_key(name), Some(&self.host.today().0.to_string()));
        Ok(())
    }

    fn add(&mut self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let mut free = name.to_owned();
        let mut number = 1;
        while self.read(&free).is_ok() {
            number += 1;
            free = format!("{name}-{number}");
        }
        self.replace(&free, bytes).map(|()| free)
    }

    fn copy(&mut self, from: &str, to: &str) -> io::Result<()> {
        let text = self.read(from).map_err(io::Error::other)?;
        self.add(to, text.as_bytes()).map(drop)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.write(&self.key(name), None).and(self.write(&self.day_key(name), None))
    }
}

pub struct Storage {
    host: Host,
    pub library: ReplayLibrary<Keys>,
    pub mazes: Keys,
    pub backlog: Backlog,
    /// While writes fail. One notice is enough.
    retry_at: Option<f64>,
}

impl Storage {
    pub fn new(host: &Host) -> Self {
        let keys = |prefix, extension| Keys { host: host.clone(), prefix, extension };
        Self {
            host: host.clone(),
            library: ReplayLibrary::new(keys("replays/", ".json")),
            mazes: keys("mazes/", ".txt"),
            backlog: Backlog::default(),
            retry_at: None,
        }
    }

    fn read(&self) -> Result<SaveJson, ReadError> {
        self.host
            .stored(SAVE)
            .map_or_else(|| Ok(SaveJson::default()), |text| SaveJson::parse(&text))
    }

    /// The save as it is now, with the changes that are still to be written.
    pub fn current_save(&self) -> Result<Save, ReadError> {
        Ok(self.edited(&self.read()?))
    }

    fn edited(&self, json: &SaveJson) -> Save {
        let mut save = json.save.clone();
        for edit in &self.backlog.edits {
            edit.apply(&mut save);
        }
        save
    }

    /// Writes what is waiting. `notify` hears of a failure, and of a damaged save.
    pub fn write(&mut self, mut notify: impl FnMut(Notice)) {
        if self.backlog.is_empty() || self.retry_at.is_some_and(|at| self.host.now() < at) {
            return;
        }
        let of_edits = self
            .write_edits(&mut notify)
            .map_err(|it| Notice::new("Scores are not being saved", it));
        let outcome = of_edits.and_then(|()| {
            self.backlog
                .write_games(&mut self.library)
                .map_err(|it| Notice::new("The replay is not saved", it))
        });
        let was_failing = self.retry_at.take().is_some();
        if let Err(notice) = outcome {
            self.retry_at = Some(self.host.now() + RETRY_MS);
            if !was_failing {
                notify(notice);
            }
        }
    }

    /// The next write is tried at once, since there may be no later chance.
    pub fn hurry(&mut self) {
        self.retry_at = self.retry_at.and(Some(0.0));
    }

    /// They are applied to what is stored now, so that nothing that another tab wrote is undone.
    fn write_edits(&mut self, notify: &mut impl FnMut(Notice)) -> io::Result<()> {
        let mut top = Keys { host: self.host.clone(), prefix: "", extension: ".json" };
        let json = match self.read() {
            Ok(json) => json,
            Err(newer @ ReadError::Newer { .. }) => {
                return Err(io::Error::other(format!(
                    "Reload this page. Your save cannot be used, since {newer}."
                )));
            }
            Err(damage) => {
                top.copy("save", "save.damaged")?;
                let detail = format!(
                    "It is kept in the browser's storage as save.damaged.json, since {damage}"
                );
                notify(Notice::new("Your save was damaged, so this is a new one", detail));
                SaveJson::default()
            }
        };
        top.write(SAVE, Some(&json.with_changes(&self.edited(&json)).to_string()))?;
        self.backlog.edits.clear();
        Ok(())
    }

    pub fn list_mazes(&self) -> Listing {
        let open = |name: String| {
            let text = self.mazes.read(&name).unwrap_or_default();
            (
                format!("{name}.txt"),
                text.parse::<MazeFile>().map(Arc::new).map_err(|it| it.to_string()),
            )
        };
        let mut names = self.mazes.names();
        names.sort_by_cached_key(|name| name.to_lowercase());
        Listing::new(Default::default(), names.into_iter().map(open).collect())
    }

    /// Returns its name.
    pub fn save_maze(&mut self, target: &MazeTarget, text: &str) -> io::Result<String> {
        match target {
            MazeTarget::New(name) => self.mazes.add(name, text.as_bytes()),
            MazeTarget::Replace(file_name) => {
                let name = file_name.strip_suffix(".txt").unwrap_or(file_name);
                self.mazes.replace(name, text.as_bytes()).map(|()| name.into())
            }
        }
    }
}
