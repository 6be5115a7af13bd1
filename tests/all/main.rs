//! The tests that run the `tilefarm` binary. They are one crate, because linking is slow.

#![cfg(test)]

mod cli;
mod library;
#[cfg(all(feature = "game", target_os = "linux"))]
mod manual;
#[cfg(feature = "game")]
mod record;
mod source;
#[cfg(all(feature = "game", target_os = "linux"))]
mod window;
