//! Saving a GIF, a picture or a replay to pass on, while the game goes on.

use crate::app::{Input, ShareJob};
use crate::disk::{SaveFile, cannot_write, write_new_with};
use crate::store::Notice;
use std::io;
use std::path::PathBuf;
use std::thread::JoinHandle;
use winit::event_loop::EventLoopProxy;

pub struct Sharing {
    save_file: SaveFile,
    proxy: EventLoopProxy<Input>,
    jobs: Vec<JoinHandle<()>>,
}

impl Sharing {
    pub fn new(save_file: SaveFile, proxy: EventLoopProxy<Input>) -> Self {
        Self { save_file, proxy, jobs: Vec::new() }
    }

    fn folder(&self) -> PathBuf {
        self.save_file.folder().join("shared")
    }

    pub fn start(&mut self, job: ShareJob) {
        let save_file = self.save_file.clone();
        let folder = self.folder();
        let proxy = self.proxy.clone();
        self.jobs.retain(|job| !job.is_finished());
        self.jobs.push(std::thread::spawn(move || {
            let report = |percent| drop(proxy.send_event(Input::Sharing(job.kind, percent)));
            let written = save_file.make_folder().and_then(|()| {
                write_new_with(&folder, &job.replay.file_stem(), job.kind.extension(), |out| {
                    job.write(out, |it| report(Some(it)))
                })
            });
            report(None);
            let _ = proxy.send_event(Input::Notice(match written {
                Ok(path) => Notice::new("Saved", path.display()),
                Err(error) => cannot_write("It was not saved", &folder, &error),
            }));
        }));
    }

    /// In the desktop's own file manager.
    pub fn open_folder(&self) {
        let save_file = self.save_file.clone();
        let folder = self.folder();
        let proxy = self.proxy.clone();
        std::thread::spawn(move || {
            let made = save_file.make_folder().and_then(|()| std::fs::create_dir_all(&folder));
            let opened = made.and_then(|()| opener::open(&folder).map_err(io::Error::other));
            // A desktop with no file manager does not always say so.
            let notice = match opened {
                Ok(()) => Notice::new("The folder", folder.display()),
                Err(error) => {
                    Notice::new("The folder did not open", format!("{}: {error}", folder.display()))
                }
            };
            let _ = proxy.send_event(Input::Notice(notice));
        });
    }

    /// Waits for what the player has asked for.
    pub fn finish(&mut self) {
        for job in self.jobs.drain(..) {
            let _ = job.join();
        }
    }
}
