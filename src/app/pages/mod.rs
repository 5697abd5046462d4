//! The screens outside a game. Each is a function from the save to its content.

mod help;
mod title;

use super::menu::Row;
use crate::play::Mode;
use crate::render::view::Block;
use crate::store::Save;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Title,
    Help(Mode),
}

pub struct Content {
    pub blocks: Vec<Block>,
    /// Never empty.
    pub rows: Vec<Row>,
}

impl Page {
    pub fn content(self, save: &Save) -> Content {
        match self {
            Self::Title => title::content(save),
            Self::Help(mode) => help::content(mode),
        }
    }
}
