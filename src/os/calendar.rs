//! The one place that reads the date.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};
use std::time::{Duration, SystemTime};

/// On the player's own calendar.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

/// [`today`], and how much is left of it. A day on which the clocks change is not 24 hours long.
pub fn today_and_time_left() -> (Date, Duration) {
    let now = ZonedDateTime::now();
    let midnight = now.tomorrow().and_then(|it| it.start_of_day());
    (now.date(), midnight.map_or(Duration::ZERO, |it| now.duration_until(&it).unsigned_abs()))
}

/// On the player's own calendar.
pub fn local_day(time: SystemTime) -> Option<Date> {
    Some(TimeZone::system().to_datetime(Timestamp::try_from(time).ok()?).date())
}
