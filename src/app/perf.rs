//! How well the window keeps time.

use crate::timings::Timings;
use serde_json::{Value, json};
use std::time::Duration;

/// One frame of a 60 Hz display: a tick later than this can be seen to be late.
const LATE: Duration = Duration::from_micros(16_667);

#[derive(Debug, Default)]
pub struct Perf {
    pub ticks: u64,
    pub late_ticks: u64,
    /// The intervals of the ticks played, and the time that they really took. The gap is drift.
    scheduled: Duration,
    running: Duration,
    since_tick: Duration,
    lateness: Timings,
    pub tick_to_present: Timings,
    pub draw: Timings,
    pub present: Timings,
}

impl Perf {
    /// Counts time in which a game was running.
    pub(super) fn ran_for(&mut self, elapsed: Duration) {
        self.since_tick += elapsed;
    }

    /// Forgets a wait that no tick will end.
    pub(super) fn interrupted(&mut self) {
        self.since_tick = Duration::ZERO;
    }

    pub(super) fn ticked(&mut self, interval: Duration, late: Duration) {
        self.ticks += 1;
        self.late_ticks += u64::from(late > LATE);
        self.scheduled += interval;
        self.running += std::mem::take(&mut self.since_tick);
        self.lateness.record(late);
    }

    pub fn report(&self) -> Value {
        json!({
            "ticks": self.ticks,
            "late_ticks": self.late_ticks,
            "drift_ms": (self.running.as_micros() as f64 - self.scheduled.as_micros() as f64) / 1e3,
            "tick_lateness": self.lateness.summary(),
            "tick_to_present": self.tick_to_present.summary(),
            "frames": self.draw.summary().samples,
            "draw": self.draw.summary(),
            "present": self.present.summary(),
        })
    }
}
