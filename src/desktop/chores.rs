//! The app's requests that need the disk.

use crate::play::Replay;
use crate::store::{Edit, Notice, SaveWriter, replay_file, write_new};
use std::path::PathBuf;

pub struct Chores {
    pub writer: SaveWriter,
    pub data_folder: PathBuf,
    /// Where `--record` wants each replay.
    pub record_folder: Option<PathBuf>,
}

impl Chores {
    pub fn save(&self, edit: Edit) {
        self.writer.edit(edit);
    }

    pub fn record(&self, replay: Replay) {
        let Some(folder) = self.record_folder.clone() else { return };
        self.writer.run(move || {
            let error = replay_file::write_new(&folder, &replay).err()?;
            Some(Notice::new(
                "The replay was not saved",
                format!("cannot write in {}: {error}", folder.display()),
            ))
        });
    }

    pub fn export(&self, name: &'static str, json: serde_json::Value) {
        let folder = self.data_folder.clone();
        self.writer.run(move || {
            Some(match write_new(&folder, name, format!("{json:#}\n").as_bytes()) {
                Ok(path) => Notice::new("Exported", path.display()),
                Err(error) => Notice::new(
                    "The export failed",
                    format!("cannot write in {}: {error}", folder.display()),
                ),
            })
        });
    }
}
