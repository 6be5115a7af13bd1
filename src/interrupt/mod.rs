//! Turns Ctrl-C and its like into a request to stop, so that a command can first remove its
//! temporary files and end its processes.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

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
    pub(crate) fn on_ctrl_c() -> io::Result<Self> {
        let interrupt = Self::default();
        system::raise_on_signals(&interrupt)?;
        Ok(interrupt)
    }

    pub(crate) fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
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
}
