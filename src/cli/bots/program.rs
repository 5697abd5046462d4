//! `cmd:PROGRAM`: a line of JSON goes in for each tick, and a word comes out.

use super::{MOVE_LIMIT, read_move, time_limit};
use crate::cli::tick_line::{self, TickLine};
use crate::game::{OwnBot, ScenePilot};
use crate::grid::Direction;
use crate::modes::Mode;
use crate::os::child::{Child, Silence};
use crate::play::Ending;
use crate::rules::Seat;
use crate::scene::Scene;
use std::path::Path;
use std::sync::{Arc, Mutex};

const MOST_ANSWER_BYTES: u64 = 1024;

struct Program {
    /// Its name, and then its arguments.
    words: Vec<String>,
    mode: Mode,
    /// Those of its processes that are between games.
    idle: Mutex<Vec<Child>>,
}

pub fn bot(command: &str, mode: Mode) -> Result<OwnBot, String> {
    // On Windows a backslash is part of a path, and escapes nothing.
    let escaped = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
    let words =
        shlex::split(&escaped).ok_or(format!("cmd:{command} has a quote that is not closed"))?;
    if words.is_empty() {
        return Err("cmd: needs a program, as in 'cmd:python3 bot.py'".into());
    }
    let name = name_of(&words);
    let program = Arc::new(Program { words, mode, idle: Mutex::default() });
    Ok(OwnBot::of_scenes(&name, move || ProgramPilot { program: program.clone(), child: None }))
}

/// That of its script, or else its own. A replay may be passed on, so it gets no folder or option.
fn name_of(words: &[String]) -> String {
    let is_script = |word: &&String| !word.starts_with('-') && Path::new(word).is_file();
    let file = words[1..].iter().find(is_script).unwrap_or(&words[0]);
    Path::new(file).file_name().unwrap_or_default().to_string_lossy().into()
}

struct ProgramPilot {
    program: Arc<Program>,
    /// From its first move on.
    child: Option<Child>,
}

fn bytes_of(line: &TickLine) -> Vec<u8> {
    let mut bytes = serde_json::to_vec(line).expect("a line has only text for keys");
    bytes.push(b'\n');
    bytes
}

impl ScenePilot for ProgramPilot {
    fn steer(&mut self, scene: &Scene, seat: Seat) -> Result<Direction, String> {
        let Program { words, mode, idle } = &*self.program;
        let child = match self.child.take().or_else(|| idle.lock().ok()?.pop()) {
            Some(child) => child,
            None => Child::start(&words[0], &words[1..])
                .map_err(|error| format!("it could not be started: {error}"))?,
        };
        let line = bytes_of(&tick_line::line(scene, *mode, None, Some(seat)));
        let limit = time_limit(scene.tick);
        match self.child.insert(child).ask(&line, MOST_ANSWER_BYTES, limit) {
            Ok(answer) if answer.len() as u64 == MOST_ANSWER_BYTES => {
                Err(format!("its answer reached the limit of {MOST_ANSWER_BYTES} bytes"))
            }
            Ok(answer) => read_move(&String::from_utf8_lossy(&answer)),
            Err(Silence::TimedOut) => Err(format!(
                "it gave no answer in {} s (each line must be flushed)",
                limit.as_secs()
            )),
            Err(Silence::Ended(Some(status))) => Err(format!("it ended with no answer ({status})")),
            Err(Silence::Ended(None)) => Err("it closed its input or its output".into()),
        }
    }

    fn finish(&mut self, scene: &Scene, seat: Seat, is_at_limit: bool) {
        let Some(mut child) = self.child.take() else { return };
        let end = Ending::of(scene.outcome, if is_at_limit { Ending::Limit } else { Ending::Quit });
        let line = bytes_of(&tick_line::line(scene, self.program.mode, Some(end), Some(seat)));
        if child.ask(&line, 0, MOVE_LIMIT).is_ok()
            && let Ok(mut idle) = self.program.idle.lock()
        {
            idle.push(child);
        }
    }
}
