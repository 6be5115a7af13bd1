//! Work done off the main thread.

use crate::work::Meter;
use std::{
    sync::Arc,
    thread::{self, JoinHandle},
};

/// Each job has a thread of its own, so a long search never queues behind another.
pub(super) struct Job<T> {
    thread: Option<JoinHandle<T>>,
    meter: Arc<Meter>,
}

impl<T: Send + 'static> Job<T> {
    pub(super) fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::metered(|_| work())
    }

    /// For work that tells how far it is, and that stops when the job is cancelled or dropped.
    pub(super) fn metered(work: impl FnOnce(&Meter) -> T + Send + 'static) -> Self {
        let meter = Arc::<Meter>::default();
        let watched = Arc::clone(&meter);
        Self { thread: Some(thread::spawn(move || work(&watched))), meter }
    }

    pub(super) fn meter(&self) -> &Meter {
        &self.meter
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
        self.meter.cancel();
    }
}
