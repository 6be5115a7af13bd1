//! The signals of the operating system.

use super::Interrupt;
use std::io;

/// Makes each signal that asks the process to stop raise `interrupt` instead.
pub(super) fn raise_on_signals(interrupt: &Interrupt) -> io::Result<()> {
    let handler = interrupt.clone();
    ctrlc::set_handler(move || handler.raise()).map_err(io::Error::other)?;
    #[cfg(unix)]
    raise_on_termination(interrupt)?;
    Ok(())
}

/// Makes SIGTERM raise `interrupt`, and SIGHUP too unless the process ignores that.
#[cfg(unix)]
fn raise_on_termination(interrupt: &Interrupt) -> io::Result<()> {
    use signal_hook::{consts::signal, flag};
    use std::sync::Arc;
    flag::register(signal::SIGTERM, Arc::clone(&interrupt.0))?;
    if !ignores_hangup() {
        flag::register(signal::SIGHUP, Arc::clone(&interrupt.0))?;
    }
    Ok(())
}

/// Whether the process was started to outlive its terminal, as by `nohup`. Safe Rust cannot ask,
/// but a child inherits the setting, and so survives the signal.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn termination_raises_the_flag_and_so_does_a_hangup_unless_it_is_ignored() {
        use signal_hook::{consts::signal, low_level::raise};
        for (signal, stops) in [(signal::SIGHUP, !ignores_hangup()), (signal::SIGTERM, true)] {
            let interrupt = Interrupt::default();
            raise_on_termination(&interrupt).unwrap();
            assert!(!interrupt.is_raised());
            raise(signal).unwrap();
            assert_eq!(interrupt.is_raised(), stops, "signal {signal}");
        }
    }
}
