//! Gives the memory of dropped runs back to the system.
//!
//! The GNU C library keeps what is freed in the middle of its heap, unless it is asked. Rust has no
//! safe way to ask.

#![allow(unsafe_code)]

use crate::game::farm::Run;
use bevy::prelude::*;
use std::ffi::c_int;

// SAFETY: this is its signature in `malloc.h`. It takes no pointer, and any thread may call it.
unsafe extern "C" {
    safe fn malloc_trim(bytes_to_keep: usize) -> c_int;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, trim_heap.run_if(any_component_removed::<Run>));
}

fn trim_heap() {
    malloc_trim(0);
}
