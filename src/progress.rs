//! Watching and cancelling long work from another thread.

use crate::{clock::Instant, threads};
use std::{
    fmt,
    panic::{RefUnwindSafe, UnwindSafe},
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

/// The clock is read for one question in this many. A script asks at each action of its drone, and in
/// a browser reading the clock takes far longer than that action.
const QUESTIONS_PER_LOOK: u32 = 64;

/// A handle through which one piece of work reports its progress, and whoever waits for it can
/// cancel it. A clone is the same token.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProgressToken(Arc<State>);

/// What all clones of a token share.
#[derive(Default)]
struct State {
    /// The token's children share this too.
    cancelled: Arc<AtomicBool>,
    /// The share of the work that is done, as the bits of an `f32`, since no float is atomic.
    fraction_bits: AtomicU32,
    /// When the token cancels itself.
    deadline: Option<Instant>,
    /// How often the work has asked whether it should stop, if there is a deadline.
    questions: AtomicU32,
    /// What is told of each rise in the share that is done.
    listener: Option<Box<dyn Fn(f32) + Send + Sync + UnwindSafe + RefUnwindSafe>>,
}

impl fmt::Debug for State {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("State").field("cancelled", &self.cancelled).finish_non_exhaustive()
    }
}

impl ProgressToken {
    /// Makes a token that cancels itself once `time` has passed.
    pub(crate) fn expiring_after(time: Duration) -> Self {
        Self(Arc::new(State { deadline: Some(Instant::now() + time), ..State::default() }))
    }

    /// Makes a token that is cancelled together with this one, and tells its own progress to
    /// `listener`.
    pub(crate) fn child(
        &self,
        listener: impl Fn(f32) + Send + Sync + UnwindSafe + RefUnwindSafe + 'static,
    ) -> Self {
        Self(Arc::new(State {
            cancelled: Arc::clone(&self.0.cancelled),
            deadline: self.0.deadline,
            listener: Some(Box::new(listener)),
            ..State::default()
        }))
    }

    /// Makes a child for each of `count` equal parts of the work. This token gets their mean progress.
    pub(crate) fn split(&self, count: usize) -> Vec<Self> {
        let parts: Arc<[Self]> = (0..count).map(|_| Self::default()).collect();
        let child = |index: usize| {
            let parts = Arc::clone(&parts);
            let whole = self.clone();
            self.child(move |fraction| {
                parts[index].advance_to(fraction);
                whole.advance_to(parts.iter().map(Self::fraction).sum::<f32>() / count as f32);
            })
        };
        (0..count).map(child).collect()
    }

    pub(crate) fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// Whether the work was cancelled, or its time is up.
    pub(crate) fn should_stop(&self) -> bool {
        if let Some(deadline) = self.0.deadline
            && self.0.questions.fetch_add(1, Relaxed).is_multiple_of(QUESTIONS_PER_LOOK)
            && Instant::now() >= deadline
        {
            self.cancel();
        }
        self.is_cancelled()
    }

    /// Returns the share of the work that is done, from 0 to 1. It never decreases.
    pub(crate) fn fraction(&self) -> f32 {
        f32::from_bits(self.0.fraction_bits.load(Relaxed))
    }

    /// Raises the share that is done. A lower share than before is ignored.
    pub(crate) fn advance_to(&self, fraction: f32) {
        let fraction = fraction.clamp(0.0, 1.0);
        // Floats that are not negative are ordered as their bits are.
        let before = self.0.fraction_bits.fetch_max(fraction.to_bits(), Relaxed);
        if let Some(listener) = &self.0.listener
            && fraction.to_bits() > before
        {
            listener(fraction);
        }
    }

    /// Does `work` for each item on all cores, and counts the items as this token's progress. Each
    /// core takes the next item when it is free, so a slow one holds up no other. The results keep
    /// the items' order. An error cancels the token, and after a cancel some results are left out.
    pub(crate) fn map_counted<I: Sync, T: Send, E: Send>(
        &self,
        items: &[I],
        work: impl Fn(&I) -> Result<T, E> + Sync,
    ) -> Result<Vec<T>, E> {
        let started = AtomicUsize::new(0);
        let finished = AtomicUsize::new(0);
        let take_items = || {
            let mut results = Vec::new();
            while !self.should_stop() {
                let index = started.fetch_add(1, Relaxed);
                let Some(item) = items.get(index) else { break };
                results.push((index, work(item).inspect_err(|_| self.cancel())?));
                self.advance_to((finished.fetch_add(1, Relaxed) + 1) as f32 / items.len() as f32);
            }
            Ok(results)
        };
        let by_core =
            threads::map_in_parallel(threads::available() as u64, |_| Some(take_items()))?;
        let mut results = Vec::from_iter(by_core.into_iter().flatten());
        results.sort_by_key(|&(index, _)| index);
        Ok(results.into_iter().map(|(_, result)| result).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_that_passes_during_the_work_stops_it_within_one_round_of_questions() {
        let time = Duration::from_millis(20);
        let token = ProgressToken::expiring_after(time);
        token.should_stop();
        std::thread::sleep(time);
        assert!((0..QUESTIONS_PER_LOOK).any(|_| token.should_stop()));
        assert!(token.is_cancelled());
    }
}
