//! Looking things up by the name that a person typed.

/// A name that is not one of the choices.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no {kind} is called `{typed}`; {advice}")]
pub struct UnknownName {
    kind: &'static str,
    typed: String,
    advice: String,
}

/// The choice called `typed`, in any letter case.
pub(crate) fn find<T: Copy>(
    kind: &'static str,
    typed: &str,
    choices: &[T],
    name: fn(T) -> &'static str,
) -> Result<T, UnknownName> {
    let wanted = typed.trim().to_lowercase();
    let names = || choices.iter().map(|&choice| name(choice));
    let found = choices.iter().find(|&&choice| name(choice) == wanted);
    found.copied().ok_or_else(|| UnknownName {
        kind,
        typed: typed.escape_debug().to_string(),
        advice: match nearest(&wanted, names()) {
            Some(near) => format!("did you mean `{near}`?"),
            None => format!("choose from {}", names().collect::<Vec<_>>().join(", ")),
        },
    })
}

/// The name that `typed` is most likely a slip for, if any is near.
pub(crate) fn nearest<'a>(
    typed: &str,
    names: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let slips_allowed = (typed.chars().count() / 3).max(1);
    names
        .into_iter()
        .map(|name| (strsim::osa_distance(&typed, &name.to_lowercase()), name))
        .filter(|&(slips, _)| slips <= slips_allowed)
        .min_by_key(|&(slips, _)| slips)
        .map(|(_, name)| name)
}
