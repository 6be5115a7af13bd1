//! Merges the texts of a save file. A browser learns only later that a write has failed, and by then
//! another tab may have saved.

use super::{
    Answers, Campaign, Document, Drafts, FarmBests, Games, HandIns, OwnLessons, OwnPacks, Packs,
    Progress, Settings, Workshop, format,
};

/// Applies this tab's changes, from `base` to `ours`, to `theirs`. There is no `base` if the file is
/// new. Returns `None` unless all are saves of one kind that this release can read.
pub(crate) fn merge_texts(base: Option<&str>, ours: &str, theirs: &str) -> Option<String> {
    let kinds = [
        merge_as::<Settings>,
        merge_as::<Games>,
        merge_as::<Progress>,
        merge_as::<Campaign>,
        merge_as::<Workshop>,
        merge_as::<Drafts>,
        merge_as::<OwnLessons>,
        merge_as::<Answers>,
        merge_as::<Packs>,
        merge_as::<OwnPacks>,
        merge_as::<FarmBests>,
        merge_as::<HandIns>,
    ];
    kinds.into_iter().find_map(|merge| merge(base, ours, theirs))
}

fn merge_as<D: Document>(base: Option<&str>, ours: &str, theirs: &str) -> Option<String> {
    let decode = |text: &str| format::decode::<D>(text.as_bytes()).ok();
    let ours = decode(ours)?;
    let theirs = decode(theirs)?;
    let base = base.and_then(decode).unwrap_or_default();
    format::encode(&D::merge(&base, &ours, &theirs).within_limits()).ok()
}
