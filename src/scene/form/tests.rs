use super::*;
use crate::{
    language::Language,
    scene::{LESSONS, Moment, Scene},
};

fn step(keys: &str) -> Step {
    let toml = format!("version = 1\ntitle = ''\n[[step]]\n{keys}");
    Scene::read("a", &toml, None).unwrap().steps.remove(0)
}

fn text(words: &str) -> Phrase {
    Phrase::Any(words.into())
}

/// Builds a question that follows a field, and reads it back from a link's text.
fn asked(original: &Step, fill: impl Fn(&mut StepForm)) -> (Scene, Vec<FormProblem>) {
    let mut form = StepForm { asks: true, ..StepForm::of(original) };
    fill(&mut form);
    let (built, problems) = form.build(original, None);
    let scene = Scene::with_steps(String::new(), vec![step("field = '9 8'"), built]);
    (Scene::read_foreign("a", &scene.to_toml().unwrap()).unwrap(), problems)
}

fn right_answer(scene: &Scene) -> Option<String> {
    let answer = scene.question(1, &Default::default())?.answer?;
    Some(answer.say(Language::English))
}

#[test]
fn every_kind_of_answer_can_be_given_and_switching_loses_none() {
    let choice = |words, condition: Option<&str>| Choice {
        text: text(words),
        condition: condition.map(Into::into),
    };
    let answer = AnswerForm {
        kind: AnswerKind::Unanswered,
        number: " 1,200 ".into(),
        figure: "largest".into(),
        choices: vec![choice("No", None), choice(" ", None), choice("{largest}", Some(""))],
        cells: vec!["cell 1 2".into()],
    };
    let board = step("board = '2 2/4 4'\nmoves = 1\nslides = 'left'");
    let said = AnswerKind::all_for(&board).into_iter().map(|kind| {
        let (scene, problems) =
            asked(&board, |it| it.answer = AnswerForm { kind, ..answer.clone() });
        assert_eq!(problems, []);
        // Though it is the last step, its answer is played.
        assert_eq!(scene.answer_step(1).unwrap().to, Moment::End);
        right_answer(&scene).unwrap_or_default()
    });
    let cell = "the one from row 1, column 2";
    assert_eq!(Vec::from_iter(said), ["8", "1,200", "8", cell, "Slide left / Slide right", ""]);
}

#[test]
fn a_question_on_a_card_stays_a_card_after_a_field() {
    let (scene, _) = asked(&step("heading = 'Quiz'"), |form| {
        form.answer.kind = AnswerKind::Number;
        form.answer.number = "7".into();
    });
    assert!(scene.steps[1].subject.is_none() && scene.answer_step(1).unwrap().subject.is_none());
    assert_eq!(right_answer(&scene).as_deref(), Some("7"));
}

#[test]
fn a_question_comes_before_its_stretch_or_after_it() {
    let original = step("field = '3 2 1'\nto = 2\nharvest = true");
    for (plays_first, stops) in
        [(false, [Moment::Start, Moment::After(2)]), (true, [Moment::After(2), Moment::End])]
    {
        let (scene, _) = asked(&original, |form| form.plays_first = plays_first);
        let answer = scene.answer_step(1).unwrap();
        assert_eq!([scene.steps[1].to, answer.to], stops);
        assert_eq!(answer.from, stops[0]);
    }
}

#[test]
fn what_is_unfinished_or_mistyped_is_named_and_the_step_still_plays() {
    let field = step("field = '2 1'");
    for (kind, cause) in [
        (AnswerKind::Choices, "two choices"),
        (AnswerKind::Number, "a number"),
        (AnswerKind::Figure, "Choose"),
        (AnswerKind::Cell, "Click"),
    ] {
        let (scene, problems) = asked(&field, |form| {
            form.answer.kind = kind;
            form.answer.number = "-1".into();
            form.explanation.caption = text("{swops}");
        });
        assert_eq!(right_answer(&scene), None);
        let parts = Vec::from_iter(problems.iter().map(|problem| problem.part));
        assert_eq!(parts, [FormPart::Answer, FormPart::Explanation]);
        assert!(problems[0].cause.as_sentence(Language::English).contains(cause));
    }
}

#[test]
fn a_built_in_step_is_the_same_after_passing_through_a_form() {
    let written = |step| Scene::with_step(String::new(), step).to_toml().unwrap();
    for scene in LESSONS.iter().map(|lesson| lesson.scene().unwrap()) {
        for step in (0..scene.steps.len()).filter_map(|index| scene.standalone_step(index)) {
            let (built, problems) = StepForm::of(&step).build(&step, None);
            assert_eq!(problems, []);
            assert_eq!(written(built), written(step));
        }
    }
}

#[test]
fn a_race_offers_each_lanes_figures() {
    let race = step("field = '2 1'\nstrategies = ['bubble', 'planner']");
    let names =
        Vec::from_iter(race.offered_figures(Language::English).into_iter().map(|it| it.name));
    let has = |name: &str| names.iter().any(|other| other == name);
    assert!(has("bubble.passes") && has("planner.ticks") && !has("planner.passes"));
}
