use super::*;
use crate::{
    farm::Strategy,
    puzzles::{Shared, SlidePuzzle, levels},
    tiles::{Board, Slide},
};

fn slide_levels() -> impl Iterator<Item = &'static SlidePuzzle> {
    levels(Kind::Slides).iter().map(|level| match level {
        Puzzle::Slides(puzzle) => puzzle,
        Puzzle::Flight(_) => panic!("a flight among the slides"),
    })
}

/// Tries every sequence, without the solver.
fn winning_sequences(puzzle: &SlidePuzzle, board: &Board, moves: u8) -> usize {
    if moves == 0 {
        return usize::from(puzzle.is_solved_on(board));
    }
    Slide::ALL.map(|slide| winning_sequences(puzzle, &board.slid(slide), moves - 1)).iter().sum()
}

#[test]
fn the_shipped_levels_are_what_the_generator_makes() {
    for kind in Kind::ALL {
        assert_eq!(levels(kind), generate_levels(kind), "run `tilefarm levels assets/levels`");
    }
}

#[test]
fn there_are_enough_levels_all_different_and_par_never_falls() {
    for (kind, enough, tutorials) in [(Kind::Slides, 40, 0), (Kind::Flight, 30, 5)] {
        let levels = levels(kind);
        assert!(levels.len() >= enough);
        assert!(levels[tutorials..].is_sorted_by_key(Puzzle::par));
        assert!((0..levels.len()).all(|index| !levels[..index].contains(&levels[index])));
    }
}

#[test]
fn every_slide_par_is_proven_again_and_few_sequences_make_it() {
    for puzzle in slide_levels() {
        let winners = |moves| winning_sequences(puzzle, &puzzle.board, moves);
        assert_eq!(winners(puzzle.par - 1), 0, "{}", puzzle.board);
        assert!((1..=6).contains(&winners(puzzle.par)), "{}", puzzle.board);
    }
}

#[test]
fn after_the_warm_ups_the_slide_that_scores_most_loses() {
    for puzzle in slide_levels().skip(4) {
        let outcomes = Slide::ALL.map(|slide| puzzle.board.slide(slide));
        let greedy = outcomes.iter().max_by_key(|outcome| outcome.score).unwrap();
        assert_eq!(winning_sequences(puzzle, &greedy.board, puzzle.moves_allowed - 1), 0);
    }
}

#[test]
fn par_beats_both_ghosts() {
    for level in levels(Kind::Flight) {
        let Puzzle::Flight(puzzle) = level else { panic!("slides among the flights") };
        for ghost in [Strategy::Bubble, Strategy::Cocktail] {
            assert!(
                ghost.sort(&puzzle.field).tally().ticks > puzzle.par.into(),
                "{}",
                puzzle.field
            );
        }
    }
}

#[test]
fn a_day_has_the_same_puzzles_in_every_release() {
    let days = Day::new(2027, 1, 1).unwrap().onwards().take(6);
    let codes: Vec<_> =
        days.map(|day| Kind::ALL.map(|kind| Shared::Puzzle(daily(kind, day)).code())).collect();
    assert_eq!(
        codes,
        [
            ["TF1-GVPNEX4ZR7P0G1G1CYB", "TF1-R4189T54GCHRB1P"],
            ["TF1-GVQZGK9ZN9T0G1RJSGW", "TF1-R60S4BN8DH0N315"],
            ["TF1-GVNDMWB8347WG1GN9P4", "TF1-R418HT9458JQ4CF"],
            ["TF1-GVYA4CBZ297CG1RNE1D", "TF1-R60S4KMC59G9SFY"],
            ["TF1-GVHARAGGMBPME1GEQYX", "TF1-R60RDA6F4GG7DFW"],
            ["TF1-GVY7BA4RBRJGE1GH3MB", "TF1-R4189RS8H8JC8SZ"]
        ]
    );
}
