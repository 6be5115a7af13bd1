//! Reads and updates each document's two files: the save, and a copy of it to fall back on.

use super::{
    Document, StoreNotice, envelope,
    file::{Content, SaveFile},
    folder::LockedFolder,
    notice::Notices,
};
use std::{any::Any, collections::HashMap, io, path::PathBuf};

pub(super) struct Ledger {
    folder: PathBuf,
    notices: Notices,
    /// By name, each document as this window last loaded or saved it.
    bases: HashMap<&'static str, Box<dyn Any + Send>>,
}

pub(super) enum NotSaved {
    /// A file may not be written over, and the player has been told so.
    FileInTheWay,
    CannotWrite(io::Error),
}

impl From<io::Error> for NotSaved {
    fn from(error: io::Error) -> Self {
        Self::CannotWrite(error)
    }
}

impl Ledger {
    pub(super) fn new(folder: PathBuf, notices: Notices) -> Self {
        Self { folder, notices, bases: HashMap::new() }
    }

    pub(super) fn report(&self, error: &io::Error) {
        let folder = self.folder.clone();
        self.notices.give(StoreNotice::CannotWrite { folder, cause: error.kind() });
    }

    pub(super) fn load<D: Document>(&mut self) -> D {
        let mut files = self.read::<D>();
        if files.iter().any(|file| file.content == Content::Damaged) {
            let folder = LockedFolder::enter(&self.folder).ok();
            // Another window may have seen to it while this one waited for the lock.
            files = self.read();
            self.set_damaged_aside(&mut files, folder.as_ref());
        }
        let document = good_copy(&files).cloned().unwrap_or_default();
        self.bases.insert(D::NAME, Box::new(document.clone()));
        document
    }

    /// Carries the changes from this window's base to `ours` over to the files.
    pub(super) fn save<D: Document>(&mut self, ours: &D) -> Result<(), NotSaved> {
        let folder = LockedFolder::enter(&self.folder)?;
        let mut files = self.read::<D>();
        self.set_damaged_aside(&mut files, Some(&folder));
        if !files.iter().all(SaveFile::may_be_replaced) {
            return Err(NotSaved::FileInTheWay);
        }
        let base = self.bases.get(D::NAME).and_then(|base| base.downcast_ref());
        let base: D = base.cloned().unwrap_or_default();
        let merged = D::merge(&base, ours, good_copy(&files).unwrap_or(&base)).within_limits();
        let text = envelope::seal(&merged).map_err(io::Error::from)?;
        let merged = Content::Good(merged);
        for file in &files {
            if file.content != merged {
                folder.replace(&file.path, &text)?;
            }
            // Once the first file has the changes, a retry for the second must not add them again.
            self.bases.insert(D::NAME, Box::new(ours.clone()));
        }
        Ok(())
    }

    /// Needs no lock, because files are only ever replaced whole.
    fn read<D: Document>(&self) -> [SaveFile<D>; 2] {
        let files = ["json", "copy.json"]
            .map(|ending| SaveFile::read(self.folder.join(D::NAME).with_extension(ending)));
        if let Some(notice) = files.iter().find_map(SaveFile::reason_to_leave_alone) {
            self.notices.give(notice);
        }
        files
    }

    fn set_damaged_aside<D: Document>(
        &self,
        files: &mut [SaveFile<D>],
        folder: Option<&LockedFolder>,
    ) {
        let good_copy_used = good_copy(files).is_some();
        for file in files.iter_mut().filter(|file| file.content == Content::Damaged) {
            let set_aside_as = folder.and_then(|folder| folder.set_aside(&file.path).ok());
            if set_aside_as.is_some() {
                file.content = Content::Missing;
            }
            let file = file.path.clone();
            self.notices.give(StoreNotice::Damaged { file, set_aside_as, good_copy_used });
        }
    }
}

fn good_copy<D>(files: &[SaveFile<D>]) -> Option<&D> {
    files.iter().find_map(|file| match &file.content {
        Content::Good(document) => Some(document),
        _ => None,
    })
}
