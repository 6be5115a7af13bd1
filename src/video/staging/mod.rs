//! Where a recording lies until it is whole: in a hidden folder, or in a browser's memory.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

pub(super) use system::*;
