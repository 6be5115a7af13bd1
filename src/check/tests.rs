//! Tests with functions in place of programs. `tests/all/cli/check.rs` has real programs, which
//! were written independently.

use super::*;
use crate::Seed;
use std::convert::Infallible;

fn outcome(answer: impl Fn(&Board) -> u64 + Sync, boards: &Boards) -> CheckResult {
    let program = |board: &Board| {
        let printed = answer(board).to_string();
        Ok::<_, Infallible>(Reply { end: Ending::Finished, printed, errors: String::new() })
    };
    let Ok(outcome) = check(program, boards, &ProgressToken::default());
    outcome
}

fn right(board: &Board) -> u64 {
    imitation::right_answer(board, 5)
}

#[test]
fn every_board_keeps_to_the_judges_limits() {
    for board in Boards::new(5, Seed(1)).all() {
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
    let boards = Boards::new(5, Seed(1));
    for mistake in Mistake::to_expose(5).into_iter().filter(is_tried) {
        let wrong = |board: &Board| mistake.answer(board, 5).unwrap_or_else(|| right(board));
        let finding =
            outcome(wrong, &boards).finding.unwrap_or_else(|| panic!("missed: {mistake}"));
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
    let boards = Boards::new(5, Seed(2));
    assert!(outcome(right, &boards).finding.is_none());
    let finding = outcome(|board| right(board).min(1024), &boards).finding.unwrap();
    assert_eq!((finding.attempt.expected, finding.mistake), (2048, None));
    assert!(finding.clue.is_none(), "{:?}", finding.clue);
}

#[test]
fn the_quick_imitation_answers_as_the_plain_one_does() {
    let mut compared = 0;
    for (mistake, index) in Mistake::to_expose(5).into_iter().zip(0..) {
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

/// Returns the best tile within `moves`, for a program whose lines slide by `slid`.
fn best_by(slid: &impl Fn(Slide, line::Line) -> line::Line, board: &Board, moves: u8) -> u64 {
    let largest = board.largest().map_or(0, Tile::value);
    let after = |slide| {
        best_by(slid, &board.with_lines_changed(slide, |line| slid(slide, line)), moves - 1)
    };
    if moves == 0 { largest } else { Slide::ALL.into_iter().map(after).fold(largest, u64::max) }
}

#[test]
fn an_unknown_mistake_gets_a_clue_to_its_direction_and_its_kind_of_line() {
    let boards = Boards::new(5, Seed(3));
    let clue_of = |is_stuck: &(dyn Fn(Slide, &line::Line) -> bool + Sync)| {
        let slid =
            |slide, line| if is_stuck(slide, &line) { line } else { line::slid_by(None, line) };
        let finding = outcome(|board| best_by(&slid, board, 5), &boards).finding.unwrap();
        assert_eq!(finding.mistake, None);
        finding.clue.unwrap()
    };
    let has_three = |line: &line::Line| {
        let tiles: Vec<_> = line.iter().flatten().collect();
        tiles.windows(3).any(|three| three[0] == three[1] && three[1] == three[2])
    };
    let clue = clue_of(&|_, line| has_three(line)).to_string();
    assert_eq!(clue, "sliding seems to go wrong on a line with three equal tiles (2 2 2)");

    let clue = clue_of(&|slide, line| slide == Slide::Down && line.last() != Some(&None));
    let words = clue.to_string();
    assert!(
        words.starts_with("sliding down seems") && words.ends_with("farthest from the wall"),
        "{words}"
    );
    assert!(clue.passing_twin.is_some());
}

#[test]
fn a_search_that_is_too_shallow_does_not_get_its_slides_blamed() {
    let boards = Boards::new(5, Seed(3));
    let finding = outcome(|board| imitation::right_answer(board, 2), &boards).finding.unwrap();
    assert!(finding.mistake.is_none() && finding.clue.is_none(), "{finding:?}");
}
