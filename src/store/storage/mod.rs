//! Where the saves lie: in a folder, or in a browser's IndexedDB.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

pub(crate) use system::*;
