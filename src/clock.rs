//! The system's clocks. They are read only through this file, because a browser has its own.

pub(crate) use web_time::{Instant, SystemTime};
