//! Saves that survive a kill, damage, a full disk and a second window. `docs/saves.md` has the
//! formats. Nothing here knows about Bevy.
//!
//! A save does not overwrite the file with this window's document. It merges this window's changes
//! into whatever the file holds by then, and so keeps what another window wrote.

mod bundle;
mod documents;
mod format;
#[cfg(any(web, test))]
mod late_merge;
mod notice;
mod save_files;
mod storage;
#[cfg(test)]
mod tests;
mod writer;

use crate::threads::{self, JoinHandle};
pub(crate) use bundle::{Added, Bundle};
pub(crate) use documents::{
    Answers, Attempt, BoardRecord, Campaign, Document, Drafts, Games, HandIns, LessonAnswers,
    LevelRecord, OwnLesson, OwnLessons, OwnStep, Packs, Progress, SavedAnswer, SavedBoard,
    SavedDraft, SavedFarm, SavedField, SavedGame, SavedLane, Settings, Solution, Workshop,
};
pub(crate) use documents::{FarmBest, FarmBests, LinkedFile, OwnPack, OwnPacks, merge_packs};
#[cfg(any(web, test))]
pub(crate) use late_merge::merge_texts;
pub(crate) use notice::StoreNotice;
use std::{
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};
pub(crate) use storage::{data_folder, saves_may_be_erased};
use writer::Writer;

/// One window's access to the saves. Dropping it writes whatever is still queued.
pub(crate) struct Store {
    writer: Arc<Writer>,
    /// The background writer. It is `None` where saves are written at once, or if it could not
    /// start.
    thread: Option<JoinHandle<()>>,
}

impl Store {
    /// Starts the background writer. The folder is created at the first save.
    pub(crate) fn open(folder: PathBuf) -> Self {
        let writer = Arc::new(Writer::new(folder));
        if storage::WRITES_AT_ONCE {
            return Self { writer, thread: None };
        }
        let background = Arc::clone(&writer);
        let started = threads::spawn("saves", move || background.run());
        if let Err(error) = &started {
            writer.report_write_error(error);
        }
        Self { writer, thread: started.ok() }
    }

    /// Returns the saved document, or the default. Later saves are merged as changes to this one,
    /// so a window should keep only one copy of each document.
    pub(crate) fn load<D: Document>(&self) -> D {
        self.writer.load()
    }

    /// Queues a save and returns. The latest document of each type is written within a second.
    pub(crate) fn save<D: Document>(&self, document: &D) {
        self.writer.enqueue(document.clone().within_limits());
        if storage::WRITES_AT_ONCE {
            self.flush();
        }
    }

    /// Writes the queued documents now, on this thread.
    pub(crate) fn flush(&self) {
        self.writer.flush();
    }

    /// Whether some document is still to be written.
    pub(crate) fn has_waiting(&self) -> bool {
        self.writer.has_waiting()
    }

    /// Whether the last try to write some document failed.
    pub(crate) fn is_failing(&self) -> bool {
        self.writer.is_failing()
    }

    /// Whether the last try to write this kind of document failed.
    pub(crate) fn has_failed<D: Document>(&self) -> bool {
        self.writer.has_failed(D::NAME)
    }

    /// Whether a document that could not be written holds work that the saves lack.
    pub(crate) fn has_unsaved_work(&self) -> bool {
        self.writer.has_unsaved_work()
    }

    /// Returns the notices that have come up since the last call.
    pub(crate) fn take_notices(&self) -> Vec<StoreNotice> {
        self.writer.follow_late_error(storage::late_error());
        self.writer.notices.take()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.writer.close();
        if let Some(thread) = self.thread.take() {
            threads::join(thread).ok();
        }
        self.flush();
    }
}

/// Locks even a poisoned mutex, since a panic elsewhere is no reason to stop saving.
fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
