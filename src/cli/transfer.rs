//! `export` and `import`.

use super::{Shared, print};
use crate::disk::{OutputKind, transfer_file};
use crate::os::terminal::{complain, printable};
use anyhow::{Context, Result};
use std::io::Write;
use std::path::Path;

pub fn export(path: &Path, shared: &Shared) -> Result<()> {
    let output = shared.output(path, OutputKind::Export)?;
    let text = transfer_file::export(&shared.save_file()?).context("cannot export")?;
    output
        .write(|out| out.write_all(text.as_bytes()))
        .with_context(|| format!("cannot write {}", path.display()))
}

pub fn import(path: &Path, shared: &Shared) -> Result<()> {
    let save_file = shared.save_file()?;
    let import =
        transfer_file::read(path).with_context(|| format!("cannot import {}", path.display()))?;
    if let Some(edit) = import.edit() {
        save_file.update(&[edit], &mut |notice| complain(&notice.to_string()))?;
    }
    let summary = transfer_file::add_files(&import, &save_file)
        .with_context(|| format!("cannot write in {}", save_file.folder().display()))?;
    print(|out| Ok(writeln!(out, "{}", printable(&summary.detail))?))
}
