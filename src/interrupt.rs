//! Turns Ctrl-C and its like into a request to stop, so that a command can first remove its
//! temporary files and end its processes.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// A flag that its clones share. The default one is raised only by [`Interrupt::raise`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// Makes Ctrl-C, SIGTERM and SIGHUP raise the returned flag and not end the process. A second
    /// call fails.
    #[cfg(not(web))]
    pub(crate) fn on_ctrl_c() -> io::Result<Self> {
        let interrupt = Self::default();
        let handler = interrupt.clone();
        ctrlc::set_handler(move || handler.raise()).map_err(io::Error::other)?;
        #[cfg(unix)]
        interrupt.raise_on_termination()?;
        Ok(interrupt)
    }

    #[cfg(unix)]
    fn raise_on_termination(&self) -> io::Result<()> {
        use signal_hook::{consts::signal, flag};
        flag::register(signal::SIGTERM, Arc::clone(&self.0))?;
        if !ignores_hangup() {
            flag::register(signal::SIGHUP, Arc::clone(&self.0))?;
        }
        Ok(())
    }

    pub(crate) fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// Whether the process was started to outlive its terminal, as by `nohup`. Safe Rust cannot ask,
/// but a child inherits the setting, and so survives the signal.
#[cfg(unix)]
fn ignores_hangup() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clones_of_an_interrupt_share_its_flag() {
        let interrupt = Interrupt::default();
        let clone = interrupt.clone();
        assert!(!interrupt.is_raised());
        clone.raise();
        assert!(interrupt.is_raised());
    }

    #[cfg(unix)]
    #[test]
    fn termination_raises_the_flag_and_so_does_a_hangup_unless_it_is_ignored() {
        use signal_hook::{consts::signal, low_level::raise};
        for (signal, stops) in [(signal::SIGHUP, !ignores_hangup()), (signal::SIGTERM, true)] {
            let interrupt = Interrupt::default();
            interrupt.raise_on_termination().unwrap();
            assert!(!interrupt.is_raised());
            raise(signal).unwrap();
            assert_eq!(interrupt.is_raised(), stops, "signal {signal}");
        }
    }
}
