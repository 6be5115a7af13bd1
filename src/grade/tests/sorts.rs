//! Plain sorts, and the order in which scripts are run.

use super::*;
use crate::{
    Seed,
    farm::{
        Extent, Farm, Preset,
        trials::{Series, Source},
    },
    pack::FailureKind,
};

const INSERTION: &str = include_str!("../../../assets/scripts/insertion.py");

fn sort(width: u8, height: u8) -> Assignment {
    let source = Source::Preset(Preset::Random, Extent::clamped(width, height));
    Assignment::of_sort(&Series { source, seed: Seed(1) }, 20).unwrap()
}

fn graded(text: &str) -> Report {
    marked(&class_of(&[("a.py", text)]), sort(5, 5)).reports().remove(0)
}

#[test]
fn a_right_script_has_a_mean_and_no_problem() {
    let report = graded(INSERTION);
    let sort = report.sort.unwrap();
    assert_eq!((sort.sorted_trials, report.mark.reason()), (20, None));
    assert!(sort.mean_ticks.unwrap() > 25.0);
}

#[test]
fn an_idle_script_is_given_a_field_of_two_cacti_the_wrong_way_round() {
    let mark = graded("move(East)").mark;
    assert_eq!(mark.failure().unwrap().kind, FailureKind::Missed);
    let field = &mark.counterexample().unwrap().field().unwrap().field;
    assert!(field.extent().area() <= 4 && !Farm::planted(field).is_sorted(), "{field}");
}

#[test]
fn an_error_and_an_endless_loop_name_their_lines() {
    let reason = |script| graded(script).mark.reason().unwrap().to_string();
    assert!(reason("move(East)\nif measure() > 5:\n\tx = [][0]").starts_with("Line 3: "));
    assert!(reason("x = 0\nwhile True:\n\tmove(East)").contains("stopped at line"));
}

#[test]
fn identical_scripts_share_one_run_and_keep_it_when_more_work_comes() {
    let mut class = class_of(&[("ann.py", SWAP), ("bo.py", SWAP)]);
    let first = marked(&class, sample(&["made"]));
    let mark = |marking: &Marking, student: usize| {
        marking.best(&marking.roster.students[student], 0).unwrap().mark().map(std::ptr::from_ref)
    };
    assert_eq!(mark(&first, 0), mark(&first, 1));
    class.add(&class_of(&[("cy.py", "move(East)")]));
    let second = Marking::new(&class, first.assignment.clone(), Some(&first));
    assert_eq!([mark(&second, 0), mark(&second, 2)], [mark(&first, 0), None]);
}

#[test]
fn endless_scripts_on_every_core_hold_up_no_other() {
    let endless = Vec::from_iter(
        (0..3 * crate::threads::available())
            .map(|n| (format!("a{n}.py"), format!("while True:\n\tx = {n}"))),
    );
    let mut files =
        Vec::from_iter(endless.iter().map(|(name, text)| (name.as_str(), text.as_str())));
    files.push(("zed.py", "x = 1"));
    // On a field this large, an endless script runs far past its first try even on a fast machine.
    let marking = Marking::new(&class_of(&files), sort(48, 48).into(), None);
    let students = &marking.roster.students;
    let mut job = marking.start();
    while !students.iter().any(|student| marking.is_ready(student)) {
        std::thread::sleep(std::time::Duration::from_millis(5));
        job.next_report().into_iter().for_each(|report| marking.add(report));
    }
    let ready = students.iter().filter(|student| marking.is_ready(student));
    assert_eq!(Vec::from_iter(ready.map(|student| student.name.as_str())), ["zed"]);
}
