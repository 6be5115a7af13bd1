//! Messages for I/O errors: the common kinds are translated, and the rest are quoted.

use super::{Explain, Message, message};
use std::io::{self, ErrorKind};

impl Explain for io::Error {
    fn message(&self) -> Message {
        // Our own code may have wrapped a message in the error.
        if let Some(ours) = self.get_ref().and_then(|inner| inner.downcast_ref::<Message>()) {
            return ours.clone();
        }
        let original = self.to_string();
        match self.kind() {
            ErrorKind::NotFound => message!("system-missing", original),
            ErrorKind::PermissionDenied => message!("system-denied", original),
            ErrorKind::IsADirectory => message!("system-is-folder", original),
            ErrorKind::NotADirectory => message!("system-not-folder", original),
            ErrorKind::AlreadyExists => message!("system-exists", original),
            ErrorKind::InvalidFilename => message!("system-bad-name", original),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => {
                message!("system-disk-full", original)
            }
            ErrorKind::ReadOnlyFilesystem => message!("system-read-only", original),
            ErrorKind::ResourceBusy => message!("system-busy", original),
            _ => message!("system-other", original),
        }
    }
}

impl Explain for ErrorKind {
    fn message(&self) -> Message {
        io::Error::from(*self).message()
    }
}
