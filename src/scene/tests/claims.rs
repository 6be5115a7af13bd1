//! Checks what the built-in lessons say in words against independent computations.

use super::*;
use crate::{
    farm::{Command, trials::Progress},
    tiles::{
        Slide,
        search_tree::{Action, SearchTree},
    },
};
use std::collections::{HashMap, HashSet};

#[test]
fn cocktail_is_introduced_before_another_lesson_names_it() {
    let names_it = |lesson: &&Lesson| {
        let steps = lesson.scene().unwrap().steps;
        let mut captions = steps.iter().flat_map(|step| &step.caption);
        captions.any(|it| it.get(Language::English).to_lowercase().contains("cocktail"))
    };
    assert_eq!(LESSONS.iter().find(names_it).unwrap().id, "turtle");
}

#[test]
fn no_drone_exchanges_the_ends_in_fewer_ticks() {
    let start = ([9u8, 2, 3, 4, 5, 6, 7, 0], 0usize);
    let mut seen = HashSet::from([start]);
    let mut reached = vec![start];
    let mut ticks = 0;
    while !reached.iter().any(|(row, _)| row.is_sorted()) {
        let mut next = Vec::new();
        for (row, x) in reached {
            for other in [(x + 1) % 8, (x + 7) % 8] {
                next.push((row, other));
                if x.abs_diff(other) == 1 {
                    let mut swapped = row;
                    swapped.swap(x, other);
                    next.push((swapped, x));
                }
            }
        }
        next.retain(|&state| seen.insert(state));
        reached = next;
        ticks += 1;
    }
    assert_eq!((ticks, figure("no-jumping", 2, "ticks")), (24, 24.0));
    assert_eq!(figure("no-jumping", 2, "sorted-rows"), 1.0);
}

#[test]
fn every_sort_that_is_called_quadratic_is() {
    for (id, step, most) in [("no-jumping", 8, 6.0), ("no-better", 8, 4.8)] {
        let setup = FarmSetup { trials: 1, ..farm(&lesson(id).steps[step - 1]) };
        let Results::Sorts(lanes) = setup.run_trials(&Progress::default()) else { panic!() };
        for lane in lanes {
            let mean_at = |width| lane.growth.iter().find(|it| it.0.width() == width).unwrap().1;
            let growth = mean_at(32) / mean_at(16);
            assert!((3.3..most).contains(&growth), "{}: {growth}", lane.sorter.name());
            assert!(lane.trials[0].sorted);
        }
    }
}

#[test]
fn a_reversed_row_takes_a_swap_for_every_pair() {
    assert_eq!([6, 7].map(|step| figure("no-better", step, "swaps")), [120.0, 496.0]);
    let [short, long] = [6, 7].map(|step| figure("no-better", step, "ticks"));
    assert_eq!((short, (long / short).round()), (375.0, 4.0));
    let saved = figure("no-better", 4, "bubble.ticks") - figure("no-better", 4, "cocktail.ticks");
    assert_eq!(saved, figure("no-better", 4, "passes") - 1.0);
}

fn tree_of(step: usize) -> SearchTree {
    let prepared = prepared(&lesson("depth-first").steps[step - 1]);
    SearchTree::clone(prepared.content::<std::sync::Arc<SearchTree>>().unwrap())
}

#[test]
fn the_slide_that_is_restored_cannot_be_slid_back() {
    let tree = tree_of(6);
    let Moment::After(events) = lesson("depth-first").steps[4].to else { panic!() };
    assert_eq!(tree.events[events as usize].action, Action::Restore);
    let node = &tree.nodes[tree.latest_event(events as usize).unwrap().node];
    let before = &tree.nodes[node.parent.unwrap().0].board;
    assert_eq!(node.board.tiles().count() + 1, before.tiles().count());
}

/// Follows the lesson's listing line for line, and returns its best tile and its number of calls.
fn search(board: &Board, moves: i32, seen: &mut HashMap<Board, i32>) -> (f64, f64) {
    let mut best = board.largest().unwrap().value() as f64;
    let mut calls = 1.0;
    seen.insert(board.clone(), moves);
    if moves == 0 {
        return (best, calls);
    }
    for next in Slide::ALL.map(|way| board.slid(way)) {
        if *seen.get(&next).unwrap_or(&-1) < moves - 1 {
            let below = search(&next, moves - 1, seen);
            best = best.max(below.0);
            calls += below.1;
        }
    }
    (best, calls)
}

#[test]
fn the_skipping_search_as_listed_makes_the_calls_that_are_shown() {
    let board = tree_of(11).nodes[0].board.clone();
    for (step, moves, plain_step) in [(11, 2, 9), (13, 5, 12)] {
        let shown =
            (figure("depth-first", plain_step, "best"), figure("depth-first", step, "calls"));
        assert_eq!(search(&board, moves, &mut HashMap::new()), shown);
    }
    let actions = [Action::Look, Action::Save, Action::Slide(0), Action::Skip(0), Action::Restore];
    let lines = |skips| actions.map(|it| SearchSetup::line_of(it, skips).unwrap_or_default());
    assert_eq!([false, true].map(lines), [[2, 4, 6, 0, 8], [2, 5, 7, 8, 10]]);
    let pointing = lesson("depth-first").steps[9].pointing.clone().unwrap();
    assert_eq!(pointing.targets, [Target::Line(8)]);
}

#[test]
fn two_harvests_of_the_sparse_field_are_the_smallest_that_reach_the_goal() {
    let taken = figure("sparse", 3, "taken");
    let goal = figure("sparse", 1, "cacti").powi(2);
    assert!(2.0 * (taken - 1.0).powi(2) < goal && goal <= 2.0 * taken.powi(2));
    assert_eq!(figure("sparse", 4, "harvests"), 2.0);
    assert!(figure("sparse", 4, "swaps") < 2.0 * taken);
    assert!(figure("sparse", 4, "seconds") < figure("sparse", 1, "seconds"));
}

#[test]
fn the_largest_cactus_wins_every_comparison_once_the_drone_meets_it() {
    let setup = farm(&lesson("bubble").steps[1]);
    let trace = setup.sorters[0].sort(&setup.series.field(0), Seed(1), &Default::default());
    let trace = trace.unwrap();
    let swaps = (0..7).filter(|&at| matches!(trace.step(at).unwrap().command, Command::Swap(_)));
    assert_eq!(Vec::from_iter(swaps), [1, 3, 5]);
    assert_eq!(prepared(&lesson("bubble").steps[1]).targets, [Target::cell(0u8, 4u8)]);
}
