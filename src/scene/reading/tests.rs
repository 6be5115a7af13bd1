//! Scenes as people save and paste them, at their limits, and fuzzed.

use crate::{
    language::Language,
    scene::{FarmSetup, LESSONS, Scene, context::ScriptOrigin},
    script::Sorter,
    testing::fuzz,
};

const SAMPLE: &str = include_str!("../../../tests/samples/scene-v1.toml");

fn with_step(keys: &str) -> String {
    format!("version = 1\ntitle = 'Mine'\n[[step]]\n{keys}")
}

/// Returns the scene written out again, which is the same text for scenes that mean the same.
fn meaning(toml: impl AsRef<[u8]>) -> String {
    Scene::from_bytes("a.toml", toml.as_ref(), ScriptOrigin::Own).unwrap().to_toml().unwrap()
}

fn refusal(toml: impl AsRef<[u8]>) -> String {
    Scene::from_bytes("a.toml", toml.as_ref(), ScriptOrigin::Own).unwrap_err().to_string()
}

#[test]
fn a_scene_means_the_same_however_it_was_saved_or_pasted() {
    for variant in [
        SAMPLE.replace('\n', "\r").into_bytes(),
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("\n```toml\n{SAMPLE}```\n").into_bytes(),
        SAMPLE.replace(' ', "\u{a0}").into_bytes(),
        [b"# \xb9\xe7\n", SAMPLE.as_bytes()].concat(),
    ] {
        assert_eq!(meaning(&variant), meaning(SAMPLE), "{}", variant.escape_ascii());
    }
    assert!(meaning(with_step("heading = '4\u{a0}4'")).contains("4\u{a0}4"));
    assert_eq!(
        refusal(b"version = 1\ntitle = '\xb9\xe7'"),
        "a.toml: line 2, column 10: this is neither UTF-8 nor UTF-16 with a byte-order mark; save the file as UTF-8"
    );
}

#[test]
fn every_name_works_in_any_letter_case() {
    for keys in [
        "board = '2 2/4 4'\nslides = 'Best'\nshow = 'MAP'\nto = 'End'",
        "line = '2 2'\nslides = 'LEFT, Right'",
        "size = '4X2'\npreset = 'Turtle'\nstrategies = ['Cocktail']\nto = 'Pass 1'",
        "size = 2\nclock = 'Game-Ticks'",
    ] {
        assert_eq!(meaning(with_step(keys)), meaning(with_step(&keys.to_lowercase())));
    }
}

#[test]
fn a_refusal_names_the_near_key_or_the_limit() {
    for (keys, end) in [
        ("size = 2\nCaption = 'x'", "did you mean `caption`?"),
        ("size = 2\nclock = 'gameticks'", "did you mean `game-ticks`?"),
        ("line = '2'\nmoves = 300", "line 5, column 9: expected 0 to 30"),
        ("size = 2\ntrials = -1", "line 5, column 10: expected 1 to 10000"),
        ("size = 2\nspeed = '4'", "line 5, column 9: expected a number, without quotes"),
        (&"#".repeat(1 << 20), "a.toml: the file is larger than the limit of 1 MiB"),
    ] {
        let error = refusal(with_step(keys));
        assert!(error.ends_with(end), "{error}");
    }
}

#[test]
fn steps_cannot_repeat_a_long_text_without_end() {
    let first = with_step(&format!("size = 2\nseed = '1{}'\n", " ".repeat(1 << 19)));
    let with_steps = |more| first.clone() + &"[[step]]\n".repeat(more);
    assert_eq!(Scene::read("a.toml", &with_steps(14), None).unwrap().steps.len(), 15);
    let error = refusal(with_steps(50_000));
    assert!(error.starts_with("a.toml: line 20, ") && error.contains("limit of 8 MiB"), "{error}");
}

#[test]
fn steps_share_the_script_file_that_they_name() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("나의 정렬.PY"), "swap(East)").unwrap();
    let toml = with_step("size = 2\nstrategies = ['나의 정렬.PY']\n[[step]]\nseed = 2");
    let scene = Scene::read("a.toml", &toml, Some(folder.path())).unwrap();
    let sources = |step: usize| match scene.steps[step].subject.as_ref().unwrap().get::<FarmSetup>()
    {
        Some(setup) if let [Sorter::Script(program)] = &setup.sorters[..] => program.sources(),
        other => panic!("no script in {other:?}"),
    };
    assert_eq!(sources(0)[0].text, "swap(East)");
    assert!(std::ptr::eq(sources(0), sources(1)));
}

#[test]
fn a_brace_that_is_doubled_or_never_closed_is_text() {
    let toml = with_step("size = 3\ncaption = '{{a} {width}} {b {{c {'");
    let step = &Scene::read("a.toml", &toml, None).unwrap().steps[0];
    let caption = step
        .prepare(&Default::default())
        .fill_in(step.caption.as_ref().unwrap(), Language::English);
    assert_eq!(caption, "{a} 3} {b {c {");
}

#[test]
fn fuzzed_scenes_are_refused_at_a_place_or_read_back_the_same() {
    let samples: Vec<_> = LESSONS.iter().map(|lesson| lesson.toml).chain([SAMPLE; 5]).collect();
    let scraps = [
        "{",
        "}",
        "[",
        "]",
        "'",
        "=",
        "/",
        "#",
        "\\u001b",
        "\n[[step]]\n",
        "\nsize = 2\n",
        "\nline = '2'\n",
        "\nto = 'here'\n",
        "\nheading = 'a'\n",
        "\nshow = 'code'\n",
    ];
    fuzz::run(1500, &samples, &scraps, |bytes| {
        let outcome = Scene::from_bytes("a", bytes, ScriptOrigin::Own);
        match &outcome {
            Ok(scene) => {
                let written = scene.to_toml().unwrap();
                assert_eq!(meaning(&written), written);
            }
            Err(error) => {
                let said = error.to_string();
                let place = said.strip_prefix("a: line ").unwrap().split(':').next().unwrap();
                let (line, column) = place.split_once(", column ").unwrap();
                fuzz::assert_within(bytes, line.parse().unwrap(), column.parse().unwrap());
                fuzz::assert_printable(&said);
            }
        }
        outcome.is_ok()
    });
}
