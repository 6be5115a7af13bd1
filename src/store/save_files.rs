//! Loads and updates each document's two files: the save, and a copy of it to fall back on.

use super::{
    Document, StoreNotice,
    format::{self, DecodeError},
    notice::Notices,
    storage::{self, Lock},
};
use std::{
    any::Any,
    collections::HashMap,
    io::{self, ErrorKind},
    path::PathBuf,
};

/// The data folder, with what this window last knew of each document in it.
pub(super) struct SaveFiles {
    folder: PathBuf,
    notices: Notices,
    /// Each document as this window last loaded or saved it, by name: the base of the next merge.
    bases: HashMap<&'static str, Box<dyn Any + Send>>,
    /// The text that this window last wrote for each document, by name, and the document in it.
    written: HashMap<&'static str, (String, Box<dyn Any + Send>)>,
}

/// Why a document was not saved.
pub(super) enum SaveError {
    /// A file that is not understood must not be overwritten. The player has had a notice.
    FileInTheWay,
    CannotWrite(io::Error),
}

impl From<io::Error> for SaveError {
    fn from(error: io::Error) -> Self {
        Self::CannotWrite(error)
    }
}

/// One of a document's two files, and what reading it found.
struct SaveFile<D> {
    path: PathBuf,
    content: Content<D>,
}

/// What a save file turned out to hold.
#[derive(PartialEq)]
enum Content<D> {
    Good(D),
    Missing,
    Damaged,
    /// The file is unreadable, or from a newer version, so it must be left alone.
    Unknown,
}

impl SaveFiles {
    pub(super) fn new(folder: PathBuf, notices: Notices) -> Self {
        Self { folder, notices, bases: HashMap::new(), written: HashMap::new() }
    }

    pub(super) fn report_write_error(&self, error: &io::Error) {
        let folder = self.folder.clone();
        self.notices.add(StoreNotice::CannotWrite { folder, cause: error.kind() });
    }

    /// Returns the saved document or the default, sets damaged files aside, and makes the document
    /// the base of the next merge.
    pub(super) fn load<D: Document>(&mut self) -> D {
        let mut files = self.read::<D>();
        if files.iter().any(|file| file.content == Content::Damaged) {
            let lock = Lock::acquire(&self.folder).ok();
            // Another window may have repaired the files while this one waited for the lock.
            files = self.read();
            self.set_damaged_aside(&mut files, lock.as_ref());
        }
        let document = good_copy(&files).cloned().unwrap_or_default();
        self.bases.insert(D::NAME, Box::new(document.clone()));
        document
    }

    /// Returns the saved document or the default, without changing the files or the base.
    pub(super) fn peek<D: Document>(&self) -> D {
        good_copy(&self.read()).cloned().unwrap_or_default()
    }

    /// Returns the document as this window last loaded or saved it.
    pub(super) fn base<D: Document>(&self) -> D {
        self.bases.get(D::NAME).and_then(|base| base.downcast_ref()).cloned().unwrap_or_default()
    }

    /// Merges this window's changes, from its base to `ours`, into both files.
    pub(super) fn save<D: Document>(&mut self, ours: &D) -> Result<(), SaveError> {
        let lock = Lock::acquire(&self.folder)?;
        let mut files = self.read::<D>();
        self.set_damaged_aside(&mut files, Some(&lock));
        if files.iter().any(|file| matches!(file.content, Content::Damaged | Content::Unknown)) {
            return Err(SaveError::FileInTheWay);
        }
        let base = self.base();
        let theirs = good_copy(&files).unwrap_or(&base);
        let merged = D::merge(&base, ours, theirs).within_limits();
        let text = format::encode(&merged).map_err(io::Error::from)?;
        let written = Box::new(merged.clone());
        let merged = Content::Good(merged);
        for file in &files {
            if file.content != merged {
                lock.write(&file.path, &text)?;
            }
            // Once the first file has the changes, a retry for the second must not add them again.
            self.bases.insert(D::NAME, Box::new(ours.clone()));
        }
        self.written.insert(D::NAME, (text, written));
        Ok(())
    }

    /// Reads a document from a file's bytes. That is no work if this window wrote them.
    fn decode<D: Document>(&self, bytes: &[u8]) -> Result<D, DecodeError> {
        let own = self.written.get(D::NAME).filter(|(text, _)| text.as_bytes() == bytes);
        let known = own.and_then(|(_, document)| document.downcast_ref()).cloned();
        known.map_or_else(|| format::decode(bytes), Ok)
    }

    /// Reads both files. If either must be left alone, the first such gets a notice.
    fn read<D: Document>(&self) -> [SaveFile<D>; 2] {
        let mut first_notice = None;
        let mut leave_alone = |notice| {
            first_notice.get_or_insert(notice);
            Content::Unknown
        };
        let files = ["json", "copy.json"].map(|extension| {
            let path = self.folder.join(D::NAME).with_extension(extension);
            let file = path.clone();
            let bytes = storage::read(&path).map_err(|error| error.kind());
            let content = match bytes.map(|bytes| self.decode(&bytes)) {
                Ok(Ok(document)) => Content::Good(document),
                Ok(Err(DecodeError::Damaged)) => Content::Damaged,
                Ok(Err(DecodeError::Newer)) => leave_alone(StoreNotice::NewerVersion { file }),
                Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Content::Missing,
                Err(cause) => leave_alone(StoreNotice::CannotRead { file, cause }),
            };
            SaveFile { path, content }
        });
        if let Some(notice) = first_notice {
            self.notices.add(notice);
        }
        files
    }

    /// Renames each damaged file, so that it counts as missing, and adds a notice. With no `lock`,
    /// it only adds the notice.
    fn set_damaged_aside<D>(&self, files: &mut [SaveFile<D>], lock: Option<&Lock>) {
        let good_copy_used = good_copy(files).is_some();
        for file in files.iter_mut().filter(|file| matches!(file.content, Content::Damaged)) {
            let set_aside_as = lock.and_then(|lock| lock.set_aside(&file.path).ok());
            if set_aside_as.is_some() {
                file.content = Content::Missing;
            }
            let file = file.path.clone();
            self.notices.add(StoreNotice::Damaged { file, set_aside_as, good_copy_used });
        }
    }
}

/// Returns the document of the first file that is good.
fn good_copy<D>(files: &[SaveFile<D>]) -> Option<&D> {
    files.iter().find_map(|file| match &file.content {
        Content::Good(document) => Some(document),
        _ => None,
    })
}
