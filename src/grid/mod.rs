//! Squares, directions and board sizes: the geometry under every mode.

mod direction;
mod map;
mod size;
mod square;
mod tour;

pub use direction::Direction;
pub use map::Map;
pub use size::{Size, SizeError};
pub use square::Square;
pub use tour::tour;
