use serde::{Deserialize, Serialize};

/// One of the four ways to move. `y` grows downward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from up, which is also the order in which ties break.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The direction after this many quarter turns clockwise.
    pub const fn rotated(self, quarters: usize) -> Self {
        match (self as usize + quarters) % 4 {
            0 => Self::Up,
            1 => Self::Right,
            2 => Self::Down,
            _ => Self::Left,
        }
    }

    pub const fn opposite(self) -> Self {
        self.rotated(2)
    }

    /// Whether going this way after `other` is a quarter turn: neither straight on nor a reversal.
    pub const fn is_turn_from(self, other: Self) -> bool {
        (self as u8 ^ other as u8) & 1 == 1
    }

    /// Left, straight on and right: every move but a reversal.
    pub const fn onward(self) -> [Self; 3] {
        [self.rotated(3), self, self.rotated(1)]
    }

    /// The change in `x` and `y` of one step.
    pub const fn delta(self) -> (i8, i8) {
        static DELTAS: [(i8, i8); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];
        DELTAS[self as usize]
    }
}
