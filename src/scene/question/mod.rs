//! Questions that can be answered. The rules work out the figures in an answer, from the step that
//! plays it: the question's own explanation, or else the step that follows.

mod condition;
mod keys;
mod marking;
#[cfg(test)]
mod tests;

use super::{Moment, Phrase, PreparedStep, Scene, Slides, Step, Target, TileSetup, TileStart};
use crate::{
    language::Language,
    message::{Message, message},
    progress::ProgressToken,
    tiles::{
        Slide, Tile,
        solver::{self, Limits, Progress},
    },
};
pub(super) use keys::{CHOICES, KEYS, check_figures, has_best_slide, lone_figure};
pub(crate) use marking::KeyedQuestion;
use serde::{Deserialize, Serialize};
use std::slice;

/// How many of a question's right answers are said.
const MOST_ANSWERS_SAID: usize = 3;

/// How a question is answered, as the file says it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Quiz {
    /// The answer is this number, which is usually a `{figure}`.
    Number(String),
    Choices(Vec<Choice>),
    Click(Vec<Target>),
    BestSlide,
}

/// One of the answers that a question offers, as the file says it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Choice {
    pub(crate) text: Phrase,
    /// When the choice is right. An empty condition always holds, and `None` never does.
    pub(crate) condition: Option<String>,
}

/// A question with its figures filled in, and its answer worked out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Question {
    pub(crate) text: Phrase,
    /// This is `None` if the question is only to be thought about.
    pub(crate) answer: Option<Answer>,
}

/// What is right for a question, worked out so that a guess can be judged at once.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Answer {
    Number(String),
    /// Each choice, and whether it is right.
    Choices(Vec<(Phrase, bool)>),
    /// Any of these cells is right.
    Cells(Vec<Target>),
    /// For each of [`Slide::ALL`] that is wrong, a step that plays it and the best that can follow.
    Slides(Box<[Option<Step>; 4]>),
}

/// What the player typed, chose, clicked or slid in reply to a question.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Guess {
    Number(String),
    Choice(usize),
    Cell(Target),
    Slide(Slide),
}

impl Scene {
    /// Works out the question of a step, if it has one. That can be as slow as [`Step::prepare`].
    pub(crate) fn question(&self, index: usize, token: &ProgressToken) -> Option<Question> {
        let step = self.steps.get(index).filter(|step| step.asks)?;
        let caption = step.caption.as_ref()?;
        let text = step.figures_for(slice::from_ref(caption), token).filled_in(caption);
        let answering = step.answering_step(self.steps.get(index + 1));
        let answer = step.quiz.as_ref().and_then(|quiz| {
            let figures = answering.figures_for(&quiz.phrases(), token);
            let fill =
                |text: &String| figures.fill_in(&Phrase::Any(text.clone()), Language::English);
            match quiz {
                Quiz::Number(number) => Some(Answer::Number(fill(number))),
                Quiz::Choices(choices) => {
                    let judged = choices.iter().map(|Choice { text, condition }| {
                        let is_right =
                            condition.as_ref().is_some_and(|it| condition::holds(&fill(it)));
                        (figures.filled_in(text), is_right)
                    });
                    Some(Answer::Choices(judged.collect()))
                }
                Quiz::Click(targets) => Some(Answer::Cells(step.resolve_targets(targets, token))),
                Quiz::BestSlide => wrong_slides(step, token).map(Box::new).map(Answer::Slides),
            }
        });
        Some(Question { text, answer })
    }

    /// Returns the step to play after a guess at the question of step `index`, or `None` if the
    /// next step will do.
    pub(crate) fn step_for(&self, index: usize, answer: &Answer, guess: &Guess) -> Option<Step> {
        if let (Answer::Slides(wrong), &Guess::Slide(slide)) = (answer, guess)
            && let Some(played) = &wrong[slide as usize]
        {
            return Some(Step { answers: true, ..played.clone() });
        }
        self.answer_step(index)
    }

    /// Returns a step that plays the answer to the question of step `index`, if the next step does
    /// not.
    pub(crate) fn answer_step(&self, index: usize) -> Option<Step> {
        let step = self.steps.get(index)?;
        if let Some(explanation) = &step.explanation {
            return Some(Step::clone(explanation));
        }
        let is_played_next = self.steps.get(index + 1).is_some_and(Step::can_answer);
        if step.quiz.is_none() || is_played_next {
            return None;
        }
        Some(Step {
            id: None,
            asks: false,
            quiz: None,
            answers: true,
            pointing: None,
            ..step.answering_step(None)
        })
    }

    /// Returns a copy of step `index` that means the same in any scene. A question takes the step
    /// that answers it along, as its explanation.
    pub(crate) fn standalone_step(&self, index: usize) -> Option<Step> {
        let step = self.steps.get(index)?;
        let answering = match self.steps.get(index + 1) {
            Some(next) if step.is_answered_by_next() && next.can_answer() => Some(next.clone()),
            _ => self.answer_step(index),
        };
        let explanation = answering.map(|it| Box::new(Step { voice: None, ..it }));
        Some(Step { explanation, id: None, answers: false, ..step.clone() })
    }

    /// Returns every step in its standalone form, without those that their questions take along.
    pub(crate) fn standalone_steps(&self) -> Vec<Step> {
        let own =
            self.steps.iter().enumerate().filter(|(_, step)| !(step.answers && step.can_answer()));
        own.filter_map(|(index, _)| self.standalone_step(index)).collect()
    }

    /// Makes each explanation a step of its own after its question, as a video plays them.
    pub(super) fn unfold_explanations(&mut self) {
        for mut step in std::mem::take(&mut self.steps) {
            let explanation = step.explanation.take();
            self.steps.push(step);
            self.steps.extend(explanation.map(|it| *it));
        }
    }
}

impl Step {
    /// Whether it is a question that leaves its answer to the step after it.
    pub(super) fn is_answered_by_next(&self) -> bool {
        self.asks && self.explanation.is_none()
    }

    /// Whether it can play the answer to a question before it.
    fn can_answer(&self) -> bool {
        self.subject.is_some() && !self.asks
    }

    /// Returns the step whose figures give this one's answer: its explanation, or the next step, or
    /// else this one played to its end.
    fn answering_step(&self, next: Option<&Self>) -> Self {
        let answering = self.explanation.as_deref().or(next.filter(|next| next.can_answer()));
        answering.cloned().unwrap_or_else(|| Self { to: Moment::End, ..self.clone() })
    }

    /// Computes the figures of `phrases`, and not those of the step's own texts. It plays the step
    /// at most once.
    fn figures_for(&self, phrases: &[Phrase], token: &ProgressToken) -> PreparedStep {
        let names = phrases.iter().flat_map(Phrase::figures).map(|name| format!("{{{name}}}"));
        let caption = Some(Phrase::Any(names.collect()));
        let bare = Self { caption, heading: None, pointing: None, ..self.clone() };
        bare.figures_only(token)
    }
}

impl PreparedStep {
    /// Returns `phrase` with its figures filled in, in every language.
    fn filled_in(&self, phrase: &Phrase) -> Phrase {
        Phrase::from_fn(|language| self.fill_in(phrase, language))
    }
}

/// Solves the board after each of the four slides, and returns the content of [`Answer::Slides`].
fn wrong_slides(step: &Step, token: &ProgressToken) -> Option<[Option<Step>; 4]> {
    let setup = step.subject.as_ref()?.get::<TileSetup>()?;
    let game = setup.played(token).game;
    let turn = TileSetup::turn(step.to).min(game.slides().len());
    let board = game.board(turn);
    // The slide that is guessed uses up one move.
    let moves_left = usize::from(setup.moves).saturating_sub(turn + 1);
    let progress = Progress::with_token(token.clone());
    let limits = Limits::clamped(moves_left as u8);
    let ways = Slide::ALL.map(|slide| solver::solve(&board.slid(slide), limits, &progress));
    let best = ways.iter().map(|way| way.best).max()?;
    Some(Slide::ALL.map(|slide| {
        let way = &ways[slide as usize];
        let is_dead = board.slid(slide) == board;
        let [reached, best] = [way.best, best].map(|it| it.map_or(0, Tile::value).to_string());
        let caption = if is_dead && board.can_slide() {
            message!("answer-dead-slide")
        } else if reached == best {
            return None;
        } else {
            message!("answer-weak-slide", reached, best)
        };
        let mut slides = Vec::new();
        if !is_dead {
            slides.push(slide);
            slides.extend(&way.moves);
        }
        let start = TileStart::Board(board.clone());
        let played = TileSetup { start, slides: Slides::Listed(slides), ..setup.clone() };
        Some(Step {
            caption: Some(Phrase::from_fn(|language| caption.as_sentence(language))),
            subject: Some(played.into()),
            to: Moment::End,
            ..Step::default()
        })
    }))
}

impl Answer {
    pub(crate) fn accepts(&self, guess: &Guess) -> bool {
        match (self, guess) {
            (Self::Number(right), Guess::Number(typed)) => condition::are_equal(right, typed),
            (Self::Choices(all), &Guess::Choice(index)) => {
                all.get(index).is_some_and(|&(_, is_right)| is_right)
            }
            (Self::Cells(right), &Guess::Cell(cell)) => right.iter().any(|it| it.holds(cell)),
            (Self::Slides(wrong), &Guess::Slide(slide)) => wrong[slide as usize].is_none(),
            _ => false,
        }
    }

    /// Says the right answer. If many are right, it says the first few.
    pub(crate) fn say(&self, language: Language) -> String {
        let possible: Vec<_> = match self {
            Self::Number(right) => vec![Guess::Number(right.clone())],
            Self::Choices(all) => (0..all.len()).map(Guess::Choice).collect(),
            Self::Cells(right) => right.iter().copied().map(Guess::Cell).collect(),
            Self::Slides(_) => Slide::ALL.map(Guess::Slide).into(),
        };
        let right = possible.iter().filter(|guess| self.accepts(guess)).take(MOST_ANSWERS_SAID);
        right.map(|guess| self.say_guess(guess, language)).collect::<Vec<_>>().join(" / ")
    }

    pub(crate) fn say_guess(&self, guess: &Guess, language: Language) -> String {
        match (guess, self) {
            (Guess::Number(number), _) => number.clone(),
            (&Guess::Choice(index), Self::Choices(all)) => {
                String::from_iter(all.get(index).map(|(text, _)| text.get(language)))
            }
            (Guess::Choice(_), _) => String::new(),
            (&Guess::Cell(Target::Cell { row, column }), _) => {
                message!("answer-cell", row, column).say(language)
            }
            (&Guess::Cell(Target::Row(row)), _) => message!("answer-row", row).say(language),
            (&Guess::Cell(Target::Column(column)), _) => {
                message!("answer-column", column).say(language)
            }
            (Guess::Cell(_), _) => String::new(),
            (Guess::Slide(slide), _) => slide_name(*slide).say(language),
        }
    }
}

fn slide_name(slide: Slide) -> Message {
    match slide {
        Slide::Up => message!("slide-up"),
        Slide::Down => message!("slide-down"),
        Slide::Left => message!("slide-left"),
        Slide::Right => message!("slide-right"),
    }
}
