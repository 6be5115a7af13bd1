//! Writing scripts by clicks.

use super::{super::clicks::*, *};

#[test]
fn each_solution_of_the_first_chapter_is_its_starter_and_a_few_clicks() {
    for (number, level) in levels().take(campaign().chapters[0].levels.len()).enumerate() {
        for language in Language::ALL {
            let code = |script: &str| -> Vec<String> {
                script.lines().filter(|line| !line.starts_with('#')).map(Into::into).collect()
            };
            let mut script = level.starter(language);
            let lines = solution(level.id()).lines().skip(code(&script).len());
            let clicks: Vec<_> = lines.map(str::trim).collect();
            for &click in &clicks {
                if click.is_empty() {
                    end_block(&mut script);
                } else {
                    assert!(level.file.snippets.iter().any(|snippet| snippet == click), "{click}");
                    append(&mut script, click);
                }
            }
            assert_eq!(code(&script), code(solution(level.id())));
            assert!(clicks.len() <= if number == 0 { 2 } else { 4 }, "{}", level.id());
            assert_eq!(stars(level.id(), &script), 3);
        }
    }
}

#[test]
fn blocks_open_at_a_colon_and_end_one_at_a_time() {
    let mut script = "# like this:".to_owned();
    end_block(&mut script);
    for snippet in ["while True:", "if True:  # why not", "a"] {
        append(&mut script, snippet);
    }
    end_block(&mut script);
    append(&mut script, "b");
    assert!(is_in_block(&script));
    (0..3).for_each(|_| end_block(&mut script));
    append(&mut script, "c");
    assert_eq!(
        script,
        "# like this:\nwhile True:\n    if True:  # why not\n        a\n\n    b\n\nc\n"
    );
}

#[test]
fn removing_a_line_undoes_one_click() {
    let mut script = "if 크기:\n    a\n\nb".to_owned();
    for left in ["if 크기:\n    a\n\n", "if 크기:\n    a\n", "if 크기:\n", "", ""] {
        remove_last_line(&mut script);
        assert_eq!(script, left);
    }
}

#[test]
fn a_click_adds_its_line_at_the_cursor_and_never_after_the_harvest() {
    let script = "if a:\n    b\nharvest()\n";
    let clicked = |cursor| {
        let mut script = script.to_owned();
        let place = place_for_line(&script, cursor);
        let place = edit_at(&mut script, place, |head| append(head, "x"));
        edit_at(&mut script, place, |head| append(head, "y"));
        script
    };
    assert_eq!(clicked(Some(0)), "x\ny\nif a:\n    b\nharvest()\n");
    assert_eq!(clicked(Some(3)), "if a:\n    x\n    y\n    b\nharvest()\n");
    for cursor in [None, Some(15), Some(script.len())] {
        assert_eq!(clicked(cursor), "if a:\n    b\n    x\n    y\nharvest()\n");
    }
}
