use super::*;
use serde::{Deserialize, Serialize};

/// Adds up its numbers, and panics at 13.
#[derive(Serialize, Deserialize)]
struct Sum(Range<usize>);

impl Task for Sum {
    type Output = usize;

    fn run(self, token: &ProgressToken) -> usize {
        assert!(!self.0.contains(&13), "out of luck");
        token.advance_to(0.5);
        self.0.sum()
    }
}

/// Reports 0, 1, 2 and so on, at most two ahead, until it is dropped.
#[derive(Serialize, Deserialize)]
struct Count;

impl ReportingTask for Count {
    type Output = u32;
    type Report = u32;

    async fn run(self, token: &ProgressToken, reporter: &Reporter<u32>) -> u32 {
        for number in (0..).take_while(|_| !token.is_cancelled()) {
            reporter.send(number);
            reporter.wait_for_room(2).await;
        }
        u32::MAX
    }
}

impl<T, R> Job<T, R> {
    /// Returns a reference that lasts only as long as the job or its work does.
    pub(crate) fn held_by_worker(&self) -> std::sync::Weak<impl Sized + use<T, R>> {
        Arc::downgrade(&self.outcome)
    }
}

fn until<T>(mut check: impl FnMut() -> Option<T>) -> T {
    std::iter::repeat_with(|| check().ok_or_else(threads::yield_now)).flatten().next().unwrap()
}

#[test]
fn divided_work_keeps_its_order_and_shares_its_progress() {
    let mut job = Job::divided(shares(10).map(Sum).collect(), |sums| sums);
    assert_eq!(until(|| job.poll()), Ok(vec![3, 12, 30]));
    assert_eq!(job.token.fraction(), 0.5);
    assert_eq!(Vec::from_iter(shares(2)), [0..1, 1..2]);
    assert_eq!(shares(0).count(), 1);
}

#[test]
fn a_panic_in_one_part_is_the_result() {
    let mut job = Job::divided(shares(30).map(Sum).collect(), |sums| sums);
    let crash = until(|| job.poll()).unwrap_err().to_string();
    assert_eq!(crash, "The work stopped because of a fault in Tilefarm: out of luck");
}

#[test]
fn a_task_stays_only_so_far_ahead_and_ends_when_it_is_dropped() {
    let mut job = Job::start(Count);
    for expected in 0..50 {
        assert_eq!(until(|| job.next_report()), expected);
        assert!(locked(&job.reports.queue).len() <= 2);
    }
    let outcome = Arc::clone(&job.outcome);
    drop(job);
    assert_eq!(until(|| locked(&outcome).take()), Ok(u32::MAX));
}

#[test]
fn a_cancel_settles_for_the_latest_report() {
    let mut job = Job::<u32, u32>::unstarted();
    locked(&job.reports.queue).extend([1, 2]);
    assert_eq!(job.poll_or_settle(), None);
    job.token.cancel();
    assert_eq!(job.poll_or_settle(), Some(Ok(2)));
}
