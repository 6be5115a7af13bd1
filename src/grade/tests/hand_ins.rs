//! Hand-ins: what they hold, and how they are marked.

use super::*;
use crate::{
    scene::Scene,
    store::{Bundle, Campaign, SavedAnswer},
};

const FILE: &str = include_str!("../../../tests/samples/hand-in-v1.handin");
const LINK: &str = include_str!("../../../tests/samples/hand-in-link-v1.txt");

fn errors(marking: &Marking) -> Vec<String> {
    let reports = marking.reports().into_iter();
    reports.filter_map(|report| report.mark.reason()).map(|reason| reason.to_string()).collect()
}

#[test]
fn version_1_opens_as_a_file_and_as_a_link_and_is_written_the_same() {
    let hand_in = HandIn::read(FILE).unwrap();
    assert_eq!(hand_in.to_text().unwrap(), FILE.replace('\r', ""));
    assert_eq!(Link::hand_ins_in(LINK), [Ok(hand_in.into())]);
    let marking = marked(&class_of(&[("a.handin", FILE)]), sample(&["made", "double", "gather"]));
    assert_eq!(table(&marking), ["김민수 +-."]);
    let reports = serde_json::json!(marking.reports());
    assert_eq!(reports[0]["solution_shown"], true);
    assert_eq!(reports[0]["title"], "made");
    assert_eq!(reports[1]["counterexample"], serde_json::json!([1]));
}

#[test]
fn a_damaged_or_later_hand_in_gets_a_row_that_says_so() {
    let later = FILE.replace("\"version\": 1", "\"version\": 2").replace("\"time\"", "\"levels\"");
    let files = [
        ("a.handin", &FILE[..200]),
        ("b.handin", &later),
        ("c.txt", &LINK[..90]),
        ("d.tilefarm", "{"),
    ];
    let errors = errors(&marked(&class_of(&files), sample(&["made"])));
    for (error, cause) in
        errors.iter().zip(["not a whole hand-in", "newer", "cut short", "exported saves"])
    {
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(errors.len(), 4);
}

#[test]
fn only_the_best_work_on_the_asked_levels_is_gathered() {
    let mut progress = Campaign::default();
    let passed = progress.level_mut("sample/made");
    passed.record(1, SWAP);
    passed.set_script("broken since");
    passed.solution_shown = true;
    let unfinished = progress.level_mut("sample/double");
    unfinished.set_script("def double");
    unfinished.solution_shown = true;
    progress.level_mut("bubble").set_script("private");
    let mut answers = crate::store::Answers::default();
    answers.record("other lesson", &Phrase::default(), "q", &SavedAnswer::default());
    let levels = Vec::from_iter(
        sample(&["made", "double", "gather"]).columns.iter().filter_map(Column::level).cloned(),
    );
    let gathered = HandIn::gather(Phrase::default(), &levels, None, &progress, &answers);
    let work = gathered
        .levels
        .iter()
        .map(|(key, work)| (key.as_str(), work.code.as_str(), work.solution_shown));
    assert_eq!(
        Vec::from_iter(work),
        [("sample/double", "def double", true), ("sample/made", SWAP, false)]
    );
    assert!(gathered.lessons.is_empty());
}

#[test]
fn a_second_hand_in_joins_its_student_and_a_namesake_stays_apart() {
    let first = link_to(hand_in("Kim", "1", 10, &[("made", SWAP), ("double", "x")]));
    let second = link_to(hand_in("Kim", "1", 20, &[("made", "move(East)"), ("double", DOUBLE)]));
    let namesake = link_to(hand_in("Kim", "2", 15, &[("made", "move(East)")]));
    let text =
        format!("Kim: {first}\n{second} and {namesake}\n{first}\nhttps://example.org/#hand-in=eNo");
    let marking = marked(&class_of(&[("links.txt", &text)]), sample(&["made", "double"]));
    assert_eq!(table(&marking), ["Kim ++", "Kim -.", "links 4 --"]);
}

#[test]
fn exported_saves_are_run_again_and_their_claims_ignored() {
    let mut saves = Bundle::default();
    saves.campaign.level_mut("sample/made").record(1, "move(East)");
    saves.campaign.level_mut("sample/double").set_script(DOUBLE);
    let class = class_of(&[("ann.tilefarm", &saves.to_text().unwrap())]);
    assert_eq!(table(&marked(&class, sample(&["made", "double"]))), ["ann -+"]);
}

#[test]
fn work_on_a_pack_that_was_not_given_says_so() {
    let class = class_of(&[("a.handin", FILE)]);
    let other = Assignment::of_levels(crate::pack::campaign().level("bubble"));
    assert_eq!(errors(&marked(&class, other)).len(), 1);
    let built_in = Assignment::default().with_built_in(&class, &ProgressToken::default());
    let errors = errors(&marked(&class, built_in));
    assert_eq!(errors.len(), 3);
    assert_eq!(errors[2], "it is work on the pack “Week 3”, which was not given to mark against");
}

#[test]
fn the_first_guess_is_judged_against_the_teachers_lesson() {
    let toml = "version = 1\nid = 'quiz'\ntitle = 'Quiz'\n[[step]]\nid = 'first'\nfield = '2 1'\n\
                question = 'How many?'\nanswer = 12\n[[step]]\ncaption = 'So many.'";
    let lesson = Scene::read("quiz", toml, None).unwrap();
    let later = FILE.replace("\"12\"", "\"13\"").replace("1798790400", "1798790401");
    let other = later.replace("김민수", "Bo");
    let class = class_of(&[("a.handin", FILE), ("b.handin", &later), ("c.handin", &other)]);
    let marking = marked(&class, Assignment::of_lesson(&lesson, &ProgressToken::default()));
    assert_eq!(table(&marking), ["Bo -", "김민수 +"]);
}
