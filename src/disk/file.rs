//! Reading and writing whole files.

use crate::store::{Notice, ReadError, parse_versioned};
use atomic_write_file::AtomicWriteFile;
use serde::{Serialize, de::DeserializeOwned};
use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

/// A text file, however a Windows editor encoded it.
pub fn read_text(path: &Path, limit_mib: u64) -> Result<String, ReadError> {
    check_links(path)?;
    let mut bytes = Vec::new();
    File::open(path)?.take((limit_mib << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > limit_mib << 20 {
        return Err(ReadError::TooLarge(limit_mib));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A JSON file with a `version`.
pub fn read_versioned<T: DeserializeOwned>(
    path: &Path,
    limit_mib: u64,
    known: u64,
) -> Result<T, ReadError> {
    parse_versioned(&read_text(path, limit_mib)?, known)
}

pub fn cannot_write(headline: &str, folder: &Path, error: &io::Error) -> Notice {
    Notice::new(headline, format!("cannot write in {}: {error}", folder.display()))
}

pub fn make_folder(folder: &Path) -> io::Result<()> {
    check_links(folder)?;
    fs::create_dir_all(folder).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => io::ErrorKind::NotADirectory.into(),
        _ => error,
    })
}

/// Replaces a file, or leaves it as it was: a crash never leaves half of one.
pub fn replace_with(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    check_links(path)?;
    if let Ok(existing) = fs::metadata(path) {
        if !existing.is_file() {
            // A pipe or a device, such as /dev/stdout, is written to and not replaced.
            return write_buffered(File::options().write(true).open(path)?, write);
        }
        if existing.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"));
        }
    }
    // A link stays a link, as when the save lives in a synced folder.
    let mut file = AtomicWriteFile::open(path.canonicalize().as_deref().unwrap_or(path))?;
    write_buffered(&mut file, write)?;
    file.commit()
}

fn write_buffered(
    file: impl Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut out = BufWriter::new(file);
    write(&mut out)?;
    out.flush()
}

/// As `replace_with`, and it makes the folder too.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if let Some(folder) = path.parent() {
        make_folder(folder)?;
    }
    replace_with(path, |out| out.write_all(bytes))
}

/// Indented, and atomically.
pub fn write_json(path: &Path, value: &impl Serialize) -> io::Result<()> {
    write_atomically(path, (serde_json::to_string_pretty(value)? + "\n").as_bytes())
}

/// Writes `stem.json` in `folder`, or else `stem-2.json` and so on. It never replaces another file,
/// and the name appears only once the file is whole.
pub fn write_new(folder: &Path, stem: &str, contents: &mut dyn Read) -> io::Result<PathBuf> {
    write_new_with(folder, stem, "json", |out| io::copy(contents, out).map(drop))
}

/// As [`write_new`], for a file of any kind.
pub fn write_new_with(
    folder: &Path,
    stem: &str,
    extension: &str,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<PathBuf> {
    make_folder(folder)?;
    // Made by `create_new`, it has the usual permissions and not those of a temporary file.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    let mut out = io::BufWriter::new(&mut draft);
    write(&mut out)?;
    out.into_inner()?;
    for number in 1.. {
        let suffix = if number == 1 { String::new() } else { format!("-{number}") };
        let path = folder.join(format!("{stem}{suffix}.{extension}"));
        match draft.persist_noclobber(&path) {
            Ok(_) => return Ok(path),
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => draft = taken.file,
            Err(failed) => return Err(failed.error),
        }
    }
    unreachable!("a folder cannot hold every name")
}

/// A link that leads nowhere, as to a drive that is unplugged, is not the same as no file.
fn check_links(path: &Path) -> io::Result<()> {
    for part in path.ancestors().take_while(|part| !part.exists()) {
        if let Ok(target) = fs::read_link(part) {
            let part = part.display();
            let target = target.display();
            return Err(io::Error::other(format!("{part} links to {target}, which is not there")));
        }
    }
    Ok(())
}
