//! The one place that reads the date.

use jiff::civil::Date;
use jiff::{Timestamp, tz::Offset};

/// In UTC, so that it is the same everywhere.
pub fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}
