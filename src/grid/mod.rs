//! Squares, directions and board sizes: the geometry under every mode.

mod direction;
mod map;
mod set;
mod size;
mod square;
mod tour;

pub use direction::Direction;
pub use map::Map;
pub use set::SquareSet;
pub use size::{Size, SizeError};
pub use square::Square;
pub use tour::{near_tour, tour};
