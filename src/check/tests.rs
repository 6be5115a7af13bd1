//! Tests with functions in place of programs. `tests/all/cli/check.rs` has real programs, which
//! were written independently.

use super::*;
use std::convert::Infallible;

fn outcome(answer: impl Fn(&Board) -> u64, seed: u64) -> CheckResult {
    let program = |board: &Board| {
        let printed = answer(board).to_string();
        Ok::<_, Infallible>(Reply { end: Ending::Finished, printed, errors: String::new() })
    };
    let Ok(outcome) = check(program, (5, Seed(seed)), &ProgressToken::default());
    outcome
}

fn right(board: &Board) -> u64 {
    imitation::right_answer(board, 5)
}

#[test]
fn every_board_keeps_to_the_judges_limits() {
    for board in boards::all(5, Seed(1)) {
        assert!(board.side().get() <= 20 && board.largest().is_some(), "{board}");
        assert!(board.tiles().all(|(_, tile)| (2..=1024).contains(&tile.value())), "{board}");
    }
}

#[test]
fn each_known_mistake_is_caught_on_a_board_that_needs_all_of_its_tiles() {
    // One rule stands for the others in the slides that it may be limited to.
    let is_tried = |mistake: &Mistake| match mistake {
        Mistake::Rule(rule, slides) => slides.len() == 4 || *rule == mistake::WrongRule::WrongEnd,
        _ => true,
    };
    for mistake in Mistake::to_expose().into_iter().filter(is_tried) {
        let wrong = |board: &Board| mistake.answer(board, 5).unwrap();
        let finding = outcome(wrong, 1).finding.unwrap_or_else(|| panic!("missed: {mistake}"));
        // Two ways to merge twice may answer alike, and then differ only in their examples.
        let name = |mistake: Mistake| mistake.to_string().split(':').next().map(str::to_owned);
        assert_eq!(finding.mistake.and_then(name), name(mistake));
        let board = finding.attempt.board;
        if board.tiles().count() <= 1 {
            continue;
        }
        for (spot, _) in board.tiles() {
            let mut fewer = board.clone();
            fewer.set(spot, None);
            assert_eq!(wrong(&fewer), right(&fewer), "{mistake}: {board}");
        }
    }
}

#[test]
fn a_right_program_passes_and_an_unknown_mistake_gets_no_name() {
    assert!(outcome(right, 2).finding.is_none());
    let finding = outcome(|board| right(board).min(1024), 2).finding.unwrap();
    assert_eq!((finding.attempt.expected, finding.mistake), (2048, None));
}

#[test]
fn the_quick_imitation_answers_as_the_plain_one_does() {
    let mut compared = 0;
    for (mistake, index) in Mistake::to_expose().into_iter().zip(0..) {
        for side in 1..=4 {
            let board = Board::random(crate::tiles::Side::clamped(side), Seed(index));
            if let Some(quick) = small_board::answer(mistake, &board, 6) {
                assert_eq!(Some(quick), mistake.answer_by_search(&board, 6), "{mistake}: {board}");
                compared += 1;
            }
        }
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn the_boards_that_need_no_search_come_first() {
    assert_eq!(boards::all(5, Seed(1))[..2], boards::single_cells());
}
