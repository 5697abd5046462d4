//! Files that a command writes where the user says. None replaces a file of another kind.

use super::file::{make_folder, replace_with};
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

/// What a command writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum OutputKind {
    #[strum(serialize = "a PNG picture")]
    Png,
    #[strum(serialize = "a GIF")]
    Gif,
    #[strum(serialize = "a timing report")]
    TimingReport,
    #[strum(serialize = "empty")]
    Export,
}

impl OutputKind {
    fn matches(self, start_of_file: &[u8]) -> bool {
        match self {
            Self::Png => start_of_file.starts_with(b"\x89PNG"),
            Self::Gif => start_of_file.starts_with(b"GIF8"),
            // An export may be another machine's, and the only copy of what it holds.
            Self::Export => false,
            Self::TimingReport => serde_json::from_slice::<serde_json::Value>(start_of_file)
                .is_ok_and(|json| json.get("tick_lateness").is_some()),
        }
    }
}

/// The file that is in an output's way.
#[derive(Debug, thiserror::Error)]
#[error("{path} exists, and is not {kind}: give another name, or --force to replace it")]
pub struct InTheWay {
    path: PathBuf,
    kind: OutputKind,
}

/// A place that has been checked for one output.
#[derive(Clone, Debug)]
pub struct Output {
    path: PathBuf,
    kind: OutputKind,
    force: bool,
}

impl Output {
    /// Checks now, so that a refusal comes before the work. With `force`, any file may be replaced.
    pub fn new(path: &Path, kind: OutputKind, force: bool) -> Result<Self, InTheWay> {
        let output = Self { path: path.to_owned(), kind, force };
        output.check()?;
        Ok(output)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn check(&self) -> Result<(), InTheWay> {
        if self.force || !self.path.is_file() {
            return Ok(());
        }
        let mut start = Vec::new();
        let read =
            File::open(&self.path).and_then(|file| file.take(1 << 16).read_to_end(&mut start));
        if read.is_ok() && (start.is_empty() || self.kind.matches(&start)) {
            return Ok(());
        }
        Err(InTheWay { path: self.path.clone(), kind: self.kind })
    }

    /// Writes it whole, or leaves what was there.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        if let (OutputKind::TimingReport, Some(folder)) = (self.kind, self.path.parent()) {
            make_folder(folder)?;
        }
        replace_with(&self.path, |out| {
            write(out)?;
            // Another file may have come while this one was being made.
            self.check().map_err(io::Error::other)
        })
    }
}
