//! A video's size and frame rate, and their limits.

use crate::{
    files::text::excerpt,
    message::{Message, message},
};
use std::{fmt, str::FromStr};

/// A picture's size in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resolution {
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Resolution {
    const MIN_SIDE: u32 = 128;
    const MAX: Self = Self { width: 3840, height: 2160 };

    /// Rounds each side down to an even number.
    pub(crate) fn even(self) -> Self {
        Self { width: self.width & !1, height: self.height & !1 }
    }

    pub(super) fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Refuses a size that is too small or too large. A picture may be either way up.
    pub(super) fn within_limits(self) -> Result<Self, Message> {
        let short = self.width.min(self.height);
        let long = self.width.max(self.height);
        if (Self::MIN_SIDE..=Self::MAX.height).contains(&short) && long <= Self::MAX.width {
            return Ok(self);
        }
        let resolution = self.to_string();
        let least = Self::MIN_SIDE;
        let most = Self::MAX.to_string();
        Err(message!("video-resolution-limit", resolution, least, most))
    }
}

impl Default for Resolution {
    fn default() -> Self {
        Self { width: 1920, height: 1080 }
    }
}

impl fmt::Display for Resolution {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}×{}", self.width, self.height)
    }
}

impl FromStr for Resolution {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |side: &str| side.trim().parse().ok();
        let malformed = || message!("video-not-a-resolution", text = excerpt(text));
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or_else(malformed)?;
        let width = side(width).ok_or_else(malformed)?;
        let height = side(height).ok_or_else(malformed)?;
        Self { width, height }.within_limits()
    }
}

/// Frames per second.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FrameRate(u32);

impl FrameRate {
    const MAX: u32 = 120;

    pub(crate) fn new(per_second: u32) -> Option<Self> {
        (1..=Self::MAX).contains(&per_second).then_some(Self(per_second))
    }

    pub(crate) fn get(self) -> u32 {
        self.0
    }

    /// Returns the start time of `frame` (from 0), rounded to ticks. Durations taken as differences
    /// of these times accumulate no rounding error.
    pub(super) fn start_of(self, frame: u64, ticks_per_second: u32) -> u64 {
        let rate = u64::from(self.0);
        (frame * u64::from(ticks_per_second) + rate / 2) / rate
    }
}

impl Default for FrameRate {
    fn default() -> Self {
        Self(30)
    }
}

impl fmt::Display for FrameRate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl FromStr for FrameRate {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rate = text.trim().parse().ok().and_then(Self::new);
        rate.ok_or_else(|| message!("video-rate-limit", text = excerpt(text), most = Self::MAX))
    }
}
