//! Turns Ctrl-C into a request to stop, so that a recording can remove its temporary files.

use super::VideoError;
use crate::progress::ProgressToken;
use std::{io, sync::Arc};

/// A flag that its clones share. The default one is raised only by [`Interrupt::raise`].
#[derive(Clone, Debug, Default)]
pub(crate) struct Interrupt(Arc<ProgressToken>);

impl Interrupt {
    /// Makes Ctrl-C raise the returned flag and not end the process. A second call fails.
    pub(crate) fn on_ctrl_c() -> Result<Self, VideoError> {
        let interrupt = Self::default();
        let handler = interrupt.clone();
        ctrlc::set_handler(move || handler.raise())
            .map_err(|cause| VideoError::Start(io::Error::other(cause)))?;
        Ok(interrupt)
    }

    pub(crate) fn raise(&self) {
        self.0.cancel();
    }

    pub(crate) fn is_raised(&self) -> bool {
        self.0.is_cancelled()
    }
}
