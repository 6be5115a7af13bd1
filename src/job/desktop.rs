//! Runs each task on a thread.

use super::{ReportingTask, Reports, locked};
use crate::{
    message::Message,
    progress::ProgressToken,
    sending::{self, Sendable},
    threads,
};
use std::sync::Arc;

/// The job's handle on one running task. A thread watches the job's token and queue by itself.
pub(super) struct Worker;

impl Worker {
    pub(super) fn note_report_taken(&self) {}
}

/// A running task's end of the queue of reports.
pub(crate) struct Reporter<R> {
    reports: Arc<Reports<R>>,
    token: ProgressToken,
}

impl<R: Sendable> Reporter<R> {
    pub(crate) fn send(&self, report: R) {
        let report = as_if_sent(report);
        locked(&self.reports.queue).push_back(report);
    }

    /// Waits until fewer than `most` reports are still to be taken. If the job is dropped meanwhile,
    /// the task's token is cancelled.
    pub(crate) async fn wait_for_room(&self, most: usize) {
        let queue = locked(&self.reports.queue);
        let is_full =
            |queue: &mut super::VecDeque<R>| queue.len() >= most && !self.token.is_cancelled();
        drop(self.reports.taken.wait_while(queue, is_full));
    }
}

/// Returns how many tasks a job is worth dividing into. One task can use every core here, but the
/// tests divide as a browser does.
pub(super) fn parts() -> usize {
    if cfg!(test) { 3 } else { 1 }
}

/// Starts `task`, and gives `finish` its result.
pub(super) fn start<T: ReportingTask>(
    task: T,
    token: ProgressToken,
    reports: Arc<Reports<T::Report>>,
    finish: impl FnOnce(Result<T::Output, Message>) + Send + 'static,
) -> Worker {
    let work = async move || {
        let reporter = Reporter { reports, token };
        as_if_sent(as_if_sent(task).run(&reporter.token, &reporter).await)
    };
    threads::start_waiting(work, finish);
    Worker
}

/// In a test, turns `value` into bytes and back, so that every test of a job also shows that it
/// would work in a browser.
#[expect(clippy::expect_used, reason = "only a test gets that far")]
fn as_if_sent<T: Sendable>(value: T) -> T {
    if !cfg!(test) {
        return value;
    }
    let copy = sending::to_bytes(&value).and_then(|bytes| sending::from_bytes(&bytes));
    copy.expect("it can be sent")
}
