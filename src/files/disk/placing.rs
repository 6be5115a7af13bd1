//! Where a browser puts the files that it is handed. It learns only their names, so two different
//! files or folders may come under one name, and the second must not replace or join the first.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    rc::Rc,
};

/// Files' contents by their paths.
pub(super) type Files = BTreeMap<PathBuf, Rc<[u8]>>;

/// Whether this is a script, of which the game may hold the only copy. Any other file is only read,
/// and then done with, so it may be replaced.
pub(super) fn is_script(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("py"))
}

/// Returns the folder to put the `new` files in: the top one, or else `(2)`, `(3)` and so on.
/// `whole_folder` names the folder that was handed over, if the new files are all that it holds.
pub(super) fn free_place(present: &Files, new: &Files, whole_folder: Option<&Path>) -> PathBuf {
    let is_free = |place: &PathBuf| {
        present.iter().all(|(path, bytes)| {
            let Ok(path) = path.strip_prefix(place) else { return true };
            match new.get(path) {
                Some(new_bytes) => new_bytes == bytes || !is_script(path),
                None => whole_folder.is_none_or(|folder| !path.starts_with(folder)),
            }
        })
    };
    let numbered = (2..).map(|number| PathBuf::from(format!("({number})")));
    [PathBuf::new()].into_iter().chain(numbered).find(is_free).unwrap_or_default()
}

/// Whether `folder` is one of those, such as `(2)`, in which [`free_place`] sets files apart.
pub(super) fn is_apart(folder: &Path) -> bool {
    let number = folder.to_str().and_then(|name| name.strip_prefix('(')?.strip_suffix(')'));
    number.is_some_and(|number| number.parse::<u32>().is_ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files(all: &[(&str, &str)]) -> Files {
        all.iter().map(|(path, text)| (path.into(), text.as_bytes().into())).collect()
    }

    #[test]
    fn a_script_or_a_folder_goes_apart_only_if_another_has_its_name() {
        let present =
            files(&[("main.py", "1"), ("(2)/main.py", "2"), ("class/ann.py", "a"), ("b.txt", "2")]);
        for (new, folder, place) in [
            (&[("main.py", "1"), ("helper.py", "h")][..], None, ""),
            (&[("main.py", "2")], None, "(2)"),
            (&[("main.py", "3"), ("helper.py", "h")], None, "(3)"),
            (&[("b.txt", "4")], None, ""),
            (&[("class/ann.py", "a"), ("class/bo.py", "b")], Some("class"), ""),
            (&[("class/bo.py", "b")], Some("class"), "(2)"),
        ] {
            let found = free_place(&present, &files(new), folder.map(Path::new));
            assert_eq!(found, Path::new(place), "{new:?}");
            assert_eq!(is_apart(&found), !place.is_empty());
        }
    }
}
