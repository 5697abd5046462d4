//! Replays on disk.

use super::file::{self, ReadError, read_versioned};
use crate::play::{Replay, ReplayError};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Covers the layout and the rules alike: a change to either that alters a game raises it.
const VERSION: u64 = 1;
const LIMIT_MIB: u64 = 16;

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    version: u64,
    replay: Cow<'a, Replay>,
    checksum: String,
}

/// Why a replay could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReplayFileError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("it was edited or damaged: its checksum does not match")]
    Checksum,
    #[error(transparent)]
    Untrue(#[from] ReplayError),
}

/// Over the content and not the bytes, so that re-indenting or re-encoding a file does no harm.
fn checksum(replay: &Replay) -> serde_json::Result<String> {
    Ok(format!("{:08x}", crc32fast::hash(&serde_json::to_vec(replay)?)))
}

/// Reads a replay and plays it through, so what it returns is known to be true.
pub fn read(path: &Path) -> Result<Arc<Replay>, ReplayFileError> {
    let envelope: Envelope = read_versioned(path, LIMIT_MIB, VERSION)?;
    if checksum(&envelope.replay).map_err(ReadError::from)? != envelope.checksum {
        return Err(ReplayFileError::Checksum);
    }
    let replay = Arc::new(envelope.replay.into_owned());
    replay.verify()?;
    Ok(replay)
}

pub(super) fn encode(replay: &Replay) -> io::Result<Vec<u8>> {
    let envelope =
        Envelope { version: VERSION, replay: Cow::Borrowed(replay), checksum: checksum(replay)? };
    let mut bytes = serde_json::to_vec(&envelope)?;
    bytes.push(b'\n');
    if bytes.len() as u64 > LIMIT_MIB << 20 {
        return Err(io::Error::other(format!("the replay would be over {LIMIT_MIB} MiB")));
    }
    Ok(bytes)
}

/// Writes a new file in `folder`, named for the mode and seed. It never replaces another.
pub fn write_new(folder: &Path, replay: &Replay) -> io::Result<PathBuf> {
    let stem = format!("{}-{}", replay.setup.mode(), replay.seed);
    file::write_new(folder, &stem, &mut encode(replay)?.as_slice())
}
