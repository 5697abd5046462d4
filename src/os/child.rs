//! Another program that is talked to through pipes, and that does not outlive this one.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{self, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How often a deadline is looked at.
const WATCH: Duration = Duration::from_millis(100);
/// How long it has to end by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(1);

/// Why it gave no answer.
#[derive(Debug)]
pub enum Silence {
    TimedOut,
    /// With its status, unless it only closed a pipe.
    Ended(Option<ExitStatus>),
}

struct Watched {
    process: process::Child,
    deadline: Option<Instant>,
    has_timed_out: bool,
}

impl Watched {
    fn kill(&mut self) {
        #[cfg(unix)]
        super::process_groups::kill(self.process.id());
        let _ = self.process.kill();
    }
}

/// Its pipes are used on the caller's thread, which is quickest. Another thread kills it if it is
/// late, and that ends the caller's wait.
pub struct Child {
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    watched: Arc<Mutex<Watched>>,
}

fn lock(watched: &Mutex<Watched>) -> MutexGuard<'_, Watched> {
    watched.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Child {
    /// With no shell. Its stderr is this program's.
    pub fn start(program: &str, args: &[String]) -> io::Result<Self> {
        let mut command = Command::new(program);
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[cfg(unix)]
        let mut process = super::process_groups::spawn(&mut command)?;
        #[cfg(not(unix))]
        let mut process = command.spawn()?;
        let input = process.stdin.take();
        let output = BufReader::new(process.stdout.take().expect("it is piped"));
        let watched =
            Arc::new(Mutex::new(Watched { process, deadline: None, has_timed_out: false }));
        let weak = Arc::downgrade(&watched);
        thread::spawn(move || {
            while let Some(watched) = weak.upgrade() {
                let mut watched = lock(&watched);
                if watched.deadline.take_if(|deadline| *deadline < Instant::now()).is_some() {
                    watched.has_timed_out = true;
                    watched.kill();
                }
                drop(watched);
                thread::sleep(WATCH);
            }
        });
        Ok(Self { input, output, watched })
    }

    /// Writes `line`, and reads a line of up to `most_bytes`. With 0, it waits for none.
    pub fn ask(
        &mut self,
        line: &[u8],
        most_bytes: u64,
        limit: Duration,
    ) -> Result<Vec<u8>, Silence> {
        lock(&self.watched).deadline = Some(Instant::now() + limit);
        let mut answer = Vec::new();
        let written = self.input.as_mut().map_or(Ok(()), |input| input.write_all(line));
        #[cfg(unix)]
        if most_bytes > 0 && self.output.buffer().is_empty() {
            await_quick_answer(self.output.get_ref());
        }
        let read = written
            .and_then(|()| self.output.by_ref().take(most_bytes).read_until(b'\n', &mut answer));
        let mut watched = lock(&self.watched);
        watched.deadline = None;
        if watched.has_timed_out {
            return Err(Silence::TimedOut);
        }
        drop(watched);
        match read {
            Ok(count) if count > 0 || most_bytes == 0 => Ok(answer),
            _ => Err(Silence::Ended(self.wait_for_end())),
        }
    }

    fn wait_for_end(&mut self) -> Option<ExitStatus> {
        self.input = None;
        let until = Instant::now() + GRACE;
        loop {
            let status = lock(&self.watched).process.try_wait().ok().flatten();
            if status.is_some() || Instant::now() > until {
                return status;
            }
            thread::sleep(Duration::from_millis(2));
        }
    }
}

/// Being woken takes longer than a quick program takes to answer, so this stays awake for a moment.
#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library cannot look at a pipe without waiting")]
fn await_quick_answer(output: &ChildStdout) {
    let fd = std::os::fd::AsRawFd::as_raw_fd(output);
    let until = Instant::now() + Duration::from_micros(100);
    // SAFETY: it is given one `pollfd`, and told that there is one.
    while unsafe { libc::poll(&mut libc::pollfd { fd, events: libc::POLLIN, revents: 0 }, 1, 0) }
        == 0
        && Instant::now() < until
    {
        thread::yield_now();
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        self.wait_for_end();
        let mut watched = lock(&self.watched);
        watched.kill();
        let _ = watched.process.wait();
    }
}
