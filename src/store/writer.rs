//! Queues saves, and writes them in the background.

use super::{
    Document, locked,
    notice::Notices,
    save_files::{SaveError, SaveFiles},
};
use crate::threads;
use std::{
    any::Any,
    collections::BTreeMap,
    io, mem,
    path::PathBuf,
    sync::{Condvar, Mutex},
    time::Duration,
};

/// The wait between a change and its write, so that a burst of changes is written once.
const WRITE_DELAY: Duration = Duration::from_millis(250);
const PAUSE_AFTER_FAILURE: Duration = Duration::from_secs(2);
/// Stands among the names of failed documents for a write that failed after it was accepted.
const LATE_WRITE: &str = "a late write";

/// The queue of saves and the files that they go to, shared by the window and the background
/// thread.
pub(super) struct Writer {
    /// This is never locked during disk access, so that queueing a save does not block.
    queue: Mutex<Queue>,
    queue_changed: Condvar,
    /// Lock this before `queue` when both are needed, to avoid a deadlock.
    files: Mutex<SaveFiles>,
    pub(super) notices: Notices,
}

/// The documents that are still to be written, and how the last tries went.
#[derive(Default)]
struct Queue {
    /// The latest version of each document that is not on disk yet, by name.
    waiting: BTreeMap<&'static str, Box<dyn Unsaved>>,
    /// Whether any waiting document is new, as opposed to waiting for a retry.
    has_untried: bool,
    /// The names of the documents whose last save failed. The value is false if no work of the
    /// player's is at stake, as when only the open screen has changed.
    failures: BTreeMap<&'static str, bool>,
    /// Whether the background thread has been told to end.
    closed: bool,
}

/// A [`Document`] with its type erased, so that one queue holds all kinds.
trait Unsaved: Any + Send {
    fn save_to(&self, files: &mut SaveFiles) -> Result<(), SaveError>;

    /// Whether the player would lose anything if this were never written.
    fn holds_work(&self, files: &SaveFiles) -> bool;
}

impl<D: Document> Unsaved for D {
    fn save_to(&self, files: &mut SaveFiles) -> Result<(), SaveError> {
        files.save(self)
    }

    fn holds_work(&self, files: &SaveFiles) -> bool {
        self.has_work_beyond(&files.base())
    }
}

impl Writer {
    pub(super) fn new(folder: PathBuf) -> Self {
        let notices = Notices::default();
        let files = Mutex::new(SaveFiles::new(folder, notices.clone()));
        Self { queue: Mutex::default(), queue_changed: Condvar::new(), files, notices }
    }

    /// Returns the queued document of this type, or else the saved one.
    pub(super) fn load<D: Document>(&self) -> D {
        let mut files = locked(&self.files);
        self.unsaved().unwrap_or_else(|| files.load())
    }

    /// Like [`Self::load`], but the document does not become the base of later merges.
    pub(super) fn latest<D: Document>(&self) -> D {
        let files = locked(&self.files);
        self.unsaved().unwrap_or_else(|| files.peek())
    }

    /// Returns the queued document of this type, if there is one.
    fn unsaved<D: Document>(&self) -> Option<D> {
        let queue = locked(&self.queue);
        let document: &dyn Any = queue.waiting.get(D::NAME)?.as_ref();
        document.downcast_ref().cloned()
    }

    pub(super) fn has_waiting(&self) -> bool {
        !locked(&self.queue).waiting.is_empty()
    }

    pub(super) fn is_failing(&self) -> bool {
        !locked(&self.queue).failures.is_empty()
    }

    pub(super) fn has_failed(&self, name: &str) -> bool {
        locked(&self.queue).failures.contains_key(name)
    }

    pub(super) fn has_unsaved_work(&self) -> bool {
        locked(&self.queue).failures.values().any(|&holds_work| holds_work)
    }

    /// Queues `document` in place of any earlier one of its type, and wakes the background thread.
    pub(super) fn enqueue<D: Document>(&self, document: D) {
        let mut queue = locked(&self.queue);
        queue.waiting.insert(D::NAME, Box::new(document));
        queue.has_untried = true;
        self.queue_changed.notify_one();
    }

    /// Writes every queued document. One that fails stays queued, unless a newer one has come.
    pub(super) fn flush(&self) {
        let mut files = locked(&self.files);
        let mut queue = locked(&self.queue);
        queue.has_untried = false;
        let due = mem::take(&mut queue.waiting);
        drop(queue);
        for (name, document) in due {
            // Uncaught, a panic would end the background thread and all later saves with it.
            let outcome = threads::catch_panic(|| document.save_to(&mut files));
            let outcome = outcome.unwrap_or_else(|crash| Err(io::Error::other(crash).into()));
            let Err(cause) = outcome else {
                self.note_success(name);
                continue;
            };
            let holds_work = document.holds_work(&files);
            let mut queue = locked(&self.queue);
            queue.failures.insert(name, holds_work);
            queue.waiting.entry(name).or_insert(document);
            if let SaveError::CannotWrite(error) = cause {
                files.report_write_error(&error);
            }
        }
    }

    /// Counts a write that failed after it was accepted as a failure, until the storage has mended it.
    pub(super) fn follow_late_error(&self, error: Option<io::Error>) {
        let Some(error) = error else { return self.note_success(LATE_WRITE) };
        locked(&self.queue).failures.insert(LATE_WRITE, true);
        self.report_write_error(&error);
    }

    /// Clears a document's failure. Once the last failure is mended, the next one gets a notice
    /// again.
    fn note_success(&self, name: &str) {
        let mut queue = locked(&self.queue);
        let had_failed = queue.failures.remove(name).is_some();
        if had_failed && queue.failures.is_empty() {
            self.notices.forget_taken();
        }
    }

    /// The background thread's loop. Returns after [`Self::close`].
    pub(super) fn run(&self) {
        loop {
            // Wait for a document, then pause if there are only retries, then let a burst of
            // changes end.
            self.wait_while(Duration::MAX, |queue| queue.waiting.is_empty());
            self.wait_while(PAUSE_AFTER_FAILURE, |queue| !queue.has_untried);
            self.wait_while(WRITE_DELAY, |_| true);
            if locked(&self.queue).closed {
                return;
            }
            self.flush();
        }
    }

    /// Sleeps for at most `longest`, and only while the queue is open and `condition` holds.
    fn wait_while(&self, longest: Duration, condition: fn(&Queue) -> bool) {
        let keep_waiting = |queue: &mut Queue| !queue.closed && condition(queue);
        drop(self.queue_changed.wait_timeout_while(locked(&self.queue), longest, keep_waiting));
    }

    /// Tells the background thread to end. It leaves the queue unwritten.
    pub(super) fn close(&self) {
        locked(&self.queue).closed = true;
        self.queue_changed.notify_one();
    }

    pub(super) fn report_write_error(&self, error: &io::Error) {
        locked(&self.files).report_write_error(error);
    }
}
