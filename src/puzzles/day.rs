//! Dates, for the daily puzzles.

use crate::clock::SystemTime;
use jiff::{Timestamp, civil::Date, tz::Offset};
use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr};

/// A date from year 0 to 9999, stored as `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Day(Date);

/// The error for a text that names no day of the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a date as YYYY-MM-DD")]
pub(crate) struct NotADate;

impl Day {
    pub(crate) fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        if year < 0 {
            return None;
        }
        Date::new(year, month, day).ok().map(Self)
    }

    /// Returns the date in UTC, so that everyone has the same puzzle at the same time.
    pub(crate) fn today() -> Self {
        Self::at(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
    }

    fn at(unix_seconds: u64) -> Self {
        let time = Timestamp::from_second(unix_seconds.try_into().unwrap_or(i64::MAX));
        Self(time.map_or(Date::MAX, |time| Offset::UTC.to_datetime(time).date()))
    }

    /// Returns the day before, or `None` on the first day of year 0.
    pub(crate) fn previous(self) -> Option<Self> {
        self.0.yesterday().ok().filter(|date| date.year() >= 0).map(Self)
    }

    /// Returns the date as the number YYYYMMDD, which picks the daily puzzle.
    pub(super) fn number(self) -> u64 {
        self.0.year() as u64 * 10_000 + self.0.month() as u64 * 100 + self.0.day() as u64
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for Day {
    type Err = NotADate;

    /// Unlike `jiff`'s own parser, this accepts unpadded numbers, and refuses a time of day.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let (year, rest) = text.split_once('-')?;
            let (month, day) = rest.split_once('-')?;
            Self::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?)
        };
        read().ok_or(NotADate)
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = NotADate;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Day {
        /// Returns this day and each one after it.
        pub(crate) fn onwards(self) -> impl Iterator<Item = Self> {
            std::iter::successors(Some(self), |day| day.0.tomorrow().ok().map(Self))
        }
    }

    #[test]
    fn a_date_is_read_with_or_without_padding_and_stored_with_it() {
        for (text, stored, number) in
            [("2027-01-05", "2027-01-05", 20_270_105), ("+33-1-005", "0033-01-05", 330_105)]
        {
            let day: Day = text.parse().unwrap();
            assert_eq!((serde_json::json!(day), day.number()), (stored.into(), number));
        }
    }

    #[test]
    fn the_day_turns_at_midnight_utc() {
        for (seconds, date) in [
            (0, "1970-01-01"),
            (951_782_399, "2000-02-28"),
            (951_782_400, "2000-02-29"),
            (4_107_542_400, "2100-03-01"),
            (u64::MAX, "9999-12-31"),
        ] {
            assert_eq!(Day::at(seconds).to_string(), date);
        }
    }

    #[test]
    fn each_day_follows_its_previous_and_reads_back() {
        let days: Vec<Day> = Day::at(0).onwards().take(1500).collect();
        for pair in days.windows(2) {
            assert_eq!(pair[1].previous(), Some(pair[0]));
            assert_eq!(pair[1].to_string().parse(), Ok(pair[1]));
        }
        assert_eq!(Day::new(0, 1, 1).unwrap().previous(), None);
    }

    #[test]
    fn a_date_that_does_not_exist_is_refused() {
        for text in ["2100-02-29", "2026-13-01", "2026-01-00", "10000-01-01", "2026-01", ""] {
            assert_eq!(text.parse::<Day>(), Err(NotADate), "{text}");
        }
    }
}
