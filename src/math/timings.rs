//! Distributions of durations, in bounded memory.

use hdrhistogram::Histogram;
use serde::Serialize;
use std::time::Duration;

/// A histogram of durations.
#[derive(Clone, Debug)]
pub struct Timings(Histogram<u64>);

/// In microseconds, to within 1%.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct TimingSummary {
    pub samples: u64,
    pub mean_us: f64,
    pub p50_us: f64,
    pub p95_us: f64,
    pub p99_us: f64,
    pub max_us: f64,
}

impl Default for Timings {
    fn default() -> Self {
        const HOUR_NS: u64 = 3_600_000_000_000;
        Self(Histogram::new_with_max(HOUR_NS, 2).expect("the bounds are valid"))
    }
}

impl Timings {
    pub fn record(&mut self, duration: Duration) {
        self.0.saturating_record(duration.as_nanos() as u64);
    }

    pub fn merge(&mut self, other: &Self) {
        self.0.add(&other.0).expect("all timings share their bounds");
    }

    pub fn summary(&self) -> TimingSummary {
        let quantile = |share: f64| self.0.value_at_quantile(share) as f64 / 1e3;
        TimingSummary {
            samples: self.0.len(),
            mean_us: self.0.mean().round() / 1e3,
            p50_us: quantile(0.5),
            p95_us: quantile(0.95),
            p99_us: quantile(0.99),
            max_us: quantile(1.0),
        }
    }
}
