use crate::grid::Square;
use serde::{Deserialize, Serialize};

/// Anything on a board that is not a snake, a wall or land. Each look has a sprite for each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Item {
    pub kind: ItemKind,
    pub at: Square,
    /// If it goes by itself.
    pub timer: Option<Timer>,
}

impl Item {
    /// One that stays until something happens to it.
    pub fn lasting(kind: ItemKind, at: Square) -> Self {
        Self { kind, at, timer: None }
    }
}

/// What an item is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ItemKind {
    Food,
    Bonus,
    /// Solo's.
    Ball,
}

/// How long something has to go, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Timer {
    pub left: u32,
    pub total: u32,
}

impl Timer {
    /// From 1 when it is new, down to 0.
    pub fn share_left(self) -> f32 {
        self.left as f32 / self.total as f32
    }
}
