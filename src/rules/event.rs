use super::snake::Twist;
use super::{Item, Seat};
use crate::grid::Square;
use serde::{Deserialize, Serialize};

/// Something that happened on a tick. Messages, effects and sounds all come from these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "GameEvent"))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    Ate {
        seat: Seat,
        at: Square,
    },
    AteBonus {
        seat: Seat,
        at: Square,
    },
    BonusPlaced {
        at: Square,
    },
    BonusGone {
        at: Square,
    },
    Captured {
        seat: Seat,
        at: Square,
        squares: Vec<Square>,
    },
    LevelCleared {
        level: u32,
        bonus: u32,
    },
    Died {
        seat: Seat,
        death: Death,
    },
    PickedUp {
        seat: Seat,
        item: Item,
    },
    /// A twist has done what it does.
    Twisted {
        twist: Twist,
        at: Square,
    },
    /// Something that a snake relies on is about to end.
    RunningOut {
        seat: Seat,
    },
    /// In Rush, where the game goes on.
    Crashed {
        seat: Seat,
        at: Square,
    },
    ChainLost {
        at: Square,
    },
    ExitOpened {
        at: Square,
    },
    WallsRose {
        squares: Vec<Square>,
    },
}

/// How and where a snake died.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Death {
    pub cause: Cause,
    /// The square that was hit. At the board's edge it is the head's own square.
    pub at: Square,
}

/// What killed a snake.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    Wall,
    OwnBody,
    OtherBody,
    HeadOn,
    OwnTrail,
    TrailCut,
    TrailCaptured,
    NoLand,
    Ball,
    /// In a peaceful game, with no way left to steer clear.
    BoxedIn,
    /// An item, such as rubble.
    Obstacle,
    Twin,
}
