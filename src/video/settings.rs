//! A video's size and frame rate, and their limits.

use crate::{
    files::text::excerpt,
    message::{Explain, Message, message},
};
use std::{fmt, str::FromStr};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.message())]
pub(crate) enum SettingError {
    NotAResolution(String),
    ResolutionLimit(Resolution),
    RateLimit(String),
}

impl Explain for SettingError {
    fn message(&self) -> Message {
        match self {
            Self::NotAResolution(text) => message!("video-not-a-resolution", text),
            Self::ResolutionLimit(resolution) => message!(
                "video-resolution-limit",
                resolution = resolution.to_string(),
                least = Resolution::MIN_SIDE,
                most = Resolution::MAX.to_string()
            ),
            Self::RateLimit(text) => message!("video-rate-limit", text, most = FrameRate::MAX),
        }
    }
}

/// A picture's size in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resolution {
    pub(crate) width: u32,
    pub(crate) height: u32,
}

impl Resolution {
    const MIN_SIDE: u32 = 128;
    const MAX: Self = Self { width: 3840, height: 2160 };

    /// Each side rounded down to an even number.
    pub(crate) fn even(self) -> Self {
        Self { width: self.width & !1, height: self.height & !1 }
    }

    pub(super) fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    pub(super) fn within_limits(self) -> Result<Self, SettingError> {
        let (short, long) = (self.width.min(self.height), self.width.max(self.height));
        let fits = (Self::MIN_SIDE..=Self::MAX.height).contains(&short) && long <= Self::MAX.width;
        if fits { Ok(self) } else { Err(SettingError::ResolutionLimit(self)) }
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
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |side: &str| side.trim().parse().ok();
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self { width: side(width)?, height: side(height)? }))
            .ok_or_else(|| SettingError::NotAResolution(excerpt(text)))?
            .within_limits()
    }
}

/// Frames a second.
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

    /// When the frame numbered `frame` from 0 starts, to the nearest tick of a clock. Lengths taken
    /// as differences of these never drift.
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
    type Err = SettingError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rate = text.trim().parse().ok().and_then(Self::new);
        rate.ok_or_else(|| SettingError::RateLimit(excerpt(text)))
    }
}
