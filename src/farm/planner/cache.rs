//! Caches the last few plans, so that a new lane or a lesson's next step does not wait for them.

use super::{Effort, plan_watched};
use crate::{
    farm::{Field, Trace},
    progress::ProgressToken,
};
use std::{
    collections::VecDeque,
    sync::{Mutex, PoisonError},
};

const CAPACITY: usize = 4;

static CACHE: Mutex<VecDeque<(Field, Effort, Trace)>> = Mutex::new(VecDeque::new());

/// Returns what [`plan_watched`] does, from the cache if possible.
pub(crate) fn cached_plan(
    field: &Field,
    effort: Effort,
    token: &ProgressToken,
    watcher: Option<&dyn Fn(Trace)>,
) -> Trace {
    let cache = || CACHE.lock().unwrap_or_else(PoisonError::into_inner);
    let is_wanted = |(known_field, known_effort, _): &&(Field, Effort, Trace)| {
        known_field == field && *known_effort == effort
    };
    if let Some((.., trace)) = cache().iter().find(is_wanted) {
        return trace.clone();
    }
    let trace = plan_watched(field, effort, token, watcher);
    // A cancelled plan is finished without search, so it must not stand in for a whole one.
    if !token.is_cancelled() {
        let mut cache = cache();
        cache.push_front((field.clone(), effort, trace.clone()));
        cache.truncate(CAPACITY);
    }
    trace
}
