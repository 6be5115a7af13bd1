//! Work done off the main thread.

use std::thread::{self, JoinHandle};

/// Each job has a thread of its own, so a long search never queues behind another.
pub(super) struct Job<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self(Some(thread::spawn(work)))
    }

    pub(super) fn is_spent(&self) -> bool {
        self.0.is_none()
    }

    /// The result, once, when it is ready.
    pub(super) fn take(&mut self) -> Option<T> {
        self.0.take_if(|thread| thread.is_finished())?.join().ok()
    }
}
