//! A learner's answers to a scene's questions.

use super::{Audience, ScenePlayer, shown::Shown};
use crate::{
    game::core::*,
    scene::{Answer, Guess, Phrase},
    tiles::Slide,
};
use bevy::prelude::*;
use std::collections::BTreeMap;

/// The most digits, with any point, that can be typed for a number.
const MOST_DIGITS: usize = 13;

/// A learner's input to the question on screen.
#[derive(Clone, Debug)]
pub enum QuizRequest {
    Guess(Guess),
    /// A digit or a point of a number, or the number of a choice.
    Type(char),
    Erase,
    /// Makes what has been typed the guess.
    Enter,
}

impl Request for QuizRequest {}

impl QuizRequest {
    pub fn slide(slide: Slide) -> Self {
        Self::Guess(Guess::Slide(slide))
    }
}

/// What a learner has answered in the scene that is open.
#[derive(Default)]
pub struct Replies {
    /// The questions that have been seen and can be answered, by the index of their step.
    pub all: BTreeMap<usize, Reply>,
    /// The number that is being typed, until it is entered.
    pub typed: String,
}

/// One question, and how the learner has answered it.
#[derive(Clone, Debug)]
pub struct Reply {
    pub question: Phrase,
    /// The guess made since the question was last shown.
    pub(super) latest: Option<Guess>,
    /// Whether the first guess was right. A guess made after the answer was shown does not count.
    pub was_right: Option<bool>,
    /// Whether the learner has been shown the answer.
    is_revealed: bool,
}

impl Reply {
    /// A reply from an earlier visit, after which the learner saw the answer.
    pub fn recalled(question: Phrase, was_right: Option<bool>) -> Self {
        Self { question, latest: None, was_right, is_revealed: true }
    }
}

/// A learner has guessed at a question of the open scene, or has gone on to its answer without a
/// guess. It is not sent once they have seen the answer.
#[derive(Event)]
pub struct Replied {
    /// The index of the question's step.
    pub step: usize,
    pub question: Phrase,
    /// The guess as it is saved.
    pub guess: Option<String>,
    pub was_right: bool,
}

impl Replies {
    pub(super) fn has_guesses(&self) -> bool {
        self.all.values().any(|reply| reply.was_right.is_some())
    }

    /// Notes that a step has come on screen, with the question that it asks or answers. If that
    /// gives away an answer that was not guessed at, it returns the skip.
    pub(super) fn note(&mut self, shown: &Shown) -> Option<Replied> {
        if let Some(question) = &shown.asked
            && question.answer.is_some()
        {
            let question = question.text.clone();
            let unanswered = Reply { question, latest: None, was_right: None, is_revealed: false };
            let reply = self.all.entry(shown.index).or_insert(unanswered);
            reply.latest = None;
        }
        let &(step, _) = shown.answered.as_ref()?;
        let reply = self.all.get_mut(&step)?;
        let is_skipped = !reply.is_revealed && reply.was_right.is_none();
        reply.is_revealed = true;
        let question = reply.question.clone();
        is_skipped.then_some(Replied { step, question, guess: None, was_right: false })
    }
}

impl ScenePlayer {
    /// The answer to the question that is waiting for a learner's guess.
    pub fn awaited(&self, audience: Audience) -> Option<&Answer> {
        if audience != Audience::Learner || self.preparing.is_some() {
            return None;
        }
        self.open_answer()
    }
}

/// Takes a key or a guess. A whole guess is recorded, and leads on to the step that answers it.
pub(super) fn answer(
    In(request): In<QuizRequest>,
    mut player: ResMut<ScenePlayer>,
    audience: Res<Audience>,
    mut commands: Commands,
) -> RequestResult {
    let Some(answer) = player.awaited(*audience).cloned() else { return Ok(()) };
    let index = player.step;
    let player = &mut *player;
    let typed = &mut player.replies.typed;
    let guess = match (request, &answer) {
        (QuizRequest::Guess(guess), _) => guess,
        (QuizRequest::Type(digit), Answer::Choices(all)) => {
            let choice =
                (0..all.len()).find(|&choice| digit.to_digit(10) == Some(choice as u32 + 1));
            let Some(choice) = choice else { return Ok(()) };
            Guess::Choice(choice)
        }
        (QuizRequest::Enter, _) if !typed.is_empty() => Guess::Number(std::mem::take(typed)),
        (QuizRequest::Type(letter), Answer::Number(_)) => {
            if typed.len() < MOST_DIGITS {
                typed.push(letter);
            }
            return Ok(());
        }
        // Unless a number is being typed, there is nothing to erase and the key does nothing.
        (QuizRequest::Erase | QuizRequest::Enter | QuizRequest::Type(_), _) => {
            typed.pop();
            return Ok(());
        }
    };
    let instead = player.scene.as_ref().and_then(|scene| scene.step_for(index, &answer, &guess));
    if let Some(reply) = player.replies.all.get_mut(&index) {
        if !reply.is_revealed {
            let was_right = answer.accepts(&guess);
            reply.was_right = Some(was_right);
            let guess = Some(answer.write_guess(&guess));
            commands.trigger(Replied {
                step: index,
                question: reply.question.clone(),
                guess,
                was_right,
            });
        }
        reply.latest = Some(guess);
    }
    // A step made to play this guess is shown at the index of its question.
    let next = if instead.is_some() { index } else { index + 1 };
    player.prepare(next, instead);
    Ok(())
}
