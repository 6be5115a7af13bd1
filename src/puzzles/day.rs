//! Dates, for the daily puzzles.

use serde::{Deserialize, Serialize};
use std::{fmt, str::FromStr, time::SystemTime};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;

/// A date in the Gregorian calendar, from year 0 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Day {
    year: u16,
    month: u8,
    day: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a date as YYYY-MM-DD")]
pub(crate) struct NotADate;

impl Day {
    const EPOCH: Self = Self { year: 1970, month: 1, day: 1 };

    pub(crate) fn new(year: u16, month: u8, day: u8) -> Option<Self> {
        let exists = year <= 9999 && (1..=month_length(year, month)).contains(&day);
        exists.then_some(Self { year, month, day })
    }

    /// In UTC, so that everyone has the same puzzle at the same time.
    pub(crate) fn today() -> Self {
        Self::at(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
    }

    fn at(unix_seconds: u64) -> Self {
        let days = (unix_seconds / SECONDS_A_DAY) as usize;
        Self::EPOCH.onwards().take(days.saturating_add(1)).last().unwrap_or(Self::EPOCH)
    }

    /// This day and each one after it.
    pub(super) fn onwards(self) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self), |&Self { year, month, day }| {
            Self::new(year, month, day + 1)
                .or_else(|| Self::new(year, month + 1, 1))
                .or_else(|| Self::new(year + 1, 1, 1))
        })
    }

    /// `None` only before the first day of year 0.
    pub(crate) fn previous(self) -> Option<Self> {
        let Self { year, month, day } = self;
        Self::new(year, month, day - 1)
            .or_else(|| Self::new(year, month - 1, month_length(year, month - 1)))
            .or_else(|| Self::new(year.checked_sub(1)?, 12, 31))
    }

    /// The digits YYYYMMDD.
    pub(super) fn number(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month) * 100 + u64::from(self.day)
    }
}

/// 0 if there is no such month.
fn month_length(year: u16, month: u8) -> u8 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u8::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        1..=12 => 31,
        _ => 0,
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

impl FromStr for Day {
    type Err = NotADate;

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
        let days: Vec<Day> = Day::EPOCH.onwards().take(1500).collect();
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
