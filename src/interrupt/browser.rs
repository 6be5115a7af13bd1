//! A page gets no signals. `desktop.rs` says what each item does.

use super::Interrupt;
use std::io;

pub(super) fn raise_on_signals(_: &Interrupt) -> io::Result<()> {
    Ok(())
}
