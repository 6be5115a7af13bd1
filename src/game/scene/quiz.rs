//! A learner's answers to a scene's questions.

use super::{Audience, ScenePlayer, shown::Shown};
use crate::{
    game::core::*,
    scene::{Answer, Guess, Question},
    tiles::Slide,
};
use bevy::prelude::*;
use std::collections::BTreeMap;

const MOST_DIGITS: usize = 13;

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

#[derive(Default)]
pub struct Replies {
    /// The questions that have been seen and can be answered, by the index of their step.
    pub all: BTreeMap<usize, Reply>,
    pub typed: String,
}

pub struct Reply {
    pub question: Question,
    pub(super) latest: Option<Guess>,
    /// Whether the first guess was right. A later one has seen the answer, and does not count.
    pub was_right: Option<bool>,
    is_revealed: bool,
}

impl Replies {
    pub(super) fn has_guesses(&self) -> bool {
        self.all.values().any(|reply| reply.was_right.is_some())
    }

    pub(super) fn note(&mut self, shown: &Shown) {
        if let Some(question) = shown.asked.clone().filter(|question| question.answer.is_some()) {
            let unanswered = Reply { question, latest: None, was_right: None, is_revealed: false };
            self.all.entry(shown.index).or_insert(unanswered).latest = None;
        }
        if let Some(reply) = shown.answered.as_ref().and_then(|(index, _)| self.all.get_mut(index))
        {
            reply.is_revealed = true;
        }
    }
}

impl ScenePlayer {
    /// The answer to the question that is waiting for a learner's guess.
    pub fn awaited(&self, audience: Audience) -> Option<&Answer> {
        let is_open = audience == Audience::Learner && self.preparing.is_none();
        self.shown.as_ref().filter(|_| is_open)?.open_answer()
    }
}

pub(super) fn answer(
    In(request): In<QuizRequest>,
    mut player: ResMut<ScenePlayer>,
    audience: Res<Audience>,
) -> RequestResult {
    let Some(answer) = player.awaited(*audience).cloned() else { return Ok(()) };
    let index = player.step;
    let player = &mut *player;
    let typed = &mut player.replies.typed;
    let guess = match (request, &answer) {
        (QuizRequest::Guess(guess), _) => guess,
        (QuizRequest::Type(digit), Answer::Choices(all)) => {
            let choice = (0..all.len()).find(|&it| digit.to_digit(10) == Some(it as u32 + 1));
            let Some(choice) = choice else { return Ok(()) };
            Guess::Choice(choice)
        }
        (QuizRequest::Enter, _) if !typed.is_empty() => Guess::Number(std::mem::take(typed)),
        (QuizRequest::Type(letter), Answer::Number(_)) => {
            typed.extend((typed.len() < MOST_DIGITS).then_some(letter));
            return Ok(());
        }
        _ => {
            typed.pop();
            return Ok(());
        }
    };
    let instead = player.scene.as_ref().and_then(|scene| scene.step_for(index, &answer, &guess));
    if let Some(reply) = player.replies.all.get_mut(&index) {
        if !reply.is_revealed {
            reply.was_right = Some(answer.accepts(&guess));
        }
        reply.latest = Some(guess);
    }
    player.prepare(index + usize::from(instead.is_none()), instead);
    Ok(())
}
