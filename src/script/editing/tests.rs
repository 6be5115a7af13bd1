use super::*;
use crate::{
    farm::Strategy,
    language::Language,
    script::{Rules, predefined},
};

/// `«` and `»` mark a selection, and `|` a cursor.
fn unmarked(marked: &str) -> (String, Range<usize>) {
    let marked = marked.replace('|', "«»");
    let start = marked.find('«').unwrap();
    let end = marked.find('»').unwrap() - '«'.len_utf8();
    (marked.replace(['«', '»'], ""), start..end)
}

fn after(marked: &str, key: impl Fn(&str, Range<usize>) -> Edit) -> String {
    let (mut text, selection) = unmarked(marked);
    let edit = key(&text, selection);
    edit.apply(&mut text);
    text.insert(edit.selection.end, '»');
    text.insert(edit.selection.start, '«');
    text.replace("«»", "|")
}

fn offered(marked: &str) -> Vec<String> {
    let (text, cursor) = unmarked(marked);
    let found = complete(&text, cursor.end, false);
    found.into_iter().flat_map(|found| found.candidates).map(|it| it.name).collect()
}

#[test]
fn enter_keeps_the_indentation_and_opens_a_block_as_the_script_does() {
    for (text, typed) in [
        ("if a:\n    b", "\n    "),
        ("if a:\n\tif b: # why", "\n\t\t"),
        ("if a:\n  if b:", "\n    "),
        ("x = 1 # see:", "\n"),
    ] {
        assert_eq!(new_line(text, text.len()), typed, "{text}");
    }
}

#[test]
fn tab_and_shift_tab_move_whole_lines_and_keep_them_selected() {
    assert_eq!(after("a|b", indent), "a    |b");
    assert_eq!(after("«가\n\n나\n»c", indent), "«    가\n\n    나\n»c");
    assert_eq!(after("if a:\n\tb«b\n\tc»", indent), "if a:\n\t\tb«b\n\t\tc»");
    assert_eq!(after("  «  가\n      나\nc»", outdent), "«가\n    나\nc»");
    assert_eq!(after("if a:\n\t\tb|", outdent), "if a:\n\tb|");
    assert_eq!(after("|", outdent), "|");
}

#[test]
fn backspace_goes_back_a_level_only_in_the_indentation() {
    let back = |text: &str, cursor: Range<usize>| back_a_level(text, cursor.end).unwrap();
    assert_eq!(after("a\n        |b", back), "a\n    |b");
    assert_eq!(after("      |", back), "    |");
    assert_eq!([back_a_level("a   ", 4), back_a_level("a\n", 2)], [None, None]);
}

#[test]
fn commenting_twice_gives_the_text_back() {
    let plain = "«  if 값:\n\n    # b\n    c»";
    let commented = "«  # if 값:\n\n  #   # b\n  #   c»";
    assert_eq!(after(plain, toggle_comment), commented);
    assert_eq!(after(commented, toggle_comment), plain);
    assert_eq!(after("#a|", toggle_comment), "a|");
    assert_eq!(after("  |", toggle_comment), "  # |");
}

#[test]
fn completion_offers_own_names_built_ins_keywords_and_members() {
    assert_eq!(offered("swapped = 1\nsw|"), ["swapped", "swap", "can_swap"]);
    assert_eq!(offered("whi|"), ["while"]);
    assert_eq!(offered("move(eas|)"), ["East"]);
    assert_eq!(offered("pos|"), ["get_pos_x", "get_pos_y", "get_pos_z"]);
    assert_eq!(offered("Grounds.|"), ["Grassland", "Soil"]);
    assert_eq!(offered("Entities.|")[0], "Cactus");
    assert_eq!(offered("선인장 = 1\n선인|"), ["선인장"]);
}

#[test]
fn completion_stays_away_from_finished_words_new_names_comments_and_strings() {
    for text in [
        "n = 1\nnu = 2\nx = nu|",
        "Items.Hay|",
        "x = max|",
        "m|",
        "def mo|",
        "# mo|",
        "'mo|",
        "mo|ve",
    ] {
        assert_eq!(offered(text), [""; 0], "{text}");
    }
}

#[test]
fn a_completed_function_gets_its_brackets_once() {
    let accept = |text: &str, cursor: Range<usize>| {
        let found = complete(text, cursor.end, true).unwrap();
        found.candidates[0].edit(text, found.word)
    };
    assert_eq!(after("mov|", accept), "move(|)");
    assert_eq!(after("mov|(East)", accept), "move|(East)");
    assert_eq!(after("def row(): pass\nro|", accept), "def row(): pass\nrow()|");
}

#[test]
fn the_reference_explains_every_built_in_in_each_language() {
    assert_eq!(REFERENCE.len(), predefined::all().count());
    for (name, _) in predefined::all() {
        let entry = Entry::named(name).unwrap_or_else(|| panic!("{name} is missing"));
        for language in Language::ALL {
            assert!(!entry.description(language).starts_with("builtin-"), "{name}");
        }
    }
    assert!(Entry::named("swap").unwrap().mentions("선인장 SWAP", Language::Korean));
}

#[test]
fn a_misspelt_name_is_found_and_a_sound_script_has_none() {
    let error = misspelling("a.py", "for 가 in range(3):\n    mvoe(East)").unwrap();
    assert_eq!((error.line(), error.column()), (2, 5));
    assert!(error.cause().to_string().contains("`move`"), "{error}");
    assert!(misspelling("a.py", "if a == 1: move(east)").is_some());
    let ours = Strategy::ALL.iter().filter_map(|it| it.script()).chain(
        Rules::ALL.iter().flat_map(|&rules| crate::script::Example::ALL.map(|it| it.script(rules))),
    );
    for text in ours.chain([
        "from helper import *\nsort_row()",
        "import helper\nhelper.sort_row(given_by_a_launcher)",
        "def f(a,\n      task):\n    task()\ng, h = f, f\nh()",
    ]) {
        assert_eq!(misspelling("a.py", text), None);
    }
}

#[test]
fn an_error_waits_while_its_line_is_typed_but_not_one_above() {
    assert!(is_being_typed("a\nif b", 6, 2));
    assert!(is_being_typed("if b:\n    ", 10, 1));
    assert!(!is_being_typed("if b\nc", 6, 1));
}

#[test]
fn an_errors_span_is_its_word_or_the_last_sign() {
    let text = "pass\n크기 = mvoe(\n";
    let spans = [(2, 1), (2, 6), (2, 40), (9, 1)].map(|(line, at)| &text[span_at(text, line, at)]);
    assert_eq!(spans, ["크기", "mvoe", "(", ""]);
}

#[test]
fn a_breakpoint_passes_over_lines_that_never_run() {
    assert_eq!([1, 2, 5].map(|line| next_code_line("a\n\n  # b\n  c\n", line)), [1, 4, 5]);
}

#[test]
fn a_search_ignores_letter_case() {
    assert_eq!(find("🌵East east", "EAST"), [4..8, 9..13]);
    assert!(find("a", "").is_empty());
}

#[test]
fn lines_keep_their_identity_through_a_change() {
    let moved = |new| [1, 2, 3].map(|line| Change::between("가\n나\n다", new).moved_line(line));
    assert_eq!(moved("가\n\n나\n다"), [1, 3, 4].map(Some));
    assert_eq!(moved("가\n나!\n\n다"), [1, 2, 4].map(Some));
    assert_eq!(moved("다"), [None, None, Some(1)]);
    assert_eq!(moved("가\n다"), [Some(1), None, Some(2)]);
}

proptest::proptest! {
    #[test]
    fn no_key_splits_a_letter(text in "[a가🌵#:(=. \t\n\u{a0}\u{3000}]{0,16}", a in 0..40usize, b in 0..40usize) {
        let selection = text.floor_char_boundary(a.min(b))..text.floor_char_boundary(a.max(b));
        let keys = [indent, outdent, toggle_comment].map(|key| key(&text, selection.clone()));
        let completed = complete(&text, selection.end, true).map(|it| it.candidates[0].edit(&text, it.word));
        misspelling("a.py", &text);
        for edit in keys.into_iter().chain(back_a_level(&text, selection.end)).chain(completed) {
            let mut changed = text.clone();
            edit.apply(&mut changed);
            assert!(changed.get(edit.selection).is_some());
            assert!(changed.is_char_boundary(Change::between(&text, &changed).end()));
        }
    }
}
