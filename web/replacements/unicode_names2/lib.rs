//! Takes the place of the crate `unicode_names2` in the browser's build, and knows no names.
//!
//! The Python parser asks it only for an escape such as `"\N{CACTUS}"`, and its tables would add
//! nearly half a megabyte to the download.

#![no_std]

pub fn character(_name: &str) -> Option<char> {
    None
}
