//! The figures and the bar above a board. Each mode makes its own.

use super::Scene;
use crate::rules::{Seat, Timer};

/// What a score line is made from.
pub struct Standing<'a> {
    pub scene: &'a Scene,
    /// In seat order.
    pub names: &'a [String],
    pub is_new_best: bool,
    /// What a lone player's score is set against, such as the record, if the mode has room for it.
    pub to_beat: Gauge,
}

impl Standing<'_> {
    /// The first seat's score.
    pub fn score_gauge(&self) -> Gauge {
        let tone = if self.is_new_best { Tone::Gold } else { Tone::Text };
        Gauge::new("SCORE", self.scene.snakes[0].score, tone)
    }
}

/// What stands above the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ScoreLine {
    /// From left to right.
    pub gauges: Vec<Gauge>,
    /// Shares of a bar under them: the first from the left, a second from the right.
    pub bar: Vec<(f32, Tone)>,
}

/// A figure in the score line.
#[derive(Clone, Debug, PartialEq)]
pub struct Gauge {
    pub label: String,
    pub value: String,
    pub tone: Tone,
}

impl Gauge {
    pub fn new(label: impl Into<String>, value: impl ToString, tone: Tone) -> Self {
        Self { label: label.into(), value: value.to_string(), tone }
    }

    /// The time that a game has left.
    pub fn clock(seconds: u64) -> Self {
        let tone = if seconds <= 10 { Tone::Danger } else { Tone::Text };
        Self::new("", format!("{}:{:02}", seconds / 60, seconds % 60), tone)
    }
}

/// What a colour is for. Each look has its own for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Text,
    Dim,
    Accent,
    Gold,
    Danger,
    Seat(Seat),
    /// As `0xRRGGBB`, for a skin or a medal. A palette of one colour has no use for it.
    Exactly(u32),
}

impl Tone {
    pub fn of_timer(timer: Timer) -> Self {
        if timer.is_running_out() { Self::Danger } else { Self::Gold }
    }
}
