//! The built-in lessons: their shape, their figures and the orderings that they claim.

use super::*;

#[test]
fn each_lesson_asks_before_it_shows_and_types_in_no_number() {
    assert_eq!(LESSONS.len(), 13);
    for built_in in LESSONS {
        let steps = built_in.scene().unwrap().steps;
        assert!(
            steps.iter().any(|step| step.asks) && !steps[steps.len() - 1].asks,
            "{}",
            built_in.id
        );
        for caption in steps.iter().map(|step| step.caption.as_ref().unwrap()) {
            let [english, korean] = Language::ALL.map(|language| parts(caption.get(language)));
            // The judge's problem number is the only number that may be typed in.
            let has_number = |part: &Part| match part {
                Part::Words(words) => {
                    words.replace("12100", "").chars().any(|it| it.is_ascii_digit())
                }
                Part::Figure(_) => false,
            };
            let typed = english.iter().chain(&korean).any(has_number);
            let names = |parts: &[Part]| {
                parts
                    .iter()
                    .filter(|part| matches!(part, Part::Figure(_)))
                    .map(|part| format!("{part:?}"))
                    .collect::<std::collections::BTreeSet<_>>()
            };
            assert!(!typed && names(&english) == names(&korean), "{caption:?}");
            assert!(
                caption.get(Language::Korean).contains(|letter| ('가'..='힣').contains(&letter))
            );
        }
    }
}

#[test]
fn the_lessons_figures_are_those_of_the_rules() {
    for (id, step, name, value) in [
        ("merge-once", 6, "largest", 4),
        ("merge-once", 9, "marked", 3),
        ("merge-once", 12, "marked", 1),
        ("five-moves", 3, "largest", 32),
        ("five-moves", 5, "largest", 64),
        ("five-moves", 7, "sequences", 1024),
        ("five-moves", 7, "reaching", 8),
        ("depth-first", 8, "calls-so-far", 6),
        ("depth-first", 9, "calls", 21),
        ("depth-first", 9, "best", 16),
        ("depth-first", 12, "calls", 1365),
        ("harvest", 2, "harvest", 81),
        ("harvest", 4, "harvest", 1),
        ("harvest", 7, "harvest", 1_048_576),
        ("harvest", 7, "cacti", 1024),
        ("no-jumping", 2, "swaps", 13),
        ("insertion", 8, "comparisons", 8),
        ("divide-and-conquer", 2, "comparisons-so-far", 7),
        ("divide-and-conquer", 2, "comparisons", 28),
        ("divide-and-conquer", 10, "quicksort.comparisons", 48 * 47 / 2),
        ("bubble", 2, "comparisons-so-far", 4),
        ("bubble", 2, "swaps-so-far", 3),
        ("bubble", 5, "passes", 4),
        ("turtle", 4, "bubble.swapping-passes", 4),
        ("turtle", 4, "bubble.passes", 5),
        ("turtle", 4, "cocktail.swapping-passes", 2),
        ("turtle", 6, "bubble.passes", 11),
        ("turtle", 6, "cocktail.passes", 3),
        ("turtle", 6, "cocktail.swaps", 10),
        ("no-better", 2, "cocktail.passes", 1),
        ("no-better", 4, "bubble.passes", 5),
        ("no-better", 4, "cocktail.passes", 5),
        ("rows-then-columns", 2, "sorted-rows", 6),
        ("rows-then-columns", 3, "sorted-rows", 6),
        ("rows-then-columns", 3, "sorted-columns", 6),
    ] {
        assert_eq!(figure(id, step, name), f64::from(value), "{name} in step {step} of {id}");
    }
}

#[test]
fn what_the_lessons_claim_in_words_holds() {
    let ascending = |id, step, names: &[&str]| {
        names.iter().map(|name| figure(id, step, name)).is_sorted_by(|less, more| less < more)
    };
    assert!(ascending("no-jumping", 4, &["insertion.ticks", "quicksort.ticks", "heapsort.ticks"]));
    assert!(ascending("no-jumping", 7, &["quicksort.ticks", "heapsort.ticks", "insertion.ticks"]));
    assert!(ascending("divide-and-conquer", 10, &["merge-sort.ticks", "quicksort.ticks"]));
    assert!((3.8..4.1).contains(&figure("divide-and-conquer", 8, "selection.growth")));
    assert!((2.2..2.5).contains(&figure("divide-and-conquer", 8, "merge-sort.growth")));
    assert!(ascending("no-jumping", 5, &["disorder", "quicksort.swaps"]));
    assert!(ascending("five-moves", 9, &["reaching", "tried", "sequences"]));
    assert!(ascending("best-possible", 6, &["insertion-2d.mean", "insertion.mean", "bubble.mean"]));
    assert!(ascending("best-possible", 8, &["lower-bound", "planner.ticks", "insertion-2d.ticks"]));
    for lane in ["cocktail", "cocktail-bounded", "insertion"] {
        assert_eq!(
            figure("best-possible", 2, &format!("{lane}.swaps")),
            figure("best-possible", 2, "bubble.swaps")
        );
    }
    assert!((figure("no-better", 5, "growth") - 2.0).abs() < 0.2);
    let [greedy, best] = [2, 4].map(|step| {
        let step = prepared(&lesson("five-moves").steps[step]);
        let game = &step.content::<PlayedGame>().unwrap().game;
        Vec::from_iter((0..=5).map(|turn| game.position(turn).score))
    });
    assert!(best[1] < greedy[1] && greedy.is_sorted_by(|less, more| less < more));
    for lane in ["quicksort", "heapsort", "insertion"] {
        let [drone, crane] =
            [4, 7].map(|step| figure("no-jumping", step, &format!("{lane}.comparisons")));
        assert_eq!(drone, crane, "{lane}");
    }
    for (id, step, row) in [
        ("insertion", 3, "3 5 6 8 1 7 2"),
        ("insertion", 5, "1 3 5 6 8 7 2"),
        ("divide-and-conquer", 3, "2 5 7 8 1 3 6 9"),
        ("divide-and-conquer", 7, "2 4 1 3 5 9 6 7 8"),
    ] {
        let phrase = Phrase::Any("{row-now}".into());
        let step = Step { caption: Some(phrase.clone()), ..lesson(id).steps[step - 1].clone() };
        assert_eq!(prepared(&step).fill_in(&phrase, Language::English).replace('\u{a0}', " "), row);
    }
}
