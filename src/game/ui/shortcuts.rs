//! A shortcut: one meaning, and the keys that ask for it.

use super::{Chord, UsualKey};
use crate::{game::core::*, tiles::Slide};
use bevy::prelude::*;

/// The arrow keys, in the order of [`Slide::ALL`]: up, down, left and right.
pub const ARROWS: [KeyCode; 4] =
    [KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowLeft, KeyCode::ArrowRight];
/// The letter keys that stand for the arrows, in the same order.
pub const WASD: [KeyCode; 4] = [KeyCode::KeyW, KeyCode::KeyS, KeyCode::KeyA, KeyCode::KeyD];

/// One line of the shortcuts dialog.
#[derive(Clone)]
pub struct Shortcut {
    /// The id of the text that explains it.
    pub meaning: &'static str,
    pub bindings: Vec<Binding>,
    /// Whether holding a key down does it again and again.
    pub(super) repeats: bool,
    pub(super) works: Works,
}

/// When a shortcut works.
#[derive(Clone, Copy, PartialEq)]
pub enum Works {
    /// It works while no text field or dialog has the keyboard.
    UnlessTyping,
    /// It works in a text field too, if its key types nothing.
    EvenWhileTyping,
    /// It works while the keyboard's pointer shows, and then hides any other use of its key.
    AtThePointer,
}

/// One key of a shortcut, and the request that the key sends.
#[derive(Clone)]
pub struct Binding {
    /// The shortcut's meaning and the usual key. The settings refer to the binding by this, so it
    /// must never change.
    pub id: String,
    pub chord: Chord,
    pub request: AnyRequest,
}

impl Shortcut {
    /// Makes a shortcut from the id of its explanation, and pairs of a key and its request.
    pub fn new<K: Into<UsualKey>, R: Into<AnyRequest>>(
        meaning: &'static str,
        keys: impl IntoIterator<Item = (K, R)>,
    ) -> Self {
        let binding = |(key, request): (K, R)| {
            let key = key.into();
            Binding {
                id: format!("{meaning}/{}", key.id()),
                chord: key.chord(),
                request: request.into(),
            }
        };
        let bindings = keys.into_iter().map(binding).collect();
        Self { meaning, bindings, repeats: false, works: Works::UnlessTyping }
    }

    /// Makes a shortcut that has a single key.
    pub fn one(
        meaning: &'static str,
        key: impl Into<UsualKey>,
        request: impl Into<AnyRequest>,
    ) -> Self {
        Self::new(meaning, [(key, request)])
    }

    /// `keys` are for up, down, left and right. They go by position, so that WASD keeps its shape.
    pub fn directions<R: Request>(
        meaning: &'static str,
        keys: [KeyCode; 4],
        request: fn(Slide) -> R,
    ) -> Self {
        Self::new(meaning, keys.map(UsualKey::Position).into_iter().zip(Slide::ALL.map(request)))
    }

    /// Lets a key that is held down send its request again and again.
    pub fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// Sets when the shortcut works.
    pub fn working(self, works: Works) -> Self {
        Self { works, ..self }
    }

    pub fn undo_and_redo() -> Self {
        use {KeyCode::*, PlaybackRequest::*};
        Self::new("key-undo", [(KeyU, StepBack), (KeyY, StepForward)]).repeating()
    }

    pub(super) fn is_for_the_pointer(&self) -> bool {
        self.works == Works::AtThePointer
    }
}
