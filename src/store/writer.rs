//! Gathers saves as they come, and writes them in the background.

use super::{
    Document, StoreNotice,
    ledger::{Ledger, NotSaved},
    locked,
    notice::Notices,
};
use std::{
    any::Any,
    collections::BTreeMap,
    io, mem,
    path::PathBuf,
    sync::{Condvar, Mutex},
    time::Duration,
};

/// From the first change to its write, so that a burst of changes is written once.
const GATHERING: Duration = Duration::from_millis(250);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);

pub(super) struct Writer {
    /// Never held while the disk is at work, so that a save does not wait for it.
    queue: Mutex<Queue>,
    queue_changed: Condvar,
    /// Taken before the queue when both are needed.
    ledger: Mutex<Ledger>,
    notices: Notices,
}

#[derive(Default)]
struct Queue {
    /// By name, the latest of each document that is not on disk yet.
    waiting: BTreeMap<&'static str, Box<dyn Unsaved>>,
    /// Whether any of them has not been tried.
    has_news: bool,
    closed: bool,
}

/// A document of any type.
trait Unsaved: Any + Send {
    fn save_to(&self, ledger: &mut Ledger) -> Result<(), NotSaved>;
}

impl<D: Document> Unsaved for D {
    fn save_to(&self, ledger: &mut Ledger) -> Result<(), NotSaved> {
        ledger.save(self)
    }
}

impl Writer {
    pub(super) fn new(folder: PathBuf) -> Self {
        let notices = Notices::default();
        let ledger = Mutex::new(Ledger::new(folder, notices.clone()));
        Self { queue: Mutex::default(), queue_changed: Condvar::new(), ledger, notices }
    }

    pub(super) fn load<D: Document>(&self) -> D {
        let mut ledger = locked(&self.ledger);
        let unsaved = locked(&self.queue).waiting.get(D::NAME).and_then(|document| {
            let document: &dyn Any = document.as_ref();
            document.downcast_ref().cloned()
        });
        unsaved.unwrap_or_else(|| ledger.load())
    }

    pub(super) fn enqueue<D: Document>(&self, document: D) {
        let mut queue = locked(&self.queue);
        queue.waiting.insert(D::NAME, Box::new(document));
        queue.has_news = true;
        self.queue_changed.notify_one();
    }

    /// What cannot be written goes on waiting.
    pub(super) fn flush(&self) {
        let mut ledger = locked(&self.ledger);
        let mut queue = locked(&self.queue);
        queue.has_news = false;
        let due = mem::take(&mut queue.waiting);
        drop(queue);
        for (name, document) in due {
            let Err(failure) = document.save_to(&mut ledger) else { continue };
            if let NotSaved::CannotWrite(error) = failure {
                ledger.report(&error);
            }
            locked(&self.queue).waiting.entry(name).or_insert(document);
        }
    }

    /// Writes until [`Self::close`].
    pub(super) fn run(&self) {
        loop {
            self.wait(Duration::MAX, |queue| queue.waiting.is_empty());
            self.wait(PAUSE_AFTER_FAILURE, |queue| !queue.has_news);
            self.wait(GATHERING, |_| true);
            if locked(&self.queue).closed {
                return;
            }
            self.flush();
        }
    }

    /// Sleeps for `longest`, but only while the queue is open and `is_idle`.
    fn wait(&self, longest: Duration, is_idle: fn(&Queue) -> bool) {
        let go_on = |queue: &mut Queue| !queue.closed && is_idle(queue);
        drop(self.queue_changed.wait_timeout_while(locked(&self.queue), longest, go_on));
    }

    pub(super) fn close(&self) {
        locked(&self.queue).closed = true;
        self.queue_changed.notify_one();
    }

    pub(super) fn report(&self, error: &io::Error) {
        locked(&self.ledger).report(error);
    }

    pub(super) fn take_notices(&self) -> Vec<StoreNotice> {
        self.notices.take()
    }
}
