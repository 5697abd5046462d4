//! Which sounds the rules' events make.

mod music;
pub mod synth;

pub use music::{Music, MusicPlayer};

use crate::rules::Event;
use crate::rules::snake::Twist;

/// A sound effect. Of several on one tick, the last listed is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Move,
    Select,
    Count,
    Eat,
    /// With the length of the chain in Rush, by which it rises.
    EatInChain(u8),
    BonusAppears,
    Faster,
    WallsRise,
    RunningOut,
    ChainLost,
    Twist(Twist),
    Danger,
    Capture,
    Bonus,
    PassedBest,
    Crash,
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
            Event::ExitOpened { .. } => Some(Self::Bonus),
            Event::BonusPlaced { .. } => Some(Self::BonusAppears),
            Event::BonusGone { .. } | Event::PickedUp { .. } => None,
            Event::Twisted { twist, .. } => Some(Self::Twist(*twist)),
            Event::RunningOut { .. } => Some(Self::RunningOut),
            Event::Crashed { .. } => Some(Self::Crash),
            Event::ChainLost { .. } => Some(Self::ChainLost),
            Event::WallsRose { .. } => Some(Self::WallsRise),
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
