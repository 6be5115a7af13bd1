//! Reading a pack's file, writing it again, and refusing its mistakes.

use super::*;

#[test]
fn version_1_opens_whole_and_is_written_back_the_same() {
    let pack = Pack::read("sample", SAMPLE).unwrap();
    let file = pack.file();
    assert_eq!(toml::from_str::<PackFile>(SAMPLE).unwrap(), file);
    assert_eq!(Pack::read("again", &file.to_toml().unwrap()).unwrap().file(), file);
    assert_eq!(pack.prove(&ProgressToken::default()), Ok(()));
    assert_eq!(
        Vec::from_iter(pack.chapters.iter().map(|chapter| chapter.levels.clone())),
        [0..4, 4..6]
    );
    assert_eq!(sample_level("깃발").key(), "sample/깃발");
    assert_eq!(sample_level("top-row").starter(Language::Korean), "# Yours.\nmove(North)\n");
}

#[test]
fn a_pack_reads_the_same_however_an_editor_saved_it() {
    let expected = Pack::read("", SAMPLE).unwrap().file();
    for text in
        [format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")), format!("```toml\n{SAMPLE}```\n")]
    {
        assert!(Pack::is_meant_by(&text));
        assert_eq!(Pack::read("", &text).unwrap().file(), expected);
    }
}

#[test]
fn a_mistake_gets_its_line_and_its_cause() {
    let sort = "goal = 'sort'\nexample = '2 1'\n";
    for (keys, line, words) in [
        (String::new(), 3, "needs one of `goal`"),
        ("goal = 'sort'".into(), 3, "missing key `example`"),
        ("goal = 'srot'".into(), 6, "`sort`"),
        ("goal = 'sort'\nexample = '2 1 / 3'".into(), 7, "row"),
        (format!("{sort}hint = 'x'"), 8, "`hints`"),
        (format!("{sort}limits = {{ swap = 1 }}"), 8, "`swaps`"),
        (format!("{sort}limits = {{ swaps = -1 }}"), 8, "0"),
        (format!("{sort}par = {{ three = 5, two = 4 }}"), 8, "`three` must be no more"),
        (format!("{sort}flag = [2, 0]"), 8, "the flag must be"),
        (format!("{sort}fields = 'one-nine'"), 7, "not a field of the kind"),
        (format!("{sort}check = ''"), 8, "`check` does not go with `goal`"),
        (format!("{sort}cases = ''"), 8, "`cases` does not go with `goal`"),
        (format!("{sort}chapter = 'two'"), 8, "no [[chapter]]"),
        (format!("{sort}[[level]]\nid = 'one'"), 9, "used twice"),
        (format!("{sort}[[level]]\nid = '../x'"), 9, "an id has"),
        (format!("{sort}solution = '''\nmove(East)\nif x\n'''"), 10, "an error in `solution`"),
        (format!("{sort}solution = '''\nmove(East)\nmvoe(East)\n'''"), 10, "fails its own level"),
        (format!("{sort}solution = 'move(East)'"), 8, "The 2 is left of the 1"),
        (
            format!("{sort}generator = 'def field(w, h): return [[1], [1, 2]]'"),
            8,
            "equally long rows",
        ),
        ("example = '1'\ncheck = 'def check(end): pass'".into(), 7, "`check(start, end)`"),
        (
            format!("goal = 'sort'\nexample = '{}'", vec!["1 ".repeat(33); 33].join("/")),
            7,
            "at most 1024 cells",
        ),
    ] {
        let told = refusal(&keys);
        assert!(
            told.starts_with(&format!("p.toml: line {line},")) && told.contains(words),
            "{keys}\n{told}"
        );
    }
}

#[test]
fn a_later_version_a_lesson_and_too_many_levels_are_refused() {
    let told = |toml: &str| Pack::read("p.toml", toml).unwrap_err().to_string();
    assert!(told("version = 2\nnew_key = 1").contains("a later release"));
    assert!(told("version = 1\ntitle = 'T'\n[[step]]").contains("a lesson or a scene"));
    assert!(told("version = 1\ntitle = 'T'").contains("at least one [[level]]"));
    assert!(
        told(&format!("version = 1\ntitle = 'T'\n{}", "[[level]]\n".repeat(101)))
            .contains("at most 100")
    );
}

#[test]
fn the_example_pack_is_sound_and_judges_the_same_without_its_solutions() {
    let token = ProgressToken::default();
    let pack = Arc::new(Pack::read("example", EXAMPLE_PACK).unwrap());
    let toml = pack.for_students(&token).unwrap().to_toml().unwrap();
    let for_students = Arc::new(Pack::read("students", &toml).unwrap());
    assert!(!toml.contains("solution") && pack.levels().count() == 12);
    for (level, stripped) in pack.levels().zip(for_students.levels()) {
        let solution = compile(level.file.solution.as_ref().unwrap());
        let pass = level.judge(&solution, &token).pass();
        assert_eq!((pass.stars, stripped.judge(&solution, &token).pass()), (3, pass), "{level:?}");
        stripped.judge(&compile(&stripped.starter(Language::English)), &token).failure();
    }
}

#[test]
fn a_pack_with_any_part_cut_out_is_read_or_refused_without_a_panic() {
    let places = Vec::from_iter(SAMPLE.char_indices().map(|(place, _)| place));
    let mut read = 0;
    for cut in places.windows(8).step_by(3) {
        let text = [&SAMPLE[..cut[0]], &SAMPLE[cut[7]..]].concat();
        match Pack::read("p.toml", &text) {
            Ok(_) => read += 1,
            Err(error) => assert!(error.to_string().starts_with("p.toml: line "), "{error}"),
        }
    }
    assert!(read > 20, "{read}");
}
