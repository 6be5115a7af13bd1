//! The files that people bring.

pub(crate) mod text;
