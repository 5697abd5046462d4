//! How well the window keeps time.

use crate::timings::Timings;
use serde_json::{Value, json};
use std::time::Duration;

/// One frame of a 60 Hz display: a tick later than this can be seen to be late.
const LATE: Duration = Duration::from_micros(16_667);

const OVERLAY_REFRESH: Duration = Duration::from_millis(500);

/// How punctual the ticks are, and what the frames cost.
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
    draw: Timings,
    present: Timings,
    /// The time, the frames and their cost since the overlay was last worked out.
    sample: (Duration, u32, Duration),
    overlay: Vec<String>,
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

    pub fn framed(&mut self, draw: Duration, present: Duration) {
        self.draw.record(draw);
        self.present.record(present);
        (self.sample.1, self.sample.2) =
            (self.sample.1.saturating_add(1), self.sample.2 + draw + present);
    }

    /// The overlay changes only twice a second, so that it can be read.
    pub(super) fn advance_overlay(&mut self, elapsed: Duration) {
        self.sample.0 += elapsed;
        if self.sample.0 >= OVERLAY_REFRESH {
            let (time, frames, cost) = std::mem::take(&mut self.sample);
            self.overlay = vec![
                format!("{:.2} ms", 1000.0 * cost.as_secs_f32() / frames.max(1) as f32),
                format!("{:.0} fps", frames as f32 / time.as_secs_f32()),
                format!("{} late", self.late_ticks),
            ];
        }
    }

    pub(super) fn overlay(&self) -> (Vec<String>, Duration) {
        (self.overlay.clone(), OVERLAY_REFRESH.saturating_sub(self.sample.0))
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
