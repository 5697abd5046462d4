use super::{ChoiceMap, MazeFile, Mode, ModeOption, Place, SetupError};
use crate::bots::Bot;
use crate::grid::Size;
use crate::rules::snake::{Maze, Objective, Twists};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use std::sync::Arc;

/// All that is known of a game before its mode sets it up, from a menu, a command line or a room.
#[derive(Clone, Debug)]
pub struct Picks {
    /// An object, with a field for each of the mode's options.
    values: Value,
    /// The names of the options that were given on the command line.
    given: Vec<&'static str>,
    pub maze: Option<Arc<Maze>>,
    /// Those that came with the maze.
    pub goal: Option<Objective>,
    mazes_twists: Twists,
    /// How many want to play.
    pub people: usize,
    /// Those that were named on the command line.
    pub bots: Vec<Bot>,
}

impl Picks {
    /// An option that is not in `choices` has its default.
    pub fn new(mode: Mode, choices: &ChoiceMap, place: Place, people: usize) -> Self {
        let options = mode.declaration().options.iter();
        let values = options.map(|option| (option.name, choices.value_of(option, place))).collect();
        Self {
            values,
            given: Vec::new(),
            maze: None,
            goal: None,
            mazes_twists: Twists::NONE,
            people,
            bots: Vec::new(),
        }
    }

    pub fn value(&self, option: &ModeOption) -> &Value {
        &self.values[option.name]
    }

    /// Sets an option from the command line. The value is one that it has parsed.
    pub fn give(&mut self, option: &ModeOption, value: Value) {
        self.values[option.name] = value;
        self.given.push(option.name);
    }

    pub fn use_maze(&mut self, file: &MazeFile) {
        self.maze = Some(file.maze.clone());
        self.goal = file.goal;
        self.mazes_twists = file.twists;
    }

    /// Those that were chosen, and those that came with the maze.
    pub fn twists(&self) -> Twists {
        self.chosen_twists().with(self.mazes_twists)
    }

    pub fn chosen_twists(&self) -> Twists {
        Twists::deserialize(self.value(&ModeOption::TWISTS)).unwrap_or_default()
    }

    /// The wins that take a match, or 0 if there is to be none.
    pub fn first_to(&self) -> u32 {
        u32::deserialize(self.value(&ModeOption::FIRST_TO)).unwrap_or(0)
    }

    pub fn was_given(&self, option: &ModeOption) -> bool {
        self.given.contains(&option.name)
    }

    /// The options as a struct whose fields have their names.
    pub(super) fn read<T: DeserializeOwned>(&self) -> T {
        T::deserialize(&self.values).expect("a test reads every value of every option")
    }

    /// The maze's size if there is a maze, and otherwise the one that was picked.
    pub(super) fn board_size(&self, picked: Size) -> Result<Size, SetupError> {
        match self.maze.as_ref().map(|maze| maze.size()) {
            Some(size) if size != picked && self.was_given(&ModeOption::SIZE) => {
                Err(SetupError::MazeSize(picked, size))
            }
            size => Ok(size.unwrap_or(picked)),
        }
    }
}
