//! The tests that run the `tilefarm` binary. They are one crate, because linking is slow.

#![cfg(test)]

mod cli;
#[cfg(feature = "game")]
mod record;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;
