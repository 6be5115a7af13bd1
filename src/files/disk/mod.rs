//! The player's own files. A browser has none to offer, so there they are the ones handed to the page.

#[cfg(any(web, test))]
mod placing;
#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

pub(crate) use system::*;

/// One of the user's standard folders, where a screenshot or a recording goes by default.
#[derive(Clone, Copy)]
pub(crate) enum UserFolder {
    Pictures,
    Videos,
}
