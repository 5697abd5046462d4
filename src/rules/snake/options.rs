use crate::grid::Size;
use crate::rules::Speed;
use std::time::Duration;

/// Everything that differs between Snake modes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub size: Size,
    pub wrap: bool,
    pub pace: Pace,
    /// Whether every fifth food brings a bonus.
    pub bonus: bool,
    pub arena: Option<Arena>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arena {
    /// From 1 to 8, and no more than the board has columns.
    pub snakes: usize,
    /// From 0. The starting places pass round with it.
    pub round: u32,
}

impl Options {
    pub const STANDARD_SIZE: Size = Size::new(20, 20);

    pub const ARENA_SIZE: Size = Size::new(27, 18);

    pub fn classic(size: Size, wrap: bool) -> Self {
        Self {
            size,
            wrap,
            pace: Pace::Ramp { start_ms: 170, points_per_gear: 5 },
            bonus: false,
            arena: None,
        }
    }

    pub fn arcade(size: Size) -> Self {
        let pace = Pace::Ramp { start_ms: 150, points_per_gear: 1 };
        Self { pace, bonus: true, ..Self::classic(size, true) }
    }

    pub fn arena(size: Size, speed: Speed, arena: Arena) -> Self {
        let ms = match speed {
            Speed::Slow => 180,
            Speed::Normal => 120,
            Speed::Fast => 80,
        };
        Self { pace: Pace::Fixed { ms }, arena: Some(arena), ..Self::classic(size, false) }
    }
}

/// How the wait between ticks follows the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Fixed { ms: u32 },
    Ramp { start_ms: u32, points_per_gear: u32 },
}

impl Pace {
    const GEAR_MS: u32 = 10;
    const FASTEST_MS: u32 = 70;

    pub fn interval(self, score: u32) -> Duration {
        let ms = match self {
            Self::Fixed { ms } => ms,
            Self::Ramp { start_ms, points_per_gear } => start_ms
                .saturating_sub(Self::GEAR_MS * (score / points_per_gear))
                .max(Self::FASTEST_MS),
        };
        Duration::from_millis(ms.into())
    }
}
