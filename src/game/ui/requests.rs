//! The requests that the shell's keys and buttons send. They are apart from their handlers, some of
//! which are in `platform`, so that a sender need not import a handler.

use crate::game::core::*;

/// Closes whatever is on top, or else leaves the screen.
#[derive(Clone, Debug)]
pub struct GoBack;

impl Request for GoBack {
    /// The problem must still be there for the handler, which closes it and then does no more.
    fn keeps_problem(&self) -> bool {
        true
    }
}

/// Asks for the dialog that lists the shortcuts.
#[derive(Clone, Debug)]
pub(super) struct ShowShortcuts;

impl Request for ShowShortcuts {}

/// Asks to export all the saves as one file, or to import such a file.
#[derive(Clone, Debug)]
pub enum TransferRequest {
    Export,
    Import,
}

impl Request for TransferRequest {}

/// Asks for the licences of the game and of all that it is made with.
#[derive(Clone, Debug)]
pub struct ShowLicences;

impl Request for ShowLicences {}

/// Asks for a text to be put on the clipboard. The remark is shown only once it is there.
#[derive(Clone, Debug)]
pub struct CopyText {
    pub text: String,
    pub remark: String,
}

impl Request for CopyText {}

impl CopyText {
    /// The remark quotes at most this many letters.
    const QUOTED_LETTERS: usize = 160;

    /// Makes a request whose remark shows what was copied.
    pub fn quoted(text: String, language: Language) -> Self {
        let start: String = text.chars().take(Self::QUOTED_LETTERS).collect();
        Self { text, remark: say!(language, "copied", text = start) }
    }
}

/// Asks for the clipboard's text to be pasted.
#[derive(Clone, Debug)]
pub struct AskToPaste;

impl Request for AskToPaste {
    fn needs_own_frame(&self) -> bool {
        true
    }
}
