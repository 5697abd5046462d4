//! Reading and writing whole files.

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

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

/// A text file, however a Windows editor encoded it.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, ReadError> {
    let mut bytes = Vec::new();
    File::open(path)?.take((limit_mib << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit_mib << 20 {
        return Err(ReadError::TooLarge(limit_mib));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A JSON file with a `version`, which is checked first: a newer format may have any shape.
pub fn read_versioned<T: DeserializeOwned>(
    path: &Path,
    limit_mib: u64,
    known: u64,
) -> Result<T, ReadError> {
    #[derive(Deserialize)]
    #[serde(expecting = "a JSON object with a version")]
    struct Header {
        version: u64,
    }
    let text = read_text(path, limit_mib)?;
    match serde_json::from_str::<Header>(&text)?.version {
        found if found > known => Err(ReadError::Newer { found, known }),
        _ => Ok(serde_json::from_str(&text)?),
    }
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

/// Replaces a file, or leaves it as it was: a crash never leaves half of one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        make_folder(folder)?;
    }
    // A link stays a link, as when the save lives in a synced folder.
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Indented, and atomically.
pub fn write_json(path: &Path, value: &impl Serialize) -> io::Result<()> {
    write_atomically(path, (serde_json::to_string_pretty(value)? + "\n").as_bytes())
}

/// Writes `bytes` under the first free name. It never replaces another file.
pub fn write_new(folder: &Path, stem: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    let (path, mut file) = claim_name(folder, stem)?;
    file.write_all(bytes).inspect_err(|_| drop(fs::remove_file(&path)))?;
    Ok(path)
}

/// `stem.json` in `folder`, or else `stem-2.json` and so on: the first name that is free.
/// It is created empty, so that nobody else can take it.
pub fn claim_name(folder: &Path, stem: &str) -> io::Result<(PathBuf, File)> {
    make_folder(folder)?;
    for number in 1.. {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        let path = folder.join(format!("{stem}{suffix}.json"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return Ok((path, created?)),
        }
    }
    unreachable!("a folder cannot hold every name")
}
