use crate::grid::Size;
use std::time::Duration;

/// Everything that differs between Snake modes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub size: Size,
    pub wrap: bool,
    pub pace: Pace,
    /// Whether every fifth food brings a bonus.
    pub bonus: bool,
}

impl Options {
    pub const STANDARD_SIZE: Size = Size::new(20, 20);

    pub fn classic(size: Size, wrap: bool) -> Self {
        Self { size, wrap, pace: Pace::Ramp { start_ms: 170, points_per_gear: 5 }, bonus: false }
    }

    pub fn arcade(size: Size) -> Self {
        let pace = Pace::Ramp { start_ms: 150, points_per_gear: 1 };
        Self { pace, bonus: true, ..Self::classic(size, true) }
    }
}

/// How the wait between ticks follows the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Ramp { start_ms: u32, points_per_gear: u32 },
}

impl Pace {
    const GEAR_MS: u32 = 10;
    const FASTEST_MS: u32 = 70;

    pub fn interval(self, score: u32) -> Duration {
        let ms = match self {
            Self::Ramp { start_ms, points_per_gear } => start_ms
                .saturating_sub(Self::GEAR_MS * (score / points_per_gear))
                .max(Self::FASTEST_MS),
        };
        Duration::from_millis(ms.into())
    }
}
