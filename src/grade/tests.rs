use super::*;
use crate::{
    Seed,
    farm::{Extent, Preset, trials::Source},
};

const INSERTION: &str = include_str!("../../assets/scripts/insertion.py");

fn graded(text: &str) -> Grade {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("a.py"), text).unwrap();
    let class = Class::in_folder(folder.path()).unwrap();
    let series =
        Series { source: Source::Preset(Preset::Random, Extent::clamped(5, 5)), seed: Seed(1) };
    grade_all(&class.submissions, (&series, 20), &ProgressToken::default()).unwrap().remove(0)
}

#[test]
fn a_right_script_has_a_mean_and_no_problem() {
    let grade = graded(INSERTION);
    assert_eq!((grade.sorted_trials, grade.failure), (20, None));
    assert!(grade.mean_ticks.unwrap() > 25.0);
}

#[test]
fn an_idle_script_is_given_a_field_of_two_cacti_the_wrong_way_round() {
    let grade = graded("move(East)");
    assert_eq!((grade.error(), grade.mean_ticks), (None, None));
    let field = grade.counterexample().unwrap().field.clone();
    assert!(
        field.extent().area() <= 4 && !crate::farm::Farm::planted(&field).is_sorted(),
        "{field}"
    );
}

#[test]
fn an_error_and_an_endless_loop_name_their_lines() {
    let broken = graded("move(East)\nif measure() > 5:\n\tx = [][0]");
    assert!(broken.error().unwrap().starts_with("Line 3: "));
    let endless = graded("x = 0\nwhile True:\n\tmove(East)");
    assert!(endless.error().unwrap().contains("stopped at line"));
}
