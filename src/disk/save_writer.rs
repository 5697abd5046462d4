//! Disk work on a thread of its own, so that a slow disk never stalls a tick.

use super::replay_file::{self, JsonFolder};
use super::{SaveError, SaveFile, cannot_write};
use crate::store::{Edit, Notice, PlayedGame, RECENT_GAMES, ReplayLibrary};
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
        let backlog = Backlog {
            library: replay_file::library(file.folder()),
            file,
            edits: Vec::new(),
            games: Vec::new(),
            is_failing: false,
        };
        std::thread::spawn(move || serve(backlog, &queue, notify));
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

fn serve(mut backlog: Backlog, queue: &Receiver<Work>, mut notify: impl FnMut(Notice)) {
    loop {
        let first = match queue.recv_timeout(if backlog.is_failing { RETRY } else { Duration::MAX })
        {
            Ok(work) => Some(work),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let mut jobs = Vec::new();
        for work in first.into_iter().chain(queue.try_iter()) {
            match work {
                Work::Edit(edit) => backlog.edits.push(edit),
                Work::Keep(game) => backlog.add_game(*game),
                Work::Other(job) => jobs.push(job),
            }
        }
        backlog.write(&mut notify);
        for notice in jobs.into_iter().filter_map(|job| job()) {
            notify(notice);
        }
    }
}

/// What is not yet on disk. It stays here until it is: the disk may have room later, or come back.
struct Backlog {
    file: SaveFile,
    library: ReplayLibrary<JsonFolder>,
    edits: Vec<Edit>,
    games: Vec<PlayedGame>,
    /// One notice is enough: a read-only disk would otherwise interrupt every game.
    is_failing: bool,
}

impl Backlog {
    fn add_game(&mut self, game: PlayedGame) {
        self.games.retain(|waiting| waiting.number != game.number);
        self.games.push(game);
        // Older games than these would be removed as soon as they were written.
        let mut old = 0..self.games.len().saturating_sub(RECENT_GAMES);
        self.games.retain(|waiting| old.next().is_none() || waiting.set_a_record);
    }

    fn write(&mut self, notify: &mut impl FnMut(Notice)) {
        if self.edits.is_empty() && self.games.is_empty() {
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
        if !self.edits.is_empty() {
            self.file.update(&self.edits, notify)?;
            self.edits.clear();
        }
        Ok(())
    }

    fn write_games(&mut self) -> Result<(), Notice> {
        if !self.games.is_empty() && self.file.read().is_err_and(|error| error.is_newer_save()) {
            // The folder is a newer game's, and there has been a notice that nothing is saved.
            self.games.clear();
        }
        let mut failure = None;
        self.games.retain(|game| match self.library.keep(game) {
            Ok(()) => false,
            Err(error) => {
                failure = Some(error);
                true
            }
        });
        match failure {
            None => Ok(()),
            Some(error) => Err(cannot_write(
                "The replay is not saved",
                &replay_file::folder(self.file.folder()),
                &error,
            )),
        }
    }
}
