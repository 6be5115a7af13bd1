//! Every thread is started here. A page and a worker each have only their own, so a browser does
//! its long work in a [job](crate::job).

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

pub(crate) use system::*;
