//! Carrying a player's save, replays and mazes to another machine, in one file.

use super::maze_list::Listing;
use super::replay_json::{self, ReplayReadError};
use super::{
    Edit, Folder, Notice, ReadError, ReplayLibrary, Save, SaveJson, file_stem, parse_versioned,
};
use crate::modes::MazeFile;
use crate::play::Replay;
use crate::rules::snake::MazeError;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

const VERSION: u64 = 1;
pub const LIMIT_MIB: u64 = 64;
/// Of each kind. Ten years of daily games leave fewer replays.
const MOST_FILES: usize = 5000;
/// With no extension.
pub const FILE_NAME: &str = "pixel-snake-export";

/// Each file is there as its own text, under its own name, so each keeps its own version.
#[derive(Default, Serialize, Deserialize)]
struct Bundle {
    version: u64,
    save: Option<String>,
    replays: BTreeMap<String, String>,
    mazes: BTreeMap<String, String>,
}

/// The text of the file.
pub fn export(
    save: &Save,
    library: &ReplayLibrary<impl Folder>,
    mazes: &Listing,
) -> io::Result<String> {
    let save =
        SaveJson::of(&Save { settings: save.settings.for_another_machine(), ..save.clone() });
    let readable = mazes
        .files
        .iter()
        .filter_map(|(name, maze)| Some((name.clone(), maze.as_ref().ok()?.text())));
    let bundle = Bundle {
        version: VERSION,
        save: Some(save.to_string()),
        replays: library.texts().collect(),
        mazes: readable.collect(),
    };
    let text = format!("{:#}\n", json!(bundle));
    if text.len() as u64 > LIMIT_MIB << 20 {
        return Err(io::Error::other(format!("it would be over {LIMIT_MIB} MiB")));
    }
    Ok(text)
}

/// Why nothing could be taken from a file.
#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Replay(#[from] ReplayReadError),
    #[error("it is not JSON, and as a maze it has a fault: {0}")]
    Maze(#[from] MazeError),
    #[error("it is not an export, a save, a replay or a maze")]
    Unknown,
    #[error("it holds over {MOST_FILES} replays or mazes")]
    TooMany,
}

/// What an export, a save, a replay or a maze brings.
#[derive(Default)]
pub struct Import {
    save: Option<Save>,
    /// Each with the name that it had in a library, and its text.
    replays: Vec<(String, Arc<Replay>, String)>,
    mazes: Vec<(String, MazeFile, String)>,
    /// The parts that could not be read, each with the cause.
    passed_over: Vec<String>,
}

impl Import {
    pub fn read(file_name: &str, text: &str) -> Result<Self, ImportError> {
        let mut import = Self::default();
        if !text.trim_start().starts_with('{') {
            import.mazes.push((file_name.into(), text.parse()?, text.into()));
            return Ok(import);
        }
        let fields: Map<String, Value> = serde_json::from_str(text).map_err(ReadError::from)?;
        if fields.contains_key("replay") {
            // With no name, a friend's `best-classic.json` is not taken for the player's own best.
            import.replays.push((String::new(), replay_json::decode(text)?, text.into()));
        } else if fields.contains_key("replays") {
            import.take_bundle(parse_versioned(text, VERSION)?)?;
        } else if fields.contains_key("best") || fields.contains_key("settings") {
            import.take_save(text)?;
        } else {
            return Err(ImportError::Unknown);
        }
        Ok(import)
    }

    fn take_save(&mut self, text: &str) -> Result<(), ReadError> {
        let SaveJson { save, bad_values, .. } = SaveJson::parse(text)?;
        self.save = Some(save);
        self.passed_over
            .extend(bad_values.iter().map(|it| format!("{}: {}", it.path.join("."), it.cause)));
        Ok(())
    }

    fn take_bundle(&mut self, bundle: Bundle) -> Result<(), ImportError> {
        if bundle.replays.len().max(bundle.mazes.len()) > MOST_FILES {
            return Err(ImportError::TooMany);
        }
        if let Some(text) = &bundle.save {
            self.take_save(text)?;
        }
        for (name, text) in bundle.replays {
            match replay_json::decode(&text) {
                Ok(replay) => self.replays.push((name, replay, text)),
                Err(error) => self.passed_over.push(format!("{name}: {error}")),
            }
        }
        for (name, text) in bundle.mazes {
            match text.parse() {
                Ok(maze) => self.mazes.push((name, maze, text)),
                Err(error) => self.passed_over.push(format!("{name}: {error}")),
            }
        }
        Ok(())
    }

    /// If the file was one replay and no more.
    pub fn lone_replay(&self) -> Option<Arc<Replay>> {
        let [(name, replay, _)] = &self.replays[..] else { return None };
        name.is_empty().then(|| replay.clone())
    }

    /// What it does to the save.
    pub fn edit(&self) -> Option<Edit> {
        let other = self.save.clone()?;
        Some(Edit::new(move |save| save.merge(&other)))
    }

    /// Stores the replays and mazes that are not there already. `add_maze` gets a name with no
    /// extension, and a text.
    pub fn add_files(
        &self,
        library: &mut ReplayLibrary<impl Folder>,
        mazes: &Listing,
        mut add_maze: impl FnMut(&str, &str) -> io::Result<()>,
    ) -> io::Result<Notice> {
        let mut known: BTreeSet<String> = library.texts().map(|(_, text)| text).collect();
        let mut new_replays = 0;
        for (name, replay, text) in &self.replays {
            if known.insert(text.clone()) && library.import(name, replay, text)? {
                new_replays += 1;
            }
        }
        let mut known: BTreeSet<String> =
            mazes.files.iter().flat_map(|(_, maze)| maze).map(|it| it.text()).collect();
        let mut new_mazes = 0;
        for (name, maze, text) in &self.mazes {
            if known.insert(maze.text()) {
                add_maze(&file_stem(name, "maze"), text)?;
                new_mazes += 1;
            }
        }

        let mut detail = format!("New replays: {new_replays}. New mazes: {new_mazes}.");
        if self.save.is_some() {
            detail.insert_str(0, "Each record is now the better of the two. ");
        }
        if let [first, ..] = &self.passed_over[..] {
            detail += &format!(" Passed over: {}, such as {first}.", self.passed_over.len());
        }
        Ok(Notice::new("Imported", detail))
    }
}
