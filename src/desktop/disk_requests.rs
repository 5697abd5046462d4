//! The app's requests that need the disk.

use crate::app::{Input, Request};
use crate::store::{Notice, ReplayLibrary, SaveWriter, maze_file, replay_file, write_new};
use std::path::PathBuf;
use winit::event_loop::EventLoopProxy;

#[derive(Clone)]
pub struct DiskRequests {
    pub writer: SaveWriter,
    pub proxy: EventLoopProxy<Input>,
    pub data_folder: PathBuf,
    /// Where `--record` wants each replay.
    pub record_folder: Option<PathBuf>,
}

impl DiskRequests {
    /// Passes it to the disk's thread. A request for anything but the disk is ignored.
    pub fn carry_out(&self, request: Request) {
        let folder = self.data_folder.clone();
        let proxy = self.proxy.clone();
        match request {
            Request::Save(edit) => self.writer.edit(edit),
            Request::Keep(game) => self.writer.keep(game),
            Request::Record(replay) => {
                let Some(folder) = self.record_folder.clone() else { return };
                self.writer.run(move || {
                    let error = replay_file::write_new(&folder, &replay).err()?;
                    Some(Notice::cannot_write("The replay was not saved", &folder, &error))
                });
            }
            Request::ListReplays => self.writer.run(move || {
                let _ = proxy.send_event(Input::Replays(ReplayLibrary::new(&folder).list()));
                None
            }),
            Request::ListMazes => self.writer.run(move || {
                // So that players can find where their mazes go.
                let _ = std::fs::create_dir_all(maze_file::folder(&folder));
                let _ = proxy.send_event(Input::Mazes(maze_file::list(&folder)));
                None
            }),
            Request::Export(name, json) => self.writer.run(move || {
                Some(match write_new(&folder, name, &mut format!("{json:#}\n").as_bytes()) {
                    Ok(path) => Notice::new("Exported", path.display()),
                    Err(error) => Notice::cannot_write("The export failed", &folder, &error),
                })
            }),
            _ => {}
        }
    }

    /// Waits until all that was asked for is written, or has failed.
    pub fn flush(&self) {
        self.writer.flush();
    }
}
