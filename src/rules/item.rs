use super::Seat;
use crate::grid::Square;
use serde::{Deserialize, Serialize};

/// Anything on a board that is not a snake, a maze or land. Each look has a sprite for each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Item {
    pub kind: ItemKind,
    pub at: Square,
    /// If it goes by itself.
    pub timer: Option<Timer>,
    /// Those that belong together, such as a key and its lock, have the same number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pair: Option<u8>,
    /// If it rides on a snake, and does not lie on the floor.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub worn_by: Option<Seat>,
}

impl Item {
    /// One that stays until something happens to it.
    pub fn lasting(kind: ItemKind, at: Square) -> Self {
        Self { kind, at, timer: None, pair: None, worn_by: None }
    }

    pub fn timed(kind: ItemKind, at: Square, timer: Timer) -> Self {
        Self { timer: Some(timer), ..Self::lasting(kind, at) }
    }

    pub fn paired(kind: ItemKind, at: Square, pair: u8) -> Self {
        Self { pair: Some(pair), ..Self::lasting(kind, at) }
    }

    pub fn worn_by(self, seat: Seat) -> Self {
        Self { worn_by: Some(seat), ..self }
    }
}

/// What an item is. Its sprites go by its name, as in `second-head`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ItemKind {
    Food,
    Bonus,
    /// Solo's.
    Ball,
    Poison,
    Rubble,
    /// On each food of a pair.
    Warp,
    /// On a food that runs away.
    Legs,
    /// On a tail that will be the head after the next meal.
    SecondHead,
    /// On a head that is waiting for its player to find it.
    Beacon,
    Lock,
    Key,
    Skin,
    /// On the one square that a snake and its twin would enter together.
    Pivot,
    Slow,
    Phase,
    Trim,
    Double,
    Reverse,
    /// In Rush, on a food that must be reached in time.
    Fuse,
    /// In Rush, where a wall is about to rise.
    Outline,
    Wall,
    /// An exit that is still shut.
    Gate,
    Exit,
}

/// How long something has to go, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Timer {
    pub left: u32,
    pub total: u32,
}

impl Timer {
    pub fn new(total: u32) -> Self {
        Self { left: total, total }
    }

    /// From 1 when it is new, down to 0.
    pub fn share_left(self) -> f32 {
        self.left as f32 / self.total as f32
    }

    /// Whether it is time to warn of its end.
    pub fn is_running_out(self) -> bool {
        self.left <= self.total / 4
    }

    /// Whether it began to run out on this very tick.
    pub(super) fn calls_for_warning(self) -> bool {
        self.left == self.total / 4
    }
}
