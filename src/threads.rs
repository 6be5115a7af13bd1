//! Every thread is started here, so that a platform without threads needs only another version of
//! this file.

use crate::message::{Message, message};
use rayon::prelude::*;
pub(crate) use std::thread::{JoinHandle, Scope, scope, sleep, yield_now};
use std::{io, num::NonZero, thread};

pub(crate) fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    thread::Builder::new().name(name.into()).spawn(work)
}

pub(crate) fn spawn_scoped<'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() + Send + 'scope,
) -> io::Result<()> {
    thread::Builder::new().spawn_scoped(scope, work).map(drop)
}

/// Waits for a thread. If it panicked, the error says so.
pub(crate) fn join<T>(thread: JoinHandle<T>) -> Result<T, Message> {
    thread.join().map_err(|panic| message!("work-crashed", original = panic_text(&*panic)))
}

pub(crate) fn panic_text(panic: &dyn std::any::Any) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or(panic.downcast_ref().copied()).unwrap_or_default()
}

/// How many threads can run at once.
pub(crate) fn available() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Maps `0..count` on all cores, keeping the order. Stops at an error, and leaves out each `None`.
pub(crate) fn map_in_parallel<T: Send, E: Send>(
    count: u64,
    work: impl Fn(u64) -> Option<Result<T, E>> + Send + Sync,
) -> Result<Vec<T>, E> {
    (0..count).into_par_iter().filter_map(work).collect()
}
