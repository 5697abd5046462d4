use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::io;

/// Why a file could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ReadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is over the limit of {0} MiB")]
    TooLarge(u64),
    #[error("it is cut short, at line {}", .0.line())]
    Truncated(serde_json::Error),
    #[error("it is not valid: {0}")]
    Invalid(serde_json::Error),
    #[error("it is from a newer Pixel Snake (format {found}; this one reads up to {known})")]
    Newer { found: u64, known: u64 },
}

impl From<serde_json::Error> for ReadError {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() { Self::Truncated(error) } else { Self::Invalid(error) }
    }
}

/// JSON with a `version`, which is checked first: a newer format may have any shape.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, known: u64) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object with a version")]
    struct Header {
        version: u64,
    }
    match serde_json::from_str::<Header>(text)?.version {
        found if found > known => Err(ReadError::Newer { found, known }),
        _ => Ok(serde_json::from_str(text)?),
    }
}
