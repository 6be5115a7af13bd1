//! Turns Ctrl-C into a request to stop, so that a recording can clear up after itself.

use super::VideoError;
use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

/// A flag that its clones share. The default one is raised only by [`Interrupt::raise`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// From now on Ctrl-C raises this flag and no longer ends the process. Works once a process.
    pub(crate) fn on_ctrl_c() -> Result<Self, VideoError> {
        let interrupt = Self::default();
        let handler = interrupt.clone();
        ctrlc::set_handler(move || handler.raise())
            .map_err(|cause| VideoError::Start(io::Error::other(cause)))?;
        Ok(interrupt)
    }

    pub(crate) fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
