//! Every thread is started here. A desktop has real ones, and in a browser they take turns.
//!
//! So that they can, long work calls [`share_time`] often, and waits only through this module.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

pub(crate) use system::*;
