//! What a job is asked to do.

use super::Reporter;
use crate::{progress::ProgressToken, sending::Sendable};

/// A request for work that gives one result.
pub(crate) trait Task: Sendable {
    type Output: Sendable;

    /// Does the work. It tells `token` of its progress, and may end early if that is cancelled.
    fn run(self, token: &ProgressToken) -> Self::Output;
}

/// A request for work that sends reports while it runs.
pub(crate) trait ReportingTask: Sendable {
    type Output: Sendable;
    type Report: Sendable;

    /// Like [`Task::run`]. The only thing that it may await is [`Reporter::wait_for_room`].
    async fn run(self, token: &ProgressToken, reporter: &Reporter<Self::Report>) -> Self::Output;
}

impl<T: Task> ReportingTask for T {
    type Output = T::Output;
    type Report = ();

    async fn run(self, token: &ProgressToken, _: &Reporter<()>) -> T::Output {
        Task::run(self, token)
    }
}
