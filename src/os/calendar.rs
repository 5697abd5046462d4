//! The one place that reads the date.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};
use std::time::SystemTime;

/// In UTC, so that it is the same everywhere.
pub fn today() -> Date {
    Offset::UTC.to_datetime(Timestamp::now()).date()
}

/// On the player's own calendar.
pub fn local_day(time: SystemTime) -> Option<Date> {
    Some(TimeZone::system().to_datetime(Timestamp::try_from(time).ok()?).date())
}
