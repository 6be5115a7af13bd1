//! On Linux, links the binary at a fixed address.
//!
//! Bevy brings some 380,000 pointers that the loader would otherwise adjust at every start, which
//! takes longer than `tilefarm solve` needs for ten moves. The price is that the binary's own code
//! is not placed at random; its libraries, heap and stack still are.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let is = |name, value| env::var(name).is_ok_and(|set| set == value);
    // A static binary has start-up code of its own for each kind of address.
    let is_static =
        env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|set| set.contains("crt-static"));
    if is("CARGO_CFG_TARGET_OS", "linux") && is("CARGO_CFG_TARGET_ENV", "gnu") && !is_static {
        println!("cargo::rustc-link-arg-bins=-no-pie");
        // Its 500 start-up functions then lie on a few pages, not all over the file.
        println!("cargo::rustc-link-arg-bins=-Wl,-z,keep-text-section-prefix");
    }
}
