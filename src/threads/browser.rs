//! Threads that take turns with the page, on its own thread. `desktop.rs` says what each item does.
//!
//! Real threads would need headers that a plain file host does not send. These are WebAssembly
//! stacks that the browser can suspend (JSPI). A panic ends the whole game here.

#![expect(deprecated, reason = "wasm-bindgen marks suspending as experimental")]

use crate::{clock::Instant, message::Message, page};
pub(crate) use std::thread::{Scope, scope};
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    io,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{Receiver, SyncSender, TryRecvError, TrySendError},
    },
    time::Duration,
};
use wasm_bindgen::prelude::wasm_bindgen;

pub(crate) const CAN_BLOCK: bool = false;

pub(crate) const HAS_SMALL_STACK: bool = true;

/// How long a thread runs before the page gets a turn: half a frame.
const TURN: Duration = Duration::from_millis(8);
/// Where frames are slow, a turn is as long as a frame, up to this limit. Otherwise work would
/// crawl there.
const LONGEST_TURN: Duration = Duration::from_millis(80);
/// [`share_time`] reads the clock only once in this many calls, because some work calls it more
/// often than the clock can be read cheaply.
const CALLS_PER_CLOCK_READING: u8 = 8;
/// A wait is checked this many times with no pause, and then once in each [`SLOW_CHECK`].
const QUICK_CHECKS: usize = 30;
const SLOW_CHECK: Duration = Duration::from_millis(30);

thread_local! {
    /// The threads that have been spawned, and that the page has not started yet.
    static UNSTARTED: RefCell<VecDeque<Box<dyn FnOnce()>>> = RefCell::default();
    /// When the running thread's turn ends. It is `None` while the running code must not be
    /// suspended, as in a frame.
    static TURN_ENDS: Cell<Option<Instant>> = const { Cell::new(None) };
    /// When any thread last used up its turn.
    static LAST_YIELD: Cell<Instant> = Cell::new(Instant::now());
    /// The calls of `share_time` since it last read the clock.
    static CALLS: Cell<u8> = const { Cell::new(0) };
}

/// The place where a thread leaves its result. The thread holds the other reference until it ends.
pub(crate) struct JoinHandle<T>(Arc<Mutex<Option<T>>>);

impl<T> JoinHandle<T> {
    pub(crate) fn is_finished(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }
}

pub(crate) fn spawn<T: Send + 'static>(
    _name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> io::Result<JoinHandle<T>> {
    let result = Arc::new(Mutex::new(None));
    let handle = JoinHandle(Arc::clone(&result));
    let run = move || {
        let value = work();
        *result.lock().unwrap_or_else(PoisonError::into_inner) = Some(value);
    };
    UNSTARTED.with_borrow_mut(|threads| threads.push_back(Box::new(run)));
    page::start_thread();
    Ok(handle)
}

/// Runs the oldest thread that has not started. The page calls it once for each [`spawn`].
#[wasm_bindgen(jspi, js_name = runNextThread)]
pub fn run_next_thread() {
    let Some(thread) = UNSTARTED.with_borrow_mut(VecDeque::pop_front) else { return };
    TURN_ENDS.set(Some(Instant::now() + TURN));
    thread();
    TURN_ENDS.set(None);
}

/// Runs `wait`, which suspends this thread, and then starts a new turn.
pub(crate) fn while_suspended<T>(wait: impl FnOnce() -> T) -> T {
    let result = without_sharing(wait);
    TURN_ENDS.set(Some(Instant::now() + TURN));
    result
}

pub(crate) fn sleep(time: Duration) {
    if TURN_ENDS.get().is_some() {
        while_suspended(|| page::pause(1000.0 * time.as_secs_f64()));
    }
}

pub(crate) fn yield_now() {
    sleep(Duration::ZERO);
}

pub(crate) fn share_time() {
    CALLS.set((CALLS.get() + 1) % CALLS_PER_CLOCK_READING);
    if CALLS.get() == 0 && TURN_ENDS.get().is_some_and(|end| Instant::now() >= end) {
        LAST_YIELD.set(Instant::now());
        yield_now();
        let turn = LAST_YIELD.get().elapsed().clamp(TURN, LONGEST_TURN);
        TURN_ENDS.set(Some(Instant::now() + turn));
    }
}

pub(crate) fn without_sharing<T>(work: impl FnOnce() -> T) -> T {
    let turn_ends = TURN_ENDS.take();
    let result = work();
    TURN_ENDS.set(turn_ends);
    result
}

/// Suspends this thread until `check` gives something.
pub(crate) fn wait_for<T>(mut check: impl FnMut() -> Option<T>) -> T {
    let mut checks = 0;
    loop {
        if let Some(found) = check() {
            return found;
        }
        checks += 1;
        sleep(if checks < QUICK_CHECKS { Duration::ZERO } else { SLOW_CHECK });
    }
}

pub(crate) fn send<T>(sender: &SyncSender<T>, value: T) -> bool {
    let mut unsent = Some(value);
    wait_for(|| match sender.try_send(unsent.take()?) {
        Err(TrySendError::Full(value)) => {
            unsent = Some(value);
            None
        }
        sent => Some(sent.is_ok()),
    })
}

pub(crate) fn receive<T>(receiver: &Receiver<T>) -> Option<T> {
    wait_for(|| match receiver.try_recv() {
        Err(TryRecvError::Empty) => None,
        received => Some(received.ok()),
    })
}

/// Waits for a thread's result. Only a thread can wait, so elsewhere call this only for one that
/// has finished.
pub(crate) fn join<T>(thread: JoinHandle<T>) -> Result<T, Message> {
    Ok(wait_for(|| thread.0.lock().unwrap_or_else(PoisonError::into_inner).take()))
}

/// Always fails, so the caller does the work itself.
pub(crate) fn spawn_scoped<'scope>(
    _: &'scope Scope<'scope, '_>,
    _: impl FnOnce() + Send + 'scope,
) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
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
