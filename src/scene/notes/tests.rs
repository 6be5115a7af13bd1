use crate::scene::{LESSONS, Scene};

/// Returns the notes of a scene with these steps. The first step's keys begin on line 4.
fn notes(steps: &str) -> Vec<String> {
    let toml = format!("version = 1\ntitle = 'x'\n[[step]]\n{steps}");
    Scene::read("a.toml", &toml, None).unwrap().notes().iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_one_note(steps: &str, line: usize, words: &str) {
    let notes = notes(steps);
    let start = format!("a.toml: line {line}, ");
    let is_right = |note: &String| note.starts_with(&start) && note.contains(words);
    assert!(matches!(&notes[..], [note] if is_right(note)), "{steps}: {notes:?}");
}

#[test]
fn the_built_in_lessons_have_no_notes() {
    for lesson in LESSONS {
        assert_eq!(lesson.scene().unwrap().notes(), [], "{}", lesson.id);
    }
}

#[test]
fn words_too_long_to_read_are_noted() {
    let words = |count| "word ".repeat(count);
    for (keys, key) in [
        (r#"caption = "1\n2\n3\n4\n5\n6""#.to_owned(), "caption"),
        (r#"caption = "1\n\n\n2""#.to_owned(), "caption"),
        (format!("caption = '{}'", words(900)), "caption"),
        (format!("caption = '{}'", "a".repeat(121)), "caption"),
        (format!("caption = {{ en = 'Short', ko = '{}' }}", "선인장 ".repeat(60)), "caption"),
        ("caption = 'It is {bubble.row}'".to_owned(), "caption"),
        (format!("question = '{}'", words(80)), "question"),
        (format!("heading = '{}'", words(30)), "heading"),
    ] {
        assert_one_note(&format!("size = '99x1'\n{keys}"), 5, &format!("`{key}` is too long"));
    }
    assert_one_note(&format!("heading = 'A card'\ncaption = '{}'", words(900)), 5, "6 lines");
    for fitting in [
        format!("size = 8\ncaption = '{}'\nheading = '{}'", words(70), words(20)),
        "size = 8\ncaption = \"{row}\\n{ticks}\\n3\\n\"".to_owned(),
        format!("heading = 'A card'\ncaption = '{}'", words(100)),
    ] {
        assert_eq!(notes(&fitting), [""; 0], "{fitting}");
    }
}

#[test]
fn a_long_title_has_a_line_only_if_it_is_the_files() {
    let title = "word ".repeat(30);
    let toml = format!("version = 1\ntitle = '{title}'\n[[step]]\nsize = 2");
    let mut scene = Scene::read("a.toml", &toml, None).unwrap();
    assert!(scene.notes()[0].to_string().starts_with("a.toml: line 2, column 9: `title` is too"));
    scene.set_title(title);
    assert!(scene.notes()[0].to_string().starts_with("`title` is too long"));
}

/// Cocktail sorts this row in 16 ticks, 3,354 game ticks and 3 passes. Bubble takes longer.
const TURTLE: &str = "field = '2 3 4 5 1'\nstrategies = ['cocktail']";
const SCRIPTED: &str = "field = '1 2'\nstrategies = ['a.py']";
const TWO_MOVES: &str = "[scripts]\n'a.py' = \"move(East)\\nmove(East)\"";
const SLIDES: &str = "line = '2 2 2 2'\nslides = 'left left'";

#[test]
fn a_moment_past_the_end_is_noted_with_the_end() {
    for (subject, keys, words) in [
        (TURTLE, "to = 17", "`to` is past the end, which comes at tick 16"),
        (TURTLE, "from = 17", "`from` is past the end"),
        (TURTLE, "to = 'pass 4'", "comes with pass 3"),
        (TURTLE, "to = 'pass 99999'", "comes with pass 3"),
        (TURTLE, "to = 3355\nclock = 'game-ticks'", "at tick 3,354"),
        (SLIDES, "to = 3", "comes with slide 2"),
        (SCRIPTED, &format!("to = 3\n{TWO_MOVES}"), "at tick 2"),
        (SCRIPTED, &format!("to = 99\nrules = 'cactus'\n{TWO_MOVES}"), "at tick 2"),
        (TURTLE, "to = 3\nshow = 'trials'", "`to` does nothing"),
    ] {
        assert_one_note(&format!("{subject}\n{keys}"), 6, words);
    }
}

#[test]
fn a_step_that_would_play_backwards_is_noted() {
    for (subject, keys) in [
        ("size = 8\nseed = 1", "from = 30\nto = 5"),
        (TURTLE, "from = 'pass 2'\nto = 'pass 1'"),
        (TURTLE, "from = 15\nto = 'pass 1'"),
        (TURTLE, "from = 'end'\nto = 15"),
        (TURTLE, "[[step]]\nto = 'start'"),
        (SLIDES, "from = 2\nto = 1"),
    ] {
        assert_one_note(&format!("{subject}\n{keys}"), 7, "so it plays nothing");
    }
}

#[test]
fn moments_that_come_have_no_note() {
    let endless = "[scripts]\n'a.py' = \"while True:\\n    move(East)\"";
    for (subject, keys) in [
        (TURTLE, "from = 5\nto = 16"),
        (TURTLE, "from = 'end'\nto = 16"),
        (TURTLE, "from = 'pass 1'\nto = 'pass 3'"),
        (TURTLE, "to = 'rows'"),
        (TURTLE, "to = 3354\nclock = 'game-ticks'"),
        (TURTLE, "to = 5\n[[step]]\nto = 'here'\n[[step]]\nfrom = 'start'\nto = 2"),
        ("field = '2 3 4 5 1'", "strategies = ['cocktail', 'bubble']\nto = 17"),
        (SLIDES, "from = 2\nto = 2"),
        (SCRIPTED, &format!("to = 500\n{endless}")),
    ] {
        assert_eq!(notes(&format!("{subject}\n{keys}")), [""; 0], "{keys}");
    }
}

#[test]
fn a_flood_of_notes_is_cut_short() {
    let notes = notes(&format!("{SLIDES}\n{}", "[[step]]\nto = 9\n".repeat(50)));
    assert_eq!(notes.len(), 21);
    assert!(notes[20].starts_with("a.toml: line 47, ") && notes[20].contains("more notes"));
}
