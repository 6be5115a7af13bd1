//! Saves that survive a kill, damage, a full disk and a second window. `docs/saves.md` has the
//! formats. Nothing here knows about Bevy.
//!
//! A save does not put this window's document in place of the file. It applies what this window has
//! changed to whatever the file holds by then, and so keeps what another window wrote.

mod documents;
mod envelope;
mod file;
mod folder;
mod ledger;
mod notice;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use documents::{
    Attempt, BoardRecord, Document, Drafts, Games, Progress, SavedDraft, SavedGame, Settings,
};
pub(crate) use notice::StoreNotice;
use std::{
    env,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    thread::{self, JoinHandle},
};
use writer::Writer;

/// `TILEFARM_DATA_DIR`, or else the platform's folder. `None` if there is no home folder.
pub(crate) fn data_folder() -> Option<PathBuf> {
    let chosen = env::var_os("TILEFARM_DATA_DIR").filter(|folder| !folder.is_empty());
    chosen.map(PathBuf::from).or_else(|| {
        Some(directories::ProjectDirs::from("", "", "tilefarm")?.data_local_dir().to_owned())
    })
}

/// One window's saves. It writes what is still waiting when it is dropped.
pub(crate) struct Store {
    writer: Arc<Writer>,
    thread: Option<JoinHandle<()>>,
}

impl Store {
    /// The folder is made at the first save.
    pub(crate) fn open(folder: PathBuf) -> Self {
        let writer = Arc::new(Writer::new(folder));
        let background = Arc::clone(&writer);
        let thread = thread::Builder::new().name("saves".into()).spawn(move || background.run());
        Self { thread: thread.inspect_err(|error| writer.report(error)).ok(), writer }
    }

    /// The saved document, or the default. Later saves are taken as changes to this one, so keep
    /// one copy of each document in a window.
    pub(crate) fn load<D: Document>(&self) -> D {
        self.writer.load()
    }

    /// Returns at once. The latest document of each type is written within a second.
    pub(crate) fn save<D: Document>(&self, document: &D) {
        self.writer.enqueue(document.clone().within_limits());
    }

    /// Writes what is waiting now, on this thread.
    pub(crate) fn flush(&self) {
        self.writer.flush();
    }

    /// What the player has yet to be told.
    pub(crate) fn take_notices(&self) -> Vec<StoreNotice> {
        self.writer.take_notices()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.writer.close();
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
        self.flush();
    }
}

/// A panic elsewhere is no reason to stop saving.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
