//! Which sounds the rules' events make.

mod music;
pub mod synth;

pub use music::Music;

use crate::rules::Event;

/// A sound effect. Of several on one tick, the last listed is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Move,
    Select,
    Count,
    Eat,
    BonusAppears,
    Faster,
    Danger,
    Capture,
    Bonus,
    PassedBest,
    Death,
    Win,
    NewBest,
}

impl Sound {
    /// These go by the music's volume.
    pub fn is_jingle(self) -> bool {
        matches!(self, Self::Win | Self::NewBest)
    }

    pub fn of(event: &Event) -> Option<Self> {
        match event {
            Event::Ate { .. } => Some(Self::Eat),
            Event::AteBonus { .. } => Some(Self::Bonus),
            Event::BonusPlaced { .. } => Some(Self::BonusAppears),
            Event::BonusGone { .. } => None,
            Event::Captured { .. } => Some(Self::Capture),
            Event::LevelCleared { .. } => Some(Self::Win),
            Event::Died { .. } => Some(Self::Death),
        }
    }
}

/// A pattern for a pad's motors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rumble {
    Tap,
    Crash,
}
