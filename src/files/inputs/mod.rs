//! Remembers the files that this process has taken as input, so that no output replaces one.
//!
//! A command line does not name them all: a scene names scripts, and a script imports others. So
//! [`disk::open`](super::disk::open) adds each file that it opens.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

pub(crate) use system::*;
