//! Three-way merges. `base` is what this window started from, `ours` what it has now, and `theirs`
//! what is on disk.

/// Returns ours if this window changed it, and otherwise theirs.
pub(super) fn value<T: Clone + PartialEq>(base: &T, ours: &T, theirs: &T) -> T {
    if ours == base { theirs.clone() } else { ours.clone() }
}

/// Returns theirs without the items that this window removed, and with those that it added. A
/// change counts as a removal and an addition, so an item that both changed is kept both ways.
pub(super) fn list<T: Clone + PartialEq>(base: &[T], ours: &[T], theirs: &[T]) -> Vec<T> {
    if theirs == base {
        return ours.to_vec();
    }
    let kept = theirs.iter().filter(|item| ours.contains(item) || !base.contains(item));
    let added = ours.iter().filter(|item| !base.contains(item) && !theirs.contains(item));
    kept.chain(added).cloned().collect()
}

/// Returns their count plus this window's increase.
pub(super) fn count(base: u64, ours: u64, theirs: u64) -> u64 {
    theirs.saturating_add(ours.saturating_sub(base))
}

/// As [`list`], for items whose order is the player's work. This window's order is kept, and what
/// the other added comes last.
pub(super) fn ordered_list<T: Clone + PartialEq>(base: &[T], ours: &[T], theirs: &[T]) -> Vec<T> {
    let kept = ours.iter().filter(|item| theirs.contains(item) || !base.contains(item));
    let added = theirs.iter().filter(|item| !base.contains(item) && !ours.contains(item));
    kept.chain(added).cloned().collect()
}
