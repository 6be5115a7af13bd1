//! The files that were picked, dropped or saved on this visit. `desktop.rs` says what each item does.

use super::{
    UserFolder,
    placing::{self, Files},
};
use crate::{files::file_name, page};
use serde::{Deserialize, Serialize};
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    io::{self, Cursor, ErrorKind, Read},
    path::{Component, Path, PathBuf},
    rc::Rc,
};
use wasm_bindgen::prelude::wasm_bindgen;

pub(crate) const FILES_PERSIST: bool = false;

thread_local! {
    static FILES: RefCell<Files> = RefCell::default();
    /// How often each file has been written.
    static REVISIONS: RefCell<BTreeMap<PathBuf, u128>> = RefCell::default();
    /// The files that the page is handing over.
    static ARRIVING: RefCell<Files> = RefCell::default();
    /// The single files that were last handed over together.
    static COMPANIONS: RefCell<Vec<PathBuf>> = RefCell::default();
}

/// Receives one file. The page calls it for each file that is picked or dropped, and then calls
/// `placeFiles`.
#[wasm_bindgen(js_name = addFile)]
pub fn add_file(path: &str, bytes: &[u8]) {
    ARRIVING.with_borrow_mut(|files| files.insert(key_of(Path::new(path)), bytes.into()));
}

/// Takes in the files that were added, and returns the path that the file or folder `name` has got.
#[wasm_bindgen(js_name = placeFiles)]
pub fn place_files(name: &str, is_folder: bool) -> String {
    let name = key_of(Path::new(name));
    let whole_folder = is_folder.then_some(name.as_path());
    let arriving = ARRIVING.take();
    let names = Vec::from_iter(arriving.keys().cloned());
    let folder = place(arriving, whole_folder);
    COMPANIONS.set(if is_folder {
        Vec::new()
    } else {
        names.iter().map(|name| folder.join(name)).collect()
    });
    folder.join(&name).display().to_string()
}

pub(crate) fn with_companions(path: &Path) -> Vec<PathBuf> {
    let companions = COMPANIONS.with_borrow(Vec::clone);
    if companions.contains(&key_of(path)) { companions } else { vec![path.into()] }
}

/// Stores `new` where it replaces no other script, and returns the folder that it was put in.
fn place(new: Files, whole_folder: Option<&Path>) -> PathBuf {
    let folder = FILES.with_borrow(|present| placing::free_place(present, &new, whole_folder));
    for (path, bytes) in new {
        write(&folder.join(path), bytes);
    }
    folder
}

/// Stores a file, and counts a revision if its bytes have changed.
fn write(path: &Path, bytes: Rc<[u8]>) {
    let old = FILES.with_borrow_mut(|files| files.insert(key_of(path), Rc::clone(&bytes)));
    if old != Some(bytes) {
        REVISIONS.with_borrow_mut(|revisions| *revisions.entry(key_of(path)).or_default() += 1);
    }
}

pub(crate) fn restore(path: &Path, text: &str, neighbours: &BTreeMap<String, String>) -> PathBuf {
    // The saves may have come from Windows.
    let path = key_of(Path::new(&path.to_string_lossy().replace('\\', "/")));
    let mut files = Files::new();
    for (name, text) in neighbours {
        files.insert(key_of(&path.with_file_name(name)), text.as_bytes().into());
    }
    files.insert(path.clone(), text.as_bytes().into());
    place(files, None).join(path)
}

pub(crate) fn namesake(path: &Path) -> Option<PathBuf> {
    let other = PathBuf::from(path.file_name()?);
    (placing::is_apart(key_of(path).parent()?) && is_file(&other)).then_some(other)
}

/// Returns the path that a file is stored under: its names alone, with no root, `.` or `..`.
fn key_of(path: &Path) -> PathBuf {
    path.components().filter(|part| matches!(part, Component::Normal(_))).collect()
}

pub(crate) fn absolute(path: &Path) -> PathBuf {
    Path::new("/").join(key_of(path))
}

/// Returns a stored file's bytes.
fn find(path: &Path) -> Option<Rc<[u8]>> {
    FILES.with_borrow(|files| files.get(&key_of(path)).cloned())
}

pub(crate) fn open(path: &Path) -> io::Result<impl Read> {
    Ok(Cursor::new(find(path).ok_or(ErrorKind::NotFound)?))
}

/// Downloads the file.
pub(crate) fn save(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write(path, bytes.into());
    page::download(file_name(&path.to_string_lossy()), bytes);
    Ok(())
}

pub(crate) fn rename(old: &Path, new: &Path) -> io::Result<()> {
    let bytes = FILES.with_borrow_mut(|files| files.remove(&key_of(old)));
    write(new, bytes.ok_or(ErrorKind::NotFound)?);
    Ok(())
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
    let folder = key_of(folder);
    let entry = |path: &PathBuf| Some(folder.join(path.strip_prefix(&folder).ok()?.iter().next()?));
    let entries: BTreeSet<_> = FILES.with_borrow(|files| {
        // Paths are sorted part by part, so a folder's files lie together.
        let from_here = files.range(folder.clone()..).map(|(path, _)| path);
        from_here.take_while(|path| path.starts_with(&folder)).filter_map(entry).collect()
    });
    Ok(entries.into_iter())
}

pub(crate) fn user_folder(_: UserFolder) -> PathBuf {
    PathBuf::new()
}

/// The browser gives each download a free name, so only the game's own copy of a script is at risk.
pub(crate) fn would_replace(path: &Path) -> bool {
    placing::is_script(path) && is_file(path)
}

pub(crate) fn resolve(path: &Path) -> io::Result<PathBuf> {
    Ok(key_of(path))
}

pub(crate) fn size(path: &Path) -> Option<u64> {
    Some(find(path)?.len() as u64)
}

pub(crate) fn revision(path: &Path) -> Option<u128> {
    find(path)?;
    REVISIONS.with_borrow(|revisions| revisions.get(&key_of(path)).copied())
}

/// A worker has no files of its own, so the bytes go along.
#[derive(Serialize, Deserialize)]
pub(crate) struct Carried {
    path: PathBuf,
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl Carried {
    pub(crate) fn of(path: &Path) -> Self {
        let root = key_of(path);
        // A script may import the scripts beside it.
        let is_import = |other: &Path| {
            placing::is_script(&root)
                && placing::is_script(other)
                && other.parent() == root.parent()
        };
        let files = FILES.with_borrow(|files| {
            let wanted =
                files.iter().filter(|(other, _)| other.starts_with(&root) || is_import(other));
            wanted.map(|(path, bytes)| (path.clone(), bytes.to_vec())).collect()
        });
        Self { path: path.into(), files }
    }

    /// The files take the place of those that an earlier job brought to this worker.
    pub(crate) fn unpack(self) -> PathBuf {
        FILES.set(self.files.into_iter().map(|(path, bytes)| (path, bytes.into())).collect());
        self.path
    }
}
