//! Makes a step of a form. Whatever the form holds, the step can be played, written and read back.

use super::{AnswerForm, AnswerKind, FormPart, StepForm, Words};
use crate::{
    message::{Message, message},
    scene::{
        FarmSetup, Moment, Phrase, Pointing, Quiz, Step, Subject, Target, kinds,
        pointing::MOST_TARGETS, question,
    },
};

/// What keeps one part of a form from being used as it is written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FormProblem {
    pub(crate) part: FormPart,
    pub(crate) cause: Message,
}

impl StepForm {
    /// Writes the form onto `original`, which gives the step its subject and what it plays. Words
    /// with a mistake are shown as they were typed, and an unfinished answer is left out.
    ///
    /// A question plays its own answer, unless it has nothing to add to a `next` step that does.
    pub(crate) fn build(&self, original: &Step, next: Option<&Step>) -> (Step, Vec<FormProblem>) {
        let mut problems = Vec::new();
        let mut report = |part, causes: Vec<Message>| {
            problems.extend(causes.into_iter().map(|cause| FormProblem { part, cause }));
        };
        let asks = self.asks && original.level.is_none();
        let mut step = Step { asks, quiz: None, explanation: None, ..original.clone() };
        let mut mistakes = Vec::new();
        step.heading = step.usable_unless_blank(&self.heading, &mut mistakes);
        step.set_words(&self.words, &mut mistakes);
        report(FormPart::Words, mistakes);
        if !asks {
            if original.asks {
                step.to = Moment::End;
            }
            return (step, problems);
        }

        let mut explanation = self.divide(&mut step, original);
        match self.answer.quiz(&step, &explanation) {
            Ok(quiz) => step.quiz = quiz,
            Err(cause) => report(FormPart::Answer, vec![cause]),
        }
        let mut mistakes = Vec::new();
        explanation.set_words(&self.explanation, &mut mistakes);
        report(FormPart::Explanation, mistakes);
        let has_words = !self.explanation.caption.is_blank();
        if !has_words && original.explanation.is_none() {
            // The question stays in view beside its answer.
            explanation.caption.clone_from(&step.caption);
        }
        let says_more = has_words || step.quiz.is_some() || explanation.pointing.is_some();
        let is_played_next = next.is_some_and(|next| !next.asks && next.has_subject_of(original));
        if says_more || (explanation.subject.is_some() && !is_played_next) {
            step.explanation = Some(Box::new(explanation));
        }
        (step, problems)
    }

    /// Divides what `original` plays between `question`, and the step that is returned to answer it.
    fn divide(&self, question: &mut Step, original: &Step) -> Step {
        if let Some(explanation) = &original.explanation {
            return Step::clone(explanation);
        }
        let stops_early = !(original.asks || (self.plays_first && original.can_play_first()));
        if stops_early {
            question.to = original.from;
        }
        // A harvest at the question's end would give the answer away.
        if let Some(farm) = original.subject.as_ref().and_then(Subject::get::<FarmSetup>) {
            question.subject = Some(FarmSetup { harvest: false, ..farm.clone() }.into());
        }
        Step {
            heading: question.heading.clone(),
            answers: true,
            subject: original.subject.clone(),
            from: question.to,
            to: if stops_early { original.to } else { Moment::End },
            speed: original.speed,
            ..Step::default()
        }
    }
}

impl AnswerForm {
    /// Returns the answer, or what it still needs. Its figures are those of `explanation`.
    fn quiz(&self, question: &Step, explanation: &Step) -> Result<Option<Quiz>, Message> {
        let quiz = match self.kind {
            AnswerKind::Unanswered => return Ok(None),
            AnswerKind::Number => {
                Quiz::number(&self.number).ok_or_else(|| message!("form-needs-number"))?
            }
            AnswerKind::Figure if self.figure.is_empty() => {
                return Err(message!("form-needs-figure"));
            }
            AnswerKind::Figure => Quiz::Number(format!("{{{}}}", self.figure)),
            AnswerKind::Choices => {
                let written = self.choices.iter().filter(|choice| !choice.text.is_blank());
                let choices: Vec<_> = written.take(Self::MOST_CHOICES).cloned().collect();
                if choices.len() < Self::FEWEST_CHOICES {
                    return Err(message!("form-needs-choices"));
                } else if choices.iter().all(|choice| choice.condition.is_none()) {
                    return Err(message!("form-needs-right-choice"));
                }
                Quiz::Choices(choices)
            }
            AnswerKind::Cell => match question.targets_named(&self.cells) {
                cells if cells.is_empty() => return Err(message!("form-needs-cell")),
                cells => Quiz::Click(cells),
            },
            AnswerKind::Slide if question::has_best_slide(question.subject.as_ref()) => {
                Quiz::BestSlide
            }
            AnswerKind::Slide => return Err(message!("scene-move")),
        };
        for phrase in quiz.phrases() {
            kinds::check_figures(&phrase, explanation.subject.as_ref())?;
        }
        quiz.check_figures(explanation.subject.as_ref())?;
        Ok(Some(quiz))
    }
}

impl Step {
    /// Whether it stops part of the way, so that a question can ask what happens next.
    pub(crate) fn can_play_first(&self) -> bool {
        self.subject.is_some() && !self.asks && self.to != Moment::End && self.to != self.from
    }

    /// Whether its subject has such a cell, row, column, lane or line.
    pub(crate) fn can_point_at(&self, target: Target) -> bool {
        !self.targets_named(&[target.to_string()]).is_empty()
    }

    /// Returns those of the targets that its subject has, up to the most that a step may have.
    fn targets_named(&self, names: &[String]) -> Vec<Target> {
        let Some(subject) = &self.subject else { return Vec::new() };
        let limits = subject.setup.target_limits();
        names.iter().filter_map(|name| limits.parse(name)).take(MOST_TARGETS).collect()
    }

    fn set_words(&mut self, words: &Words, mistakes: &mut Vec<Message>) {
        self.caption = self.usable_unless_blank(&words.caption, mistakes);
        let needs_caption = self.asks || (self.is_only_words() && self.heading.is_none());
        if needs_caption {
            self.caption.get_or_insert_default();
        }
        let targets = self.targets_named(&words.points);
        if targets.is_empty() {
            self.pointing = None;
            return;
        }
        if words.points.len() > MOST_TARGETS {
            mistakes.push(message!("form-too-many-points", most = MOST_TARGETS));
        }
        let label = words.label.as_ref().map(|label| self.usable(label, mistakes));
        let dims = self.pointing.as_ref().is_none_or(|pointing| pointing.dims);
        self.pointing = Some(Pointing { targets, label, dims });
    }

    /// Returns `phrase`, with its braces as plain text if it names a figure that the step lacks.
    fn usable(&self, phrase: &Phrase, mistakes: &mut Vec<Message>) -> Phrase {
        match kinds::check_figures(phrase, self.subject.as_ref()) {
            Ok(()) => phrase.clone(),
            Err(cause) => {
                mistakes.push(cause);
                phrase.with_braces_escaped()
            }
        }
    }

    fn usable_unless_blank(&self, phrase: &Phrase, mistakes: &mut Vec<Message>) -> Option<Phrase> {
        if phrase.is_blank() { None } else { Some(self.usable(phrase, mistakes)) }
    }
}
