//! The files that were picked, dropped or saved on this visit. `desktop.rs` says what each item does.

use super::UserFolder;
use crate::{files::file_name, page};
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io::{self, Cursor, ErrorKind, Read},
    path::{Component, Path, PathBuf},
    rc::Rc,
};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Clone)]
struct File {
    bytes: Rc<[u8]>,
    revision: u128,
}

thread_local! {
    static FILES: RefCell<BTreeMap<PathBuf, File>> = RefCell::default();
}

/// The page calls it for each file that is picked or dropped.
#[wasm_bindgen(js_name = addFile)]
pub fn add_file(path: &str, bytes: &[u8]) {
    let path = Path::new(path);
    let file = File { bytes: bytes.into(), revision: revision(path).map_or(0, |last| last + 1) };
    FILES.with_borrow_mut(|files| files.insert(plain(path), file));
}

fn plain(path: &Path) -> PathBuf {
    path.components().filter(|part| matches!(part, Component::Normal(_))).collect()
}

fn find(path: &Path) -> Option<File> {
    FILES.with_borrow(|files| files.get(&plain(path)).cloned())
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read> {
    Ok(Cursor::new(find(path).ok_or(ErrorKind::NotFound)?.bytes))
}

/// Downloads the file.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.to_string_lossy();
    add_file(&path, bytes);
    page::download(file_name(&path), bytes);
    Ok(())
}

pub(crate) fn rename(old: &Path, new: &Path) -> io::Result<()> {
    FILES.with_borrow_mut(|files| {
        let file = files.remove(&plain(old)).ok_or(ErrorKind::NotFound)?;
        files.insert(plain(new), file);
        Ok(())
    })
}

pub(crate) fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

pub(crate) fn is_file(path: &Path) -> bool {
    find(path).is_some()
}

pub(crate) fn is_folder(path: &Path) -> bool {
    path.file_name().is_some() && list(path).is_ok_and(|mut entries| entries.next().is_some())
}

pub(crate) fn list(folder: &Path) -> io::Result<impl Iterator<Item = PathBuf> + use<>> {
    let folder = plain(folder);
    let entry = |path: &PathBuf| Some(folder.join(path.strip_prefix(&folder).ok()?.iter().next()?));
    let entries: BTreeSet<_> = FILES.with_borrow(|files| files.keys().filter_map(entry).collect());
    Ok(entries.into_iter())
}

pub(crate) fn user_folder(_: UserFolder) -> PathBuf {
    PathBuf::new()
}

/// The browser gives each download a free name.
pub(crate) fn would_replace(_: &Path) -> bool {
    false
}

pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    Ok(plain(path))
}

pub(crate) fn size(path: &Path) -> Option<u64> {
    Some(find(path)?.bytes.len() as u64)
}

pub(crate) fn revision(path: &Path) -> Option<u128> {
    Some(find(path)?.revision)
}
