//! Work done off the main thread.

use crate::{
    message::{Explain, Message},
    progress::ProgressToken,
    threads::{self, JoinHandle},
};
use std::io;

/// Work in the background that will give a `T`. Each job has its own thread, so a long search never
/// queues behind another. Dropping a job cancels its token.
pub struct Job<T> {
    /// The worker, or why it could not start. It is `None` once the result has been taken.
    thread: Option<io::Result<JoinHandle<T>>>,
    pub token: ProgressToken,
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, and gives it a token with which to report progress and notice a cancellation.
    pub fn start(work: impl FnOnce(&ProgressToken) -> T + Send + 'static) -> Self {
        let token = ProgressToken::default();
        let for_worker = token.clone();
        Self::with_token(token, move || work(&for_worker))
    }

    /// Starts work that already watches `token`.
    pub fn with_token(token: ProgressToken, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self { thread: Some(threads::spawn("job", work)), token }
    }

    /// Returns the result, once, when it is ready. An error means that the worker panicked or never
    /// started.
    pub fn poll(&mut self) -> Option<Result<T, Message>> {
        let thread = self.thread.take_if(|thread| match thread {
            Ok(worker) => worker.is_finished(),
            Err(_) => true,
        })?;
        Some(thread.map_err(|error| error.message()).and_then(threads::join))
    }

    /// Polls a job that may not exist, and clears it when it has ended.
    pub fn take_result(slot: &mut Option<Self>) -> Result<Option<T>, Message> {
        let result = slot.as_mut().and_then(Self::poll);
        if result.is_some() {
            *slot = None;
        }
        result.transpose()
    }
}

impl<T> Job<T> {
    pub fn is_running(&self) -> bool {
        matches!(&self.thread, Some(Ok(worker)) if !worker.is_finished())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.token.cancel();
    }
}
