//! Steps that are levels.

use crate::{language::Language, pack::Verdict, scene::Scene, script::Program};

const SAMPLE: &str = include_str!("../../../tests/samples/scene-levels-v1.toml");

fn keys(scene: &Scene) -> Vec<String> {
    scene.levels().iter().map(|level| level.key()).collect()
}

#[test]
fn a_students_copy_has_only_the_levels_that_are_set_and_judges_as_the_teachers_does() {
    let scene = Scene::read("a", SAMPLE, None).unwrap();
    assert_eq!(keys(&scene), ["first-flight", "week-3/top-row", "week-3/double"]);
    assert_eq!(scene.prove_levels(&Default::default()), Ok(()));
    assert!(scene.to_toml().unwrap().contains("secret"));

    let toml = scene.with_solutions(false).to_toml().unwrap();
    assert!(!toml.contains("secret") && !toml.contains("next-week"), "{toml}");
    let copy = Scene::read_foreign("a", &toml).unwrap();
    assert_eq!((keys(&copy), copy.has_solutions()), (keys(&scene), false));
    assert_eq!(copy.with_solutions(false).to_toml().unwrap(), toml);
    for (code, passes) in [("n + n", true), ("n + 1", false)] {
        let script = format!("def double(n):\n    return {code}\n");
        let program = Program::from_text("a", &script, None).unwrap();
        let verdict = copy.levels()[2].judge(&program, &Default::default());
        assert_eq!(matches!(verdict, Verdict::Passed(_)), passes);
    }
}

#[test]
fn a_video_shows_a_level_as_a_card_with_its_title_and_task() {
    let (video, _) = Scene::read("a", SAMPLE, None).unwrap().for_video(None);
    let words = |index: usize| {
        let step = &video.steps[index];
        let prepared = step.prepare(&Default::default());
        [&step.heading, &step.caption]
            .map(|it| prepared.fill_in(it.as_ref().unwrap(), Language::English))
    };
    assert_eq!(words(3), ["The top row", "Now your own.\nSwap the {two} cacti."]);
    assert_eq!(words(4), ["For the quick", "Return twice the number."]);
}

#[test]
fn a_mistake_about_a_level_gets_its_line_and_cause() {
    let pack = &SAMPLE[SAMPLE.find("[[pack]]").unwrap()..];
    for (toml, line, cause) in [
        (SAMPLE.replace("week-3/top-row", "top-row"), 20, "`week-3/top-row`"),
        (SAMPLE.replace("first-flight", "frist-flight"), 17, "`first-flight`"),
        (SAMPLE.replace("caption = \"Now", "question = \"Now"), 21, "cannot have `question`"),
        (SAMPLE.replace("answer = 2", "field = '1'"), 14, "cannot have `field`"),
        (SAMPLE.replace("example = \"2 1\"", "exampel = 1"), 36, "`example`"),
        (SAMPLE.replace("swap(East)", "pass"), 42, "not changed places"),
        (format!("{SAMPLE}{pack}"), 66, "already has the level"),
    ] {
        let error = match Scene::read("a", &toml, None) {
            Ok(scene) => scene.prove_levels(&Default::default()).unwrap_err().to_string(),
            Err(error) => error.to_string(),
        };
        assert!(error.starts_with(&format!("a: line {line},")) && error.contains(cause), "{error}");
    }
}
