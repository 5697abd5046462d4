use crate::grid::Direction;

/// What is wrong with a picture, and where. Both count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {fault}")]
pub struct MazeError {
    pub line: usize,
    pub column: usize,
    pub fault: Fault,
}

/// What can be wrong with a picture.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error(
        "{0:?} is not part of a maze: use . for floor, # for wall, A to H for portals and one of ^ > v < for the start"
    )]
    Unknown(char),
    #[error("this row has {0} squares, and the first has {1}")]
    Ragged(usize, usize),
    #[error("a maze has 6 to 100 {0}, not {1}")]
    Side(&'static str, usize),
    #[error("portal {0} needs two ends, not {1}")]
    Ends(char, usize),
    #[error("a snake that goes {1} into portal {0} would not come out on floor")]
    NoExit(char, Direction),
    #[error("there is a start already")]
    SecondStart,
    #[error("there is an exit already")]
    SecondExit,
    #[error("a snake cannot get from the start to this exit")]
    ExitOutOfReach,
    #[error(
        "no place was found to start: it needs six squares of floor in a line, and a loop to turn in"
    )]
    NoStart,
    /// Of a line such as `goal: eat 10`.
    #[error("{0}")]
    Field(String),
}
