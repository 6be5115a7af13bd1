//! Notices when a script depends on something that the real game may do differently.

use super::Vm;
use crate::script::{
    code::Slot,
    value::{Text, Word},
    warning::{WarningKind, WarningKindSet},
};

/// How many times a drone's `+=` on a list is checked, since each check reads every variable.
const SHARING_CHECKS: u8 = 32;

/// The warnings that a drone has given, and how many of its costly checks it has used up.
#[derive(Default)]
pub(super) struct WarningState {
    given: WarningKindSet,
    sharing_checks: u8,
}

impl Vm<'_> {
    /// Warns about the current line, the first time that this drone meets `kind`.
    #[inline]
    pub(crate) fn warn(&mut self, kind: WarningKind) {
        if !self.has_warned(kind) {
            self.warning_state.given.insert(kind);
            self.add_warning(kind.message());
        }
    }

    #[inline]
    fn has_warned(&self, kind: WarningKind) -> bool {
        self.warning_state.given.contains(kind)
    }

    /// Warns if `+=` is about to extend a list that a variable other than `target` holds too. Only
    /// then does it show whether the list grows in place.
    pub(super) fn check_sharing(&mut self, list: Word, target: Slot) {
        if self.warning_state.sharing_checks == SHARING_CHECKS {
            return;
        }
        self.warning_state.sharing_checks += 1;
        let waiting = self.code.routines.iter().filter(|routine| self.slots.is_waiting(routine));
        let in_progress = waiting.chain([self.code.routine(self.routine)]);
        let locals =
            in_progress.flat_map(|routine| (0..routine.locals.len()).map(|nth| routine.local(nth)));
        let globals = self.code.modules.iter().flat_map(|module| module.globals.values().copied());
        let others =
            globals.chain(locals).filter(|&slot| slot != target).map(|slot| self.slots.peek(slot));
        if others.chain(self.stack.saved.iter().copied()).any(|other| other == list) {
            self.warn(WarningKind::SharedList);
        }
    }

    /// Warns before a loop over a set or dict whose order may differ in the game. The game keeps
    /// the order of insertion too, until a new key takes the place of a removed one.
    #[inline]
    pub(super) fn check_table_order(&mut self, collection: Word) {
        if let Some(id) = self.heap.table_id(collection)
            && self.heap[id].was_refilled()
            && self.heap[id].len() > 1
        {
            self.warn(WarningKind::TableOrder);
        }
    }

    /// Warns before a string's letters are counted, if the game would count more. The game counts
    /// UTF-16 units.
    pub(super) fn check_wide_letters(&mut self, text: Text) {
        // A letter that takes two UTF-16 units takes four bytes in UTF-8, the first at least 0xf0.
        if !self.has_warned(WarningKind::WideLetter)
            && self.heap.utf8(&text).iter().any(|&byte| byte >= 0xf0)
        {
            self.warn(WarningKind::WideLetter);
        }
    }

    /// Warns if the game may disagree on the order of two strings, whose first `difference` is given. It
    /// orders them by the player's language, which agrees with the letters' codes only on digits, and on
    /// Latin letters of one case.
    #[inline(always)]
    pub(super) fn check_text_order(&mut self, difference: Option<(u8, u8)>) {
        let Some((a, b)) = difference else { return };
        let is_plain = (a.is_ascii_lowercase() && b.is_ascii_lowercase())
            || (a.is_ascii_uppercase() && b.is_ascii_uppercase())
            || (a.is_ascii_digit() && b.is_ascii_alphanumeric())
            || (a.is_ascii_alphanumeric() && b.is_ascii_digit());
        if !is_plain {
            self.warn(WarningKind::TextOrder);
        }
    }
}
