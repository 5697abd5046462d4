//! Which sounds the rules' events make.

use crate::rules::Event;

/// A sound effect. Of several on one tick, the last listed is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Move,
    Select,
    Count,
    Eat,
    BonusAppears,
    Danger,
    Capture,
    Bonus,
    Death,
    Win,
}

impl Sound {
    /// The weightiest among a tick's events.
    pub fn of(events: &[Event]) -> Option<Self> {
        let sound = |event: &Event| match event {
            Event::Ate { .. } => Some(Self::Eat),
            Event::AteBonus { .. } => Some(Self::Bonus),
            Event::BonusPlaced { .. } => Some(Self::BonusAppears),
            Event::BonusGone { .. } => None,
            Event::Captured { .. } => Some(Self::Capture),
            Event::LevelCleared { .. } => Some(Self::Win),
            Event::Died { .. } => Some(Self::Death),
        };
        events.iter().filter_map(sound).max()
    }
}

/// A pattern for a pad's motors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rumble {
    Tap,
    Crash,
}
