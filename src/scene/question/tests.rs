use super::*;
use crate::scene::{LESSONS, PlayedGame};

fn scene(steps: &str) -> Result<Scene, String> {
    let toml = format!("version = 1\ntitle = 'Mine'\n[[step]]\n{steps}");
    Scene::read("mine.toml", &toml, None).map_err(|error| error.to_string())
}

fn answer(steps: &str) -> Answer {
    let scene = scene(steps).unwrap();
    let written = Scene::read("again", &scene.to_toml().unwrap(), None).unwrap();
    assert_eq!(written.steps[0].quiz, scene.steps[0].quiz);
    scene.question(0, &ProgressToken::default()).unwrap().answer.unwrap()
}

#[test]
fn a_number_comes_from_the_next_step_or_else_from_the_end_of_this_one() {
    let asked = "field = '2 1'\nquestion = 'a'\nanswer = '{harvest}'\n";
    assert_eq!(answer(asked).say(Language::English), "4");
    let at_once = answer(&format!("{asked}[[step]]\nto = 'start'"));
    assert_eq!(at_once.say(Language::English), "1");
    let asked_again = answer(&format!("{asked}[[step]]\nsize = 3\nquestion = 'b'"));
    assert_eq!(asked_again.say(Language::English), "4");
    let large = answer("size = 32\nquestion = 'a'\nanswer = '{full-harvest}'");
    let accepts = |typed: &str| large.accepts(&Guess::Number(typed.into()));
    assert_eq!(["1048576", "01048576.0", "1024", ""].map(accepts), [true, true, false, false]);
}

#[test]
fn a_choice_is_right_when_its_condition_holds() {
    let found = answer(
        "field = '2 3 4 5 1'\nstrategies = ['bubble', 'cocktail']\nquestion = 'a'\nchoices = [\n\
         { text = 'Bubble', if = '{bubble.passes} < {cocktail.passes}' },\n\
         { text = '{cocktail.passes} passes', if = '{bubble.passes} >= 5 and {row} = 2 3 4 5 1' },\n\
         'Never', { text = { en = 'Always', ko = '늘' }, if = true }]",
    );
    let right = [0, 1, 2, 3, 4].map(|index| found.accepts(&Guess::Choice(index)));
    assert_eq!(right, [false, true, false, true, false]);
    assert_eq!(found.say(Language::Korean), "3 passes / 늘");
}

#[test]
fn a_condition_that_would_be_misread_is_refused() {
    for text in [
        "swaps > 1",
        "1 < {swaps} < 9",
        "{swaps} => 1",
        "{swaps} = 4 or {swaps} = 5",
        "{swaps} < many",
    ] {
        assert!(!condition::is_well_formed(text), "{text}");
    }
}

#[test]
fn a_cell_is_found_where_the_question_stands() {
    let largest = answer("field = '1 2 / 9 3'\nquestion = 'a'\nclick = 'largest'");
    assert_eq!(largest.say(Language::English), "the one from row 2, column 1");
    let merging = answer("line = '2 . 2 2'\nslides = 'left'\nquestion = 'a'\nclick = 'merging'");
    let right =
        [0u8, 1, 2, 3].map(|column| merging.accepts(&Guess::Cell(Target::cell(0u8, column))));
    assert_eq!(right, [true, false, true, false]);
}

#[test]
fn a_wrong_slide_comes_with_a_step_that_plays_it() {
    let found = answer("board = '2 0 0 / 4 8 2 / 2 2 8'\nmoves = 2\nquestion = 'a'\nmove = 'best'");
    assert_eq!(found.say(Language::English), "Slide left");
    let Answer::Slides(wrong) = found else { panic!("no slides") };
    let [up, down] = [0, 1].map(|index| wrong[index].clone().unwrap());
    let played = up.prepare(&ProgressToken::default());
    assert_eq!(played.content::<PlayedGame>().unwrap().game.slides()[0], Slide::Up);
    assert!(
        up.caption.unwrap().get(Language::English).contains("is 8. Another first slide reaches 16")
    );
    assert!(down.caption.unwrap().get(Language::English).contains("moves nothing"));
}

#[test]
fn a_question_that_cannot_be_answered_is_refused_with_its_line() {
    for (keys, cause) in [
        ("caption = 'a'\nanswer = 4", "needs a `question`"),
        ("question = 'a'\nanswer = 'many'", "a number, or one figure"),
        ("question = 'a'\nanswer = '{row}'", "a number, or one figure"),
        ("question = 'a'\nanswer = '{ticks}'\n[[step]]\nline = '2'", "from the next step"),
        ("question = 'a'\nchoices = ['a', 'b']", "no choice can be right"),
        ("question = 'a'\nchoices = [{ text = 'a', if = 'yes' }]", "a comparison"),
        ("question = 'a'\nclick = 'cell 4 1'", "\"cell 3 3\""),
        ("question = 'a'\nclick = 'lane 1'", "only cells"),
        ("question = 'a'\nmove = 'best'", "needs a `board`"),
        ("question = 'a'\nlabel = 'b'", "needs a `point`"),
    ] {
        let error = scene(&format!("size = 3\n{keys}")).unwrap_err();
        assert!(error.starts_with("mine.toml: line 6") && error.contains(cause), "{error}");
    }
}

#[test]
fn every_built_in_lesson_points_and_each_question_has_a_right_answer_and_a_wrong_one() {
    for lesson in LESSONS {
        let scene = lesson.scene().unwrap();
        assert!(scene.steps.iter().any(|step| step.pointing.is_some()), "{}", lesson.id);
        for index in 0..scene.steps.len() {
            let Some(question) = scene.question(index, &ProgressToken::default()) else { continue };
            let answer = question.answer.unwrap();
            let place = (lesson.id, index + 1);
            assert_ne!(answer.say(Language::English), "", "{place:?}");
            if let Answer::Choices(choices) = &answer {
                assert_eq!(
                    choices.iter().filter(|(_, is_right)| *is_right).count(),
                    1,
                    "{place:?}"
                );
            }
        }
    }
}

#[test]
fn a_built_in_question_taken_alone_keeps_its_answer_whatever_follows() {
    let token = ProgressToken::default();
    let stranger = scene("field = '9 1'\ncaption = 'Mine'").unwrap().steps.remove(0);
    let as_toml = |step: Step| Scene::with_step(String::new(), step).to_toml().unwrap();
    for lesson in LESSONS {
        let original = lesson.scene().unwrap();
        for index in (0..original.steps.len()).filter(|&index| original.steps[index].asks) {
            let saved = as_toml(original.standalone_step(index).unwrap());
            let alone = Scene::read("saved", &saved, None).unwrap().steps.remove(0);
            let mine = Scene::with_steps(String::new(), vec![alone, stranger.clone()]);
            let mine = Scene::read("mine", &mine.to_toml().unwrap(), None).unwrap();
            let asked = |scene: &Scene, index| {
                let question = scene.question(index, &token).unwrap();
                let answer = question.answer.unwrap();
                (question.text, Language::ALL.map(|language| answer.say(language)))
            };
            assert_eq!(asked(&mine, 0), asked(&original, index), "{saved}");
            let explanation = mine.answer_step(0).unwrap();
            assert!(explanation.answers && !mine.steps[1].answers);
            assert_eq!(as_toml(explanation), as_toml(original.steps[index + 1].clone()));
            assert_eq!(as_toml(mine.standalone_step(0).unwrap()), saved);
        }
    }
}

#[test]
fn a_question_that_nothing_answers_takes_its_own_end_along() {
    let last = scene("field = '3 2 1'\nquestion = 'a'\nanswer = '{swaps}'").unwrap();
    let stranger = scene("field = '9 1'").unwrap().steps.remove(0);
    let mine = Scene::with_steps(String::new(), vec![last.standalone_step(0).unwrap(), stranger]);
    let answer = mine.question(0, &ProgressToken::default()).unwrap().answer.unwrap();
    assert_eq!(answer.say(Language::English), "3");
    assert!(last.standalone_step(1).is_none());
}

#[test]
fn an_explanation_inherits_from_its_question_and_is_a_step_of_a_video() {
    let steps = "field = '2 1'\nquestion = 'a'\nanswer = '{harvest}'\n\
        [step.explanation]\nto = 'start'\nshow = 'bars'\ncaption = 'b'\n[[step]]\ncaption = 'c'";
    assert_eq!(answer(steps).say(Language::English), "1");
    let captions = |wanted| {
        let (video, played) = scene(steps).unwrap().for_video(wanted);
        let captions = video.steps[played].iter().flat_map(|step| &step.caption);
        String::from_iter(captions.map(|caption| caption.get(Language::English)))
    };
    assert_eq!([None, Some(0..1), Some(1..2)].map(captions), ["abc", "ab", "c"]);
    for (keys, cause) in [
        ("caption = 'a'\nexplanation = { caption = 'b' }", "needs a `question`"),
        ("question = 'a'\nexplanation = { question = 'b' }", "`question`"),
        ("question = 'a'\nexplanation = 'b'", "table"),
    ] {
        let error = scene(&format!("size = 3\n{keys}")).unwrap_err();
        assert!(error.starts_with("mine.toml: line 6") && error.contains(cause), "{error}");
    }
}

fn lesson_of(steps: &str) -> Scene {
    Scene::read("a", &format!("version = 1\ntitle = 'Week 3'\n{steps}"), None).unwrap()
}

#[test]
fn a_question_keeps_its_key_through_a_link_new_words_and_an_inserted_step() {
    for lesson in crate::scene::LESSONS {
        let scene = lesson.scene().unwrap();
        let linked = Scene::read_foreign("a", &scene.to_toml().unwrap()).unwrap();
        assert_eq!((linked.key(), linked.question_keys()), (scene.key(), scene.question_keys()));
    }
    let keys = |steps: &str| Vec::from_iter(lesson_of(steps).question_keys().into_values());
    let ask = |field: &str, words: &str| {
        format!("[[step]]\nfield = '{field}'\nquestion = '{words}'\nanswer = 1\n")
    };
    let before = keys(&(ask("2 1", "Swaps?") + &ask("2 1", "Passes?")));
    let after = keys(&(ask("3 1", "New?") + &ask("2 1", "How many?") + &ask("2 1", "And?")));
    assert_eq!(after[1..], before);
    assert_ne!(before[0], before[1]);
    assert_eq!(keys(&(ask("2 1", "a") + "id = 'first'")), ["first"]);
}

#[test]
fn a_saved_guess_is_judged_by_the_copy_that_reads_it() {
    let judge = |keys: &str, saved: &str| {
        let scene = lesson_of(&format!("[[step]]\nquestion = 'a'\n{keys}"));
        let judged = scene.questions(&Default::default())[0].judge(saved, Language::English);
        (judged.is_right, judged.words)
    };
    let choices = "field = '2 1'\nchoices = [{ text = 'Yes', if = true }, 'No']";
    let click = "field = '2 1'\nclick = 'row 1'";
    for (keys, saved, is_right, words) in [
        ("field = '3 2 1'\nanswer = '{swaps}'", "3.0", true, "3.0"),
        ("field = '3 2 1'\nanswer = '{swaps}'", "NaN", false, "NaN"),
        (choices, "choice 2: Yes", true, "Yes"),
        (choices, "choice 1: Yse", true, "Yes"),
        (choices, "choice 1: No", false, "No"),
        (choices, "choice 9: Maybe", false, "choice 9: Maybe"),
        (click, "cell 1 2", true, "the one from row 1, column 2"),
        (click, "row 1", false, "row 1"),
        ("board = '2 2/. .'\nmoves = 1\nmove = 'best'", "left", true, "Slide left"),
    ] {
        let (judged_right, said) = judge(keys, saved);
        assert_eq!((judged_right, said.to_lowercase()), (is_right, words.to_lowercase()));
    }
}
