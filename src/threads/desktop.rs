//! Threads of the operating system.

use crate::message::{Explain, Message, message};
pub(crate) use pollster::block_on;
use rayon::prelude::*;
pub(crate) use std::thread::{JoinHandle, Scope, scope, sleep, yield_now};
use std::{
    any::Any,
    io,
    num::NonZero,
    panic,
    sync::{OnceLock, mpsc},
    thread,
    time::Duration,
};

/// Whether a thread may wait in a call to the system, without holding up the others.
pub(crate) const CAN_BLOCK: bool = true;

/// Whether a thread's stack is small, whatever size is asked for.
pub(crate) const HAS_SMALL_STACK: bool = false;

/// What is called whenever work in the background has ended.
static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

/// Has `wake` called whenever work of [`start_waiting`] has ended, so that a window may sleep meanwhile.
pub(crate) fn wake_with(wake: impl Fn() + Send + Sync + 'static) {
    _ = WAKE.set(Box::new(wake));
}

/// Starts work that may wait, and gives `finish` its result. An error means that the work panicked
/// or never started.
pub(crate) fn start_waiting<Wait: Future, Finish>(
    work: impl FnOnce() -> Wait + Send + 'static,
    finish: Finish,
) where
    Finish: FnOnce(Result<Wait::Output, Message>) + Send + 'static,
{
    // The thread gets `finish` only once it exists, so that a failure to start can be told too.
    let (sender, receiver) = mpsc::channel::<Finish>();
    let started = spawn("job", move || {
        let result = catch_panic(|| block_on(work()));
        if let Ok(finish) = receiver.recv() {
            finish(result);
        }
        WAKE.get().inspect(|wake| wake());
    });
    match started {
        Ok(_) => _ = sender.send(finish),
        Err(error) => finish(Err(error.message())),
    }
}

/// Lets other work run for at least `time`.
pub(crate) async fn pause(time: Duration) {
    if time.is_zero() { yield_now() } else { sleep(time) }
}

pub(crate) fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    thread::Builder::new().name(name.into()).spawn(work)
}

/// Starts a thread that may borrow from outside `scope`, and that ends before `scope` does.
pub(crate) fn spawn_scoped<'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() + Send + 'scope,
) -> io::Result<()> {
    thread::Builder::new().spawn_scoped(scope, work).map(drop)
}

/// Runs `work` on a stack of `bytes` and waits for it. If it panicked, the error says so.
pub(crate) fn with_stack<T: Send>(
    bytes: usize,
    work: impl FnOnce() -> T + Send,
) -> Result<T, Message> {
    scope(|scope| {
        let thread = thread::Builder::new().stack_size(bytes).spawn_scoped(scope, work);
        let thread = thread.map_err(|error| error.message())?;
        thread.join().map_err(crashed)
    })
}

/// Runs `work` on this thread. If it panicked, the error says so.
pub(crate) fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Message> {
    panic::catch_unwind(panic::AssertUnwindSafe(work)).map_err(crashed)
}

/// Waits for a thread. If it panicked, the error says so.
pub(crate) fn join<T>(thread: JoinHandle<T>) -> Result<T, Message> {
    thread.join().map_err(crashed)
}

fn crashed(panic: Box<dyn Any + Send>) -> Message {
    message!("work-crashed", original = panic_text(&*panic))
}

/// Returns the message of a panic, or nothing if it was not text.
pub(crate) fn panic_text(panic: &dyn Any) -> &str {
    let owned = panic.downcast_ref::<String>().map(String::as_str);
    owned.or(panic.downcast_ref().copied()).unwrap_or_default()
}

/// Returns how many threads can run at once.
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

#[cfg(test)]
mod tests {
    #[test]
    fn work_on_a_large_stack_gives_its_result_or_the_text_of_its_panic() {
        assert_eq!(super::with_stack(1 << 20, || 7), Ok(7));
        let crash = super::with_stack::<()>(1 << 20, || panic!("boom")).unwrap_err();
        assert_eq!(crash.to_string(), "The work stopped because of a fault in Tilefarm: boom");
    }
}
