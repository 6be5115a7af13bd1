//! Work in the background: on a thread of a desktop, or in a Web Worker of a browser.
//!
//! A worker shares no memory with its page. So a [`Task`] holds all that it needs, and both it and
//! its result can be [sent](crate::sending).

#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;
mod task;
#[cfg(test)]
mod tests;

use crate::{message::Message, progress::ProgressToken, threads};
use std::{
    collections::VecDeque,
    ops::Range,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
};
pub(crate) use system::Reporter;
pub(crate) use task::{ReportingTask, Task};

/// Work that will give a `T`, and may send reports of type `R` on the way. Each job has its own
/// thread or worker, so a long search never queues behind another.
///
/// Dropping a job stops it. Whoever finds its token cancelled must drop it, since a worker hears
/// nothing while it computes.
pub struct Job<T, R = ()> {
    reports: Arc<Reports<R>>,
    outcome: Outcome<T>,
    workers: Vec<system::Worker>,
    /// The last report that [`Self::poll_or_settle`] has taken.
    latest: Option<R>,
    pub token: ProgressToken,
}

/// The reports that have been sent, and not yet taken.
struct Reports<R> {
    queue: Mutex<VecDeque<R>>,
    /// Wakes a thread that waits for the queue to shrink.
    taken: Condvar,
}

/// The place where the work leaves its result. The work holds a clone until it ends.
type Outcome<T> = Arc<Mutex<Option<Result<T, Message>>>>;

/// Returns the most tasks that a job is worth dividing into.
pub(crate) fn most_parts() -> usize {
    system::parts()
}

/// Splits `0..count` into the ranges that are worth a task each, for [`Job::divided`].
pub(crate) fn shares(count: usize) -> impl Iterator<Item = Range<usize>> {
    let parts = system::parts().min(count).max(1);
    (0..parts).map(move |part| part * count / parts..(part + 1) * count / parts)
}

impl<T: Send + 'static, R: Send + 'static> Job<T, R> {
    pub(crate) fn start(task: impl ReportingTask<Output = T, Report = R>) -> Self {
        let mut job = Self::unstarted();
        let outcome = Arc::clone(&job.outcome);
        let finish = move |result| *locked(&outcome) = Some(result);
        job.workers.push(system::start(task, job.token.clone(), job.reports.clone(), finish));
        job
    }

    /// Starts all of `tasks` at once. `join` gets their results in the same order. There must be at
    /// least one task.
    pub(crate) fn divided<Part: ReportingTask<Report = R>>(
        tasks: Vec<Part>,
        join: fn(Vec<Part::Output>) -> T,
    ) -> Self {
        let mut job = Self::unstarted();
        let results = Arc::new(Mutex::new(Vec::from_iter(tasks.iter().map(|_| None))));
        let tokens = job.token.split(tasks.len());
        for (index, (task, token)) in tasks.into_iter().zip(tokens).enumerate() {
            let results = Arc::clone(&results);
            let outcome = Arc::clone(&job.outcome);
            let finish = move |result| {
                let mut results = locked(&results);
                results[index] = Some(result);
                if results.iter().all(Option::is_some) {
                    let all: Result<Vec<_>, Message> = results.drain(..).flatten().collect();
                    *locked(&outcome) = Some(all.map(join));
                }
            };
            job.workers.push(system::start(task, token, job.reports.clone(), finish));
        }
        job
    }

    /// Starts work that mostly waits, as for a dialog or a download. In a browser it runs in the
    /// page itself, so it must not compute for long.
    pub(crate) fn waiting_for<Wait: Future<Output = T> + 'static>(
        work: impl FnOnce(ProgressToken) -> Wait + Send + 'static,
    ) -> Self {
        let job = Self::unstarted();
        let token = job.token.clone();
        let outcome = Arc::clone(&job.outcome);
        threads::start_waiting(move || work(token), move |result| *locked(&outcome) = Some(result));
        job
    }

    fn unstarted() -> Self {
        Self {
            reports: Arc::new(Reports { queue: Mutex::default(), taken: Condvar::new() }),
            outcome: Outcome::default(),
            workers: Vec::new(),
            latest: None,
            token: ProgressToken::default(),
        }
    }
}

impl<T, R> Job<T, R> {
    pub(crate) fn is_running(&self) -> bool {
        Arc::strong_count(&self.outcome) > 1
    }

    /// Returns the result, once, when it is ready and every report has been taken. An error means
    /// that the work panicked or never started.
    pub(crate) fn poll(&mut self) -> Option<Result<T, Message>> {
        locked(&self.outcome).take_if(|_| locked(&self.reports.queue).is_empty())
    }

    /// Polls a job that may not exist, and clears it when it has ended.
    pub(crate) fn take_result(slot: &mut Option<Self>) -> Result<Option<T>, Message> {
        let result = slot.as_mut().and_then(Self::poll);
        if result.is_some() {
            *slot = None;
        }
        result.transpose()
    }

    /// Takes the oldest report, and so makes room for another.
    pub(crate) fn next_report(&mut self) -> Option<R> {
        let report = locked(&self.reports.queue).pop_front()?;
        self.reports.taken.notify_all();
        self.workers.iter().for_each(system::Worker::note_report_taken);
        Some(report)
    }
}

impl<T> Job<T, T> {
    /// Polls work that reports its best result so far. After a cancel, that is the result.
    pub(crate) fn poll_or_settle(&mut self) -> Option<Result<T, Message>> {
        while let Some(report) = self.next_report() {
            self.latest = Some(report);
        }
        let is_cancelled = self.token.is_cancelled();
        self.poll().or_else(|| self.latest.take_if(|_| is_cancelled).map(Ok))
    }
}

impl<T, R> Drop for Job<T, R> {
    fn drop(&mut self) {
        // The lock keeps a thread from missing the cancel just before it waits.
        let _queue = locked(&self.reports.queue);
        self.token.cancel();
        self.reports.taken.notify_all();
    }
}

/// Locks even a poisoned mutex, since a panic of the work is reported as its result.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
