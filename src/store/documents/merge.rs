//! Three-way merges. `base` is what this window started from, `ours` what it has now, and `theirs`
//! what is on disk.

/// Ours if this window changed it.
pub(super) fn value<T: Clone + PartialEq>(base: &T, ours: &T, theirs: &T) -> T {
    if ours == base { theirs } else { ours }.clone()
}

/// Theirs, less what this window removed, and then what it added. A changed item counts as one
/// removed and one added, so an item that both windows changed is kept both ways.
pub(super) fn list<T: Clone + PartialEq>(base: &[T], ours: &[T], theirs: &[T]) -> Vec<T> {
    if theirs == base {
        return ours.to_vec();
    }
    let kept = theirs.iter().filter(|item| ours.contains(item) || !base.contains(item));
    let added = ours.iter().filter(|item| !base.contains(item) && !theirs.contains(item));
    kept.chain(added).cloned().collect()
}

/// Theirs, and as much more as this window counted.
pub(super) fn count(base: u64, ours: u64, theirs: u64) -> u64 {
    theirs.saturating_add(ours.saturating_sub(base))
}
