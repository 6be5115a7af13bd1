//! Reads the image that a field is sorted into. Only the desktop can.

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

pub(crate) use system::open;

/// An image with one pixel for each cell of a field: red, green and blue, the top row first.
pub(crate) type Pixels = Vec<[u8; 3]>;
