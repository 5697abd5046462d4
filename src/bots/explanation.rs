use crate::grid::Direction;
use serde::{Deserialize, Serialize};

/// What a pilot thinks of each of its moves.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Explanation {
    pub terms: &'static [&'static str],
    pub moves: Vec<Appraisal>,
    /// Anything that overrides the scores.
    pub remark: Option<&'static str>,
}

/// A pilot's view of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Appraisal {
    #[serde(rename = "move")]
    pub direction: Direction,
    /// One for each of the explanation's terms. They add up to the score.
    pub values: Vec<f32>,
    pub score: f32,
    /// Whether a safety check forbade it, although it scored better than the move made.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub vetoed: bool,
}

impl Appraisal {
    pub fn new(direction: Direction, values: &[f32]) -> Self {
        Self { direction, values: values.to_vec(), score: values.iter().sum(), vetoed: false }
    }
}
