//! Every version that "My lesson" has had since the game started, so that any edit can be undone.

use crate::store::OwnLesson;

/// The lesson as one edit left it.
#[derive(Clone, Default)]
pub(super) struct Version {
    pub(super) lesson: OwnLesson,
    /// The index of the step that the edit was about.
    pub(super) step: usize,
}

/// A text field of the lesson. What is typed in one at a stretch is undone as one edit.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TextField {
    Title,
    Caption(usize),
}

/// The lesson's present version, with those that Undo and Redo lead to.
#[derive(Default)]
pub(super) struct History {
    present: Version,
    earlier: Vec<Version>,
    undone: Vec<Version>,
    /// The field that the last edit was typed in. More typing there joins that edit.
    typing_in: Option<TextField>,
}

impl History {
    pub(super) fn starting_with(lesson: OwnLesson) -> Self {
        Self { present: Version { lesson, step: 0 }, ..Self::default() }
    }

    /// Records the lesson after an edit at `step`. If the edit was typing, `typed_in` is its field.
    pub(super) fn record(&mut self, lesson: &OwnLesson, step: usize, typed_in: Option<TextField>) {
        if *lesson == self.present.lesson {
            return;
        }
        let before = std::mem::replace(&mut self.present, Version { lesson: lesson.clone(), step });
        if typed_in.is_none() || typed_in != self.typing_in {
            self.earlier.push(before);
        }
        self.typing_in = typed_in;
        self.undone.clear();
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub(super) fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Returns the lesson before the last edit, at the step that the edit was about.
    pub(super) fn undo(&mut self) -> Option<Version> {
        let undone = std::mem::replace(&mut self.present, self.earlier.pop()?);
        let step = undone.step;
        self.undone.push(undone);
        self.typing_in = None;
        Some(Version { step, ..self.present.clone() })
    }

    pub(super) fn redo(&mut self) -> Option<Version> {
        let before = std::mem::replace(&mut self.present, self.undone.pop()?);
        self.earlier.push(before);
        Some(self.present.clone())
    }
}
