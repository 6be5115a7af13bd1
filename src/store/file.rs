//! What one file of a document turns out to hold.

use super::{
    Document, StoreNotice,
    envelope::{self, Refusal},
};
use std::{fs, io::ErrorKind, path::PathBuf};

pub(super) struct SaveFile<D> {
    pub(super) path: PathBuf,
    pub(super) content: Content<D>,
}

#[derive(PartialEq)]
pub(super) enum Content<D> {
    Good(D),
    Missing,
    Damaged,
    Newer,
    Unreadable(ErrorKind),
}

impl<D: Document> SaveFile<D> {
    pub(super) fn read(path: PathBuf) -> Self {
        let content = match fs::read(&path).map_err(|error| error.kind()) {
            Ok(bytes) => match envelope::open(&bytes) {
                Ok(document) => Content::Good(document),
                Err(Refusal::Damaged) => Content::Damaged,
                Err(Refusal::Newer) => Content::Newer,
            },
            Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => Content::Missing,
            Err(cause) => Content::Unreadable(cause),
        };
        Self { path, content }
    }

    /// Bytes that were not understood may still be precious.
    pub(super) fn may_be_replaced(&self) -> bool {
        matches!(self.content, Content::Good(_) | Content::Missing)
    }

    pub(super) fn reason_to_leave_alone(&self) -> Option<StoreNotice> {
        let file = self.path.clone();
        match self.content {
            Content::Newer => Some(StoreNotice::NewerVersion { file }),
            Content::Unreadable(cause) => Some(StoreNotice::CannotRead { file, cause }),
            Content::Good(_) | Content::Missing | Content::Damaged => None,
        }
    }
}
