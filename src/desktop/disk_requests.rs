//! The app's requests that need the disk.

use crate::app::{Input, MazeTarget, Request};
use crate::disk::{
    SaveFile, SaveWriter, cannot_write, maze_file, replay_file, transfer_file, write_new,
};
use crate::store::{Notice, transfer};
use std::path::PathBuf;
use winit::event_loop::EventLoopProxy;

#[derive(Clone)]
pub struct DiskRequests {
    pub writer: SaveWriter,
    pub proxy: EventLoopProxy<Input>,
    pub save_file: SaveFile,
    /// Where `--record` wants each replay.
    pub record_folder: Option<PathBuf>,
}

impl DiskRequests {
    /// Passes it to the disk's thread. A request for anything but the disk is ignored.
    pub fn carry_out(&self, request: Request) {
        let save_file = self.save_file.clone();
        let folder = save_file.folder().to_owned();
        let proxy = self.proxy.clone();
        match request {
            Request::Save(edit) => self.writer.edit(edit),
            Request::Keep(game) => self.writer.keep(game),
            Request::Record(replay) => {
                let Some(folder) = self.record_folder.clone() else { return };
                self.writer.run(move || {
                    let error = replay_file::write_new(&folder, &replay).err()?;
                    Some(cannot_write("The replay was not saved", &folder, &error))
                });
            }
            Request::ListReplays => self.writer.run(move || {
                let mut faults = Vec::new();
                let note = |name: &str, error| faults.push((name.into(), format!("{error}")));
                let _ = proxy.send_event(Input::Replays(replay_file::library(&folder).list(note)));
                let _ = proxy.send_event(Input::FaultyReplays(faults));
                None
            }),
            Request::ListMazes => self.writer.run(move || {
                // So that players can find where their mazes go.
                let _ = save_file
                    .make_folder()
                    .and_then(|()| std::fs::create_dir(maze_file::folder(&folder)));
                let _ = proxy.send_event(Input::Mazes(maze_file::list(&folder)));
                None
            }),
            Request::SaveMaze { target, text } => self.writer.run(move || {
                let written = save_file.make_folder().and_then(|()| match &target {
                    MazeTarget::New(name) => maze_file::write_new(&folder, name, &text),
                    MazeTarget::Replace(file_name) => maze_file::replace(&folder, file_name, &text),
                });
                let _ = proxy.send_event(Input::Mazes(maze_file::list(&folder)));
                Some(match written {
                    Ok(path) => Notice::new("Saved", path.display()),
                    Err(error) => {
                        cannot_write("The maze was not saved", &maze_file::folder(&folder), &error)
                    }
                })
            }),
            Request::Export(name, json) => self.writer.run(move || {
                let text = format!("{json:#}\n");
                Some(
                    match save_file
                        .make_folder()
                        .and_then(|()| write_new(&folder, name, &mut text.as_bytes()))
                    {
                        Ok(path) => Notice::new("Exported", path.display()),
                        Err(error) => cannot_write("The export failed", &folder, &error),
                    },
                )
            }),
            Request::ExportAll => self.writer.run(move || {
                let shared = folder.join("shared");
                let written = save_file.make_folder().and_then(|()| {
                    let text = transfer_file::export(&save_file)?;
                    write_new(&shared, transfer::FILE_NAME, &mut text.as_bytes())
                });
                Some(match written {
                    Ok(path) => Notice::new("Exported", path.display()),
                    Err(error) => Notice::new("The export failed", error),
                })
            }),
            _ => {}
        }
    }

    /// Opens a replay that was dropped on the window, and imports any other file. It may be slow to
    /// read, so it holds up no save.
    pub fn take_dropped_file(&self, path: PathBuf) {
        let Self { proxy, save_file, .. } = self.clone();
        std::thread::spawn(move || {
            let send = |input| drop(proxy.send_event(input));
            let import = match transfer_file::read(&path) {
                Ok(import) => import,
                Err(error) => {
                    let detail = format!("{}: {error}", path.display());
                    return send(Input::Notice(Notice::new("That file cannot be opened", detail)));
                }
            };
            if let Some(replay) = import.lone_replay() {
                return send(Input::OpenReplay(replay));
            }
            if let Some(edit) = import.edit() {
                send(Input::Edit(edit));
            }
            let failure = |error| cannot_write("The import failed", save_file.folder(), &error);
            send(Input::Notice(
                transfer_file::add_files(&import, &save_file).unwrap_or_else(failure),
            ));
            send(Input::Mazes(maze_file::list(save_file.folder())));
        });
    }

    /// Waits until all that was asked for is written, or has failed.
    pub fn flush(&self) {
        self.writer.flush();
    }
}
