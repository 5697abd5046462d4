//! A replay as JSON, with its version and checksum.

use super::{ReadError, parse_versioned};
use crate::play::{Replay, ReplayError};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use std::io;
use std::sync::Arc;

/// Covers the layout and the rules alike: a change to either that alters a game raises it.
///
/// Version 2 only adds to version 1: twists, goals, Rush, and the edition of the rules.
const VERSION: u64 = 2;
pub const LIMIT_MIB: u64 = 16;

/// The order of the keys of any object, for the checksum. Others follow these, alphabetically.
/// Stored replays depend on it, so it can never change.
const KEY_ORDER: &str = "setup seed players moves result mode options size snakes speed wrap foods \
    bonus peaceful round rounds difficulty maze goal day ticks outcome scores winner";

#[derive(Serialize, Deserialize)]
struct Envelope<R> {
    version: u64,
    replay: R,
    checksum: String,
}

/// Why a replay could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReplayReadError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("it was edited or damaged: its checksum does not match")]
    Checksum,
    #[error(transparent)]
    Untrue(#[from] ReplayError),
}

/// Reads a replay and plays it through, so what it returns is known to be true.
pub fn decode(text: &str) -> Result<Arc<Replay>, ReplayReadError> {
    let replay = Arc::new(decode_unverified(text)?);
    replay.verify()?;
    Ok(replay)
}

pub(super) fn decode_unverified(text: &str) -> Result<Replay, ReplayReadError> {
    let Envelope::<Replay> { replay, .. } = parse_versioned(text, VERSION)?;
    // The checksum is of what the file holds, whatever fields a replay has gained since.
    let stored: Envelope<Value> = serde_json::from_str(text).map_err(ReadError::from)?;
    if checksum(&stored.replay) != stored.checksum {
        return Err(ReplayReadError::Checksum);
    }
    Ok(replay)
}

pub fn encode(replay: &Replay) -> io::Result<Vec<u8>> {
    let checksum = checksum(&serde_json::to_value(replay)?);
    let mut bytes = serde_json::to_vec(&Envelope { version: VERSION, replay, checksum })?;
    bytes.push(b'\n');
    if bytes.len() as u64 > LIMIT_MIB << 20 {
        return Err(io::Error::other(format!("the replay would be over {LIMIT_MIB} MiB")));
    }
    Ok(bytes)
}

/// Over the content and not the bytes, so that re-indenting a file or sorting its keys does no harm.
fn checksum(replay: &Value) -> String {
    format!("{:08x}", crc32fast::hash(compact(replay).as_bytes()))
}

/// No list in a replay holds an object, so only objects need their own treatment.
fn compact(value: &Value) -> String {
    let Value::Object(fields) = value else { return value.to_string() };
    let place = |key: &str| KEY_ORDER.split(' ').position(|known| known == key);
    let mut fields: Vec<(&String, &Value)> = fields.iter().collect();
    fields.sort_by_key(|(key, _)| (place(key).unwrap_or(usize::MAX), *key));
    let member =
        |(key, field): (&String, &Value)| format!("{}:{}", Value::from(&**key), compact(field));
    format!("{{{}}}", fields.into_iter().map(member).collect::<Vec<_>>().join(","))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As a file from before `rounds` existed would be, now that the struct has that field.
    #[test]
    fn a_replay_that_lacks_a_newer_field_is_not_taken_for_damaged() {
        let replay = r#"{"setup":{"mode":"duel","speed":"fast"},"seed":1,"players":["a","b"],"moves":["",""],"result":{"ticks":0,"outcome":"quit","scores":[9,9],"winner":null}}"#;
        let checksum = crc32fast::hash(replay.as_bytes());
        let file = format!(r#"{{"version": 1, "replay": {replay}, "checksum": "{checksum:08x}"}}"#);
        assert_eq!(decode(&file).unwrap().seed, 1);
        assert!(matches!(decode(&file.replace("fast", "slow")), Err(ReplayReadError::Checksum)));
    }
}
