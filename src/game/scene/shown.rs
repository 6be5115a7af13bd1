//! The step that is on screen, and which of its words may be shown yet.

use super::ScenePlayer;
use crate::{
    game::core::*,
    scene::{Answer, Phrase, PreparedStep, Question, Step, markup},
};
use bevy::prelude::*;
use std::sync::Arc;

/// A step that is ready for the screen, with the questions around it and how far it has played.
pub struct Shown {
    /// The step's index in the scene. A stand-in has the index of its question.
    pub(super) index: usize,
    pub(super) step: Step,
    /// Whether the step was made to play a guess or an answer, and is not one of the scene's own.
    pub(super) is_stand_in: bool,
    pub(super) prepared: Arc<PreparedStep>,
    /// The question that it asks.
    pub(super) asked: Option<Question>,
    /// The question that it answers, and the index of that question's step.
    pub(super) answered: Option<(usize, Question)>,
    /// Whether its playhead has been at the end.
    pub(super) has_played: bool,
    /// Whether its author is writing it.
    pub(super) is_preview: bool,
    /// How many slides or commands have taken effect.
    pub(super) actions: Option<u32>,
}

impl Shown {
    /// Whether the previous question is still shown in place of the caption, because its answer is
    /// being played.
    pub(super) fn is_holding_back(&self) -> bool {
        self.step.holds_back_caption() && !self.has_played
    }

    pub(super) fn open_answer(&self) -> Option<&Answer> {
        self.asked.as_ref()?.answer.as_ref()
    }

    /// Returns a phrase with its figures as they are at the playhead.
    pub(super) fn fill_in(&self, phrase: &Phrase, language: Language) -> String {
        self.prepared.fill_in_at(phrase, language, self.actions)
    }

    /// The question or caption to show now.
    pub(super) fn words(&self, language: Language) -> Option<String> {
        if self.is_holding_back()
            && let Some((_, question)) = &self.answered
        {
            return Some(question.text.get(language).into());
        }
        Some(self.fill_in(self.step.caption.as_ref()?, language))
    }

    pub(super) fn subtitle(&self, language: Language) -> Option<String> {
        self.words(language).as_deref().map(markup::plain)
    }

    pub(super) fn final_caption(&self, language: Language) -> Option<String> {
        Some(markup::plain(&self.prepared.fill_in(self.step.caption.as_ref()?, language)))
    }

    /// Returns the title of the chapter that the step opens. A heading opens one. So does a
    /// question, whose last sentence names it.
    pub(super) fn chapter(&self, language: Language) -> Option<String> {
        let title = match &self.step.heading {
            Some(heading) => self.prepared.fill_in(heading, language),
            None if self.step.asks => {
                let question = self.final_caption(language)?;
                let last_line = question.lines().last()?;
                last_line.rsplit(". ").next()?.to_owned()
            }
            None => return None,
        };
        if title.trim().is_empty() { None } else { Some(title) }
    }
}

/// Tells the step on screen how far it has played. One with nothing to play has played at once.
pub(super) fn follow_playhead(
    mut player: ResMut<ScenePlayer>,
    playback: Option<ActiveSession<&Playback>>,
) {
    if let Some(shown) = &mut player.shown {
        shown.has_played |= playback.as_ref().is_none_or(|playback| playback.is_finished());
        shown.actions = playback.map(|playback| playback.done() as u32);
    }
}
