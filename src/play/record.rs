//! What a set-up is called: in the save, and for people.

use super::{Crew, Level, Mode, Setup, daily};
use crate::rules::snake::{Maze, Options};
use crate::scene::story::capitalised;

impl Setup {
    /// The level of the campaign that it is.
    pub fn level(&self) -> Option<Level> {
        Level::of(self.maze()?).filter(|level| level.setup() == *self)
    }

    /// The name under which the best score of a person in `crew` is kept. It is safe in a path.
    pub fn record_name(&self, crew: &Crew) -> String {
        let variant = match (self, self.day()) {
            (_, Some(day)) => return daily::record_name(day),
            (Self::Solo { difficulty, .. }, _) => Some(difficulty.to_string()),
            (Self::Duel { .. }, _) => crew.seats.iter().flatten().next().map(ToString::to_string),
            (Self::Custom { .. }, _) => Some(self.traits().join("-").replace(' ', "-")),
            (Self::Arena { size: Options::ARENA_SIZE, maze: None, .. }, _) => None,
            (Self::Arena { .. }, _) => Some(self.board_name()),
            _ => (self.size() != Options::STANDARD_SIZE).then(|| self.board_name()),
        };
        variant.map_or(self.mode().to_string(), |variant| format!("{}-{variant}", self.mode()))
    }

    /// Its board and options, in words.
    pub fn describe(&self) -> String {
        let mut traits = self.traits();
        traits[0] = capitalised(&traits[0]);
        traits.join(", ")
    }

    /// Its name in a list of games.
    pub fn title(&self) -> String {
        match (self.day(), self.level()) {
            (Some(day), _) => format!("Daily {day}"),
            (_, Some(level)) => {
                format!("Maze {}: {}", level.number(), level.title())
            }
            _ if self.mode() == Mode::Custom => self.describe(),
            _ => self.mode().title().into(),
        }
    }

    fn traits(&self) -> Vec<String> {
        let mut traits = vec![self.board_name()];
        if let Self::Custom { options, goal, .. } = self {
            traits.extend(options.differences());
            traits.extend(goal.map(|goal| format!("goal {goal}")));
        }
        traits
    }

    fn board_name(&self) -> String {
        self.maze().map_or(self.size().to_string(), |maze| maze_name(maze))
    }
}

/// A player's own maze is known by its picture, so that renaming its file keeps the record and
/// redrawing it does not.
pub fn maze_name(maze: &Maze) -> String {
    let own = || format!("maze{:08x}", maze.checksum());
    Level::of(maze).map_or_else(own, |level| level.to_string())
}
