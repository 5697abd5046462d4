//! Disk work on a thread of its own, so that a slow disk never stalls a tick.

use super::replay_file::{self, JsonFolder};
use super::{SaveError, SaveFile, cannot_write};
use crate::store::{Backlog, Edit, Notice, PlayedGame, ReplayLibrary};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

/// How long a write that failed waits to be tried again, if no other comes first.
const RETRY: Duration = Duration::from_secs(5);

enum Work {
    Edit(Edit),
    Keep(Box<PlayedGame>),
    Other(Box<dyn FnOnce() -> Option<Notice> + Send>),
}

/// The thread that does it, in the order asked.
#[derive(Clone)]
pub struct SaveWriter {
    work: Sender<Work>,
}

impl SaveWriter {
    pub fn spawn(file: SaveFile, notify: impl FnMut(Notice) + Send + 'static) -> Self {
        let (work, queue) = mpsc::channel();
        let writer = Writer {
            library: replay_file::library(file.folder()),
            file,
            backlog: Backlog::default(),
            is_failing: false,
        };
        std::thread::spawn(move || serve(writer, &queue, notify));
        Self { work }
    }

    pub fn edit(&self, edit: Edit) {
        let _ = self.work.send(Work::Edit(edit));
    }

    /// Adds a game to the replay library.
    pub fn keep(&self, game: PlayedGame) {
        let _ = self.work.send(Work::Keep(game.into()));
    }

    /// Runs other disk work in its turn, and passes on what it has to say.
    pub fn run(&self, job: impl FnOnce() -> Option<Notice> + Send + 'static) {
        let _ = self.work.send(Work::Other(Box::new(job)));
    }

    /// Waits until everything sent so far is written, or has failed.
    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.run(move || {
            let _ = done.send(());
            None
        });
        let _ = wait.recv();
    }
}

fn serve(mut writer: Writer, queue: &Receiver<Work>, mut notify: impl FnMut(Notice)) {
    loop {
        let first = match queue.recv_timeout(if writer.is_failing { RETRY } else { Duration::MAX })
        {
            Ok(work) => Some(work),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let mut jobs = Vec::new();
        for work in first.into_iter().chain(queue.try_iter()) {
            match work {
                Work::Edit(edit) => writer.backlog.edits.push(edit),
                Work::Keep(game) => writer.backlog.add_game(*game),
                Work::Other(job) => jobs.push(job),
            }
        }
        writer.write(&mut notify);
        for notice in jobs.into_iter().filter_map(|job| job()) {
            notify(notice);
        }
    }
}

struct Writer {
    file: SaveFile,
    library: ReplayLibrary<JsonFolder>,
    backlog: Backlog,
    /// One notice is enough: a read-only disk would otherwise interrupt every game.
    is_failing: bool,
}

impl Writer {
    fn write(&mut self, notify: &mut impl FnMut(Notice)) {
        if self.backlog.is_empty() {
            return;
        }
        let failure = if let Err(error) = self.file.make_folder() {
            Some(self.file.write_error(error).notice())
        } else {
            let of_games = self.write_games().err();
            self.write_edits(notify).err().map(|error| error.notice()).or(of_games)
        };
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        if let Some(notice) = failure
            && !was_failing
        {
            notify(notice);
        }
    }

    fn write_edits(&mut self, notify: &mut impl FnMut(Notice)) -> Result<(), SaveError> {
        if !self.backlog.edits.is_empty() {
            self.file.update(&self.backlog.edits, notify)?;
            self.backlog.edits.clear();
        }
        Ok(())
    }

    fn write_games(&mut self) -> Result<(), Notice> {
        if !self.backlog.games.is_empty()
            && self.file.read().is_err_and(|error| error.is_newer_save())
        {
            // The folder is a newer game's, and there has been a notice that nothing is saved.
            self.backlog.games.clear();
        }
        self.backlog.write_games(&mut self.library).map_err(|error| {
            let folder = replay_file::folder(self.file.folder());
            cannot_write("The replay is not saved", &folder, &error)
        })
    }
}
