//! Work done off the main thread.

use crate::progress::ProgressToken;
use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

/// Each job has a thread of its own, so a long search never queues behind another.
pub(super) struct Job<T> {
    thread: Option<JoinHandle<T>>,
    token: Arc<ProgressToken>,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::metered(|_| work())
    }

    /// For work that tells how far it is, and that stops when the job is cancelled or dropped.
    pub(super) fn metered(work: impl FnOnce(&ProgressToken) -> T + Send + 'static) -> Self {
        let token = Arc::<ProgressToken>::default();
        let watched = Arc::clone(&token);
        Self { thread: Some(thread::spawn(move || work(&watched))), token }
    }

    pub(super) fn token(&self) -> &ProgressToken {
        &self.token
    }

    pub(super) fn is_spent(&self) -> bool {
        self.thread.is_none()
    }

    /// The result, once, when it is ready.
    pub(super) fn take(&mut self) -> Option<T> {
        self.thread.take_if(|thread| thread.is_finished())?.join().ok()
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.token.cancel();
    }
}
