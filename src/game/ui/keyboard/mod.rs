//! What differs from one system's keyboard to another's.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

pub(super) use system::*;
