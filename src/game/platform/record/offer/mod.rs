//! What the Record dialog offers on this system: its formats, and a preview.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

pub(super) use system::*;
