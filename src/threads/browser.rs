//! The one thread of a page or of a worker. `desktop.rs` says what each item does.

use crate::{message::Message, page};
pub(crate) use std::thread::{JoinHandle, Scope, scope};
use std::{io, time::Duration};

pub(crate) const CAN_BLOCK: bool = false;

pub(crate) const HAS_SMALL_STACK: bool = true;

pub(crate) fn start_waiting<Wait: Future + 'static>(
    work: impl FnOnce() -> Wait + 'static,
    finish: impl FnOnce(Result<Wait::Output, Message>) + 'static,
) {
    js_sys::futures::spawn_local(async move {
        finish(Ok(work().await));
        page::wake_soon();
    });
}

pub(crate) async fn pause(time: Duration) {
    _ = page::pause(1000.0 * time.as_secs_f64()).await;
}

pub(crate) fn yield_now() {}

/// Always fails, so the caller does the work itself.
pub(crate) fn spawn<T>(_name: &str, _: impl FnOnce() -> T) -> io::Result<JoinHandle<T>> {
    Err(io::ErrorKind::Unsupported.into())
}

/// Always fails, so the caller does the work itself.
pub(crate) fn spawn_scoped<'scope>(
    _: &'scope Scope<'scope, '_>,
    _: impl FnOnce() + Send + 'scope,
) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub(crate) fn join<T>(thread: JoinHandle<T>) -> Result<T, Message> {
    thread.join().map_err(|_| crate::message::message!("work-crashed", original = ""))
}

/// Runs `work` on the current stack, whose size is set in `.cargo/config.toml`.
pub(crate) fn with_stack<T>(_bytes: usize, work: impl FnOnce() -> T) -> Result<T, Message> {
    Ok(work())
}

pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Message> {
    Ok(work())
}

pub(crate) fn available() -> usize {
    1
}

pub(crate) fn map_in_parallel<T, E>(
    count: u64,
    work: impl Fn(u64) -> Option<Result<T, E>>,
) -> Result<Vec<T>, E> {
    (0..count).filter_map(work).collect()
}
