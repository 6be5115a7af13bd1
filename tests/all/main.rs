//! The tests that run the `tilefarm` binary. They are one crate, because linking is slow.

#![cfg(test)]

mod cli;
