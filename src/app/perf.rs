//! How well the window keeps time.

use crate::math::timings::Timings;
use crate::play::{Advance, MoveSource, Phase, Play};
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
    sample: Sample,
    /// The one that the overlay shows.
    last_sample: Option<Sample>,
}

/// Since the overlay was last worked out.
#[derive(Debug, Default)]
struct Sample {
    time: Duration,
    frames: u32,
    cost: Duration,
}

impl Perf {
    /// Lets time pass for a game, and notes how punctual its ticks were.
    pub(super) fn advance_and_time(
        &mut self,
        play: &mut Play<impl MoveSource>,
        elapsed: Duration,
    ) -> Advance {
        // A wait that no tick will end does not count.
        let is_running = play.phase() == Phase::Running;
        self.since_tick = if is_running { self.since_tick + elapsed } else { Duration::ZERO };
        let interval = play.interval();
        let advance = play.advance(elapsed);
        if advance.ticks > 0 {
            self.ticks += 1;
            self.late_ticks += u64::from(advance.late > LATE);
            self.scheduled += interval * advance.ticks;
            self.running += std::mem::take(&mut self.since_tick);
            self.lateness.record(advance.late);
        }
        advance
    }

    pub fn framed(&mut self, draw: Duration, present: Duration) {
        self.draw.record(draw);
        self.present.record(present);
        self.sample.frames = self.sample.frames.saturating_add(1);
        self.sample.cost += draw + present;
    }

    /// The overlay changes only twice a second, so that it can be read.
    pub(super) fn advance_overlay(&mut self, elapsed: Duration) {
        self.sample.time += elapsed;
        if self.sample.time >= OVERLAY_REFRESH {
            self.last_sample = Some(std::mem::take(&mut self.sample));
        }
    }

    pub(super) fn overlay(&self) -> Vec<String> {
        let Some(Sample { time, frames, cost }) = self.last_sample else { return Vec::new() };
        vec![
            format!("{:.2} ms", 1000.0 * cost.as_secs_f32() / frames.max(1) as f32),
            format!("{:.0} fps", frames as f32 / time.as_secs_f32()),
            format!("{} late", self.late_ticks),
        ]
    }

    pub(super) fn overlay_due_in(&self) -> Duration {
        OVERLAY_REFRESH.saturating_sub(self.sample.time)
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
