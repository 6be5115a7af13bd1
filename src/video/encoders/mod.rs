//! Opens the encoder for each format.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

pub(super) use system::*;
