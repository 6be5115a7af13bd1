//! The site that a shared link leads to.

/// Stands for the site in a link that has none. Such a link opens when it is pasted into the game.
pub(crate) const NO_SITE: &str = "tilefarm://game/";

/// Reads a site's address as a person types or copies it. Returns `None` if it is no address, or
/// leads to this computer and so opens nowhere else.
pub(crate) fn public_site(typed: &str) -> Option<String> {
    let address = typed.trim().split(['?', '#']).next()?;
    let (scheme, rest) = address.split_once("://").unwrap_or(("https", address));
    let host = rest.split('/').next()?.to_lowercase();
    let name = host.split(':').next()?;
    let is_this_computer = name == "localhost"
        || name.ends_with(".localhost")
        || name.starts_with("127.")
        || name == "0.0.0.0"
        || host.starts_with("[::1]");
    let is_address = ["http", "https"].contains(&scheme.to_lowercase().as_str())
        && !name.is_empty()
        && !rest.contains(char::is_whitespace);
    (is_address && !is_this_computer).then(|| format!("{scheme}://{rest}"))
}
