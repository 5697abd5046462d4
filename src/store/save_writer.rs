//! Disk work on a thread of its own, so that a slow disk never stalls a tick.

use super::{Edit, Notice, SaveFile};
use std::sync::mpsc::{self, Receiver, Sender};

enum Work {
    Edit(Edit),
    Other(Box<dyn FnOnce() -> Option<Notice> + Send>),
}

/// The thread that does it, in the order asked.
pub struct SaveWriter {
    work: Sender<Work>,
}

impl SaveWriter {
    pub fn spawn(file: SaveFile, notify: impl FnMut(Notice) + Send + 'static) -> Self {
        let (work, queue) = mpsc::channel();
        std::thread::spawn(move || serve(&file, &queue, notify));
        Self { work }
    }

    pub fn edit(&self, edit: Edit) {
        let _ = self.work.send(Work::Edit(edit));
    }

    /// Runs other disk work in its turn, and passes on what it has to say.
    pub fn run(&self, job: impl FnOnce() -> Option<Notice> + Send + 'static) {
        let _ = self.work.send(Work::Other(Box::new(job)));
    }

    /// Waits until everything sent so far is written, or has failed.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.run(move || done.send(()).ok().and(None));
        let _ = wait.recv();
    }
}

fn serve(file: &SaveFile, queue: &Receiver<Work>, mut notify: impl FnMut(Notice)) {
    // Edits that failed stay here, and go with the next write: the disk may have room by then.
    let mut unsaved = Vec::new();
    let mut complained = false;
    while let Ok(first) = queue.recv() {
        let mut jobs = Vec::new();
        for work in std::iter::once(first).chain(queue.try_iter()) {
            match work {
                Work::Edit(edit) => unsaved.push(edit),
                Work::Other(job) => jobs.push(job),
            }
        }
        if !unsaved.is_empty() {
            let written = file.update(&unsaved, &mut notify);
            match &written {
                Ok(_) => unsaved.clear(),
                Err(error) if !complained => notify(error.notice()),
                Err(_) => {}
            }
            complained = written.is_err();
        }
        jobs.into_iter().filter_map(|job| job()).for_each(&mut notify);
    }
}
