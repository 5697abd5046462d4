//! What the pilots that plan a way to the food have in common: a flat board, the times at which its
//! squares come free, and the cost of a path once the shape that it leaves is counted.

pub mod guide;
mod seams;
pub mod shape;
pub mod streets;
pub mod timeline;
pub mod weights;
