//! The app's requests that need the disk.

use crate::app::Input;
use crate::play::Replay;
use crate::store::{Edit, Notice, SaveFile, SaveWriter, Shelf, maze_file, replay_file, write_new};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use winit::event_loop::EventLoopProxy;

pub struct Chores {
    pub writer: SaveWriter,
    pub proxy: EventLoopProxy<Input>,
    pub shelf_failed: Arc<AtomicBool>,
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
            Some(cannot_write("The replay was not saved", &folder, &error))
        });
    }

    pub fn shelve(&self, replay: Replay, best: Option<(String, u32)>) {
        let (folder, complained) = (self.data_folder.clone(), self.shelf_failed.clone());
        self.writer.run(move || {
            // A save that cannot be read has had its notice, and a newer game's folder is not ours.
            let save = SaveFile::new(&folder).read().ok()?;
            // Another copy may have beaten the record meanwhile.
            let record = best
                .filter(|(record, score)| *score >= save.best(record))
                .map(|(record, _)| record);
            let error = Shelf::new(&folder).keep(&replay, record.as_deref()).err()?;
            // Once is enough: a read-only disk would otherwise interrupt every game.
            (!complained.swap(true, Ordering::Relaxed)).then_some(())?;
            Some(cannot_write("The replay was not saved", &folder, &error))
        });
    }

    pub fn list_replays(&self) {
        let (shelf, proxy) = (Shelf::new(&self.data_folder), self.proxy.clone());
        self.writer.run(move || proxy.send_event(Input::Shelf(shelf.list())).ok().and(None));
    }

    /// It makes the folder, so that players can find where their mazes go.
    pub fn list_mazes(&self) {
        let (folder, proxy) = (self.data_folder.clone(), self.proxy.clone());
        self.writer.run(move || {
            let _ = std::fs::create_dir_all(maze_file::folder(&folder));
            proxy.send_event(Input::Mazes(maze_file::list(&folder))).ok().and(None)
        });
    }

    pub fn export(&self, name: &'static str, json: serde_json::Value) {
        let folder = self.data_folder.clone();
        self.writer.run(move || {
            Some(match write_new(&folder, name, format!("{json:#}\n").as_bytes()) {
                Ok(path) => Notice::new("Exported", path.display()),
                Err(error) => cannot_write("The export failed", &folder, &error),
            })
        });
    }
}

fn cannot_write(headline: &str, folder: &Path, error: &std::io::Error) -> Notice {
    Notice::new(headline, format!("cannot write in {}: {error}", folder.display()))
}
