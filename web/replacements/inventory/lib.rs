//! Takes the place of the crate `inventory` in the browser's build, and collects nothing.
//!
//! Through it, Bevy links the reflection code of all its types, and has no feature to stop that.
//! The game never asks for them, and they are nearly a quarter of its code.

#![no_std]

#[macro_export]
macro_rules! collect {
    ($($ignored:tt)*) => {};
}

#[macro_export]
macro_rules! submit {
    ($($ignored:tt)*) => {};
}

/// `iter::<T>` must be a value, which only an enum's variant can be.
pub enum Collected<T> {
    #[expect(non_camel_case_types)]
    iter,
    Never(T),
}

pub use Collected::iter;

impl<T> IntoIterator for Collected<T> {
    type Item = T;
    type IntoIter = core::iter::Empty<T>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::empty()
    }
}
