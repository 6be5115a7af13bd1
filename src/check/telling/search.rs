//! Makes `assets/check/boards.txt`, and checks that it is up to date.

use super::boards;
use crate::{
    Seed,
    check::{MOST_MOVES, Mistake, boards::random, imitation::right_answer},
    threads,
    tiles::{Board, Tile},
};
use std::{cmp::Reverse, convert::Infallible};

const BOARDS_PER_MISTAKE: usize = 3;
/// The search gives up after this many boards, since with one or two moves some mistakes never
/// change an answer.
const MOST_TRIES: u64 = 20_000;
/// How many boards are tried before the mistakes that have enough are left out.
const TRIES_AT_ONCE: u64 = 100;

fn exposes(board: &Board, right: u64, mistake: Mistake, moves: u8) -> bool {
    mistake.answer(board, moves).is_some_and(|answer| answer != right)
}

/// Returns the places of those of `mistakes` that are wanted, and that `board` exposes.
fn exposed_by(board: &Board, mistakes: &[Mistake], wanted: &[usize], moves: u8) -> Vec<usize> {
    let right = right_answer(board, moves);
    let places = (0..mistakes.len()).filter(|&place| wanted[place] > 0);
    places.filter(|&place| exposes(board, right, mistakes[place], moves)).collect()
}

/// Tries random boards, and keeps each that exposes a mistake which has too few so far.
fn candidates(mistakes: &[Mistake], moves: u8) -> Vec<Board> {
    let mut wanted = vec![BOARDS_PER_MISTAKE; mistakes.len()];
    let mut found = Vec::new();
    for first in (0..MOST_TRIES).step_by(TRIES_AT_ONCE as usize) {
        let try_board = |number: u64| {
            // A board of two cells a side is the likeliest to be stuck.
            let side = [2, 3, 3, 4, 4, 4, 4][(first + number) as usize % 7];
            let board = random(side, &mut Seed(first + number).rng());
            let exposed = exposed_by(&board, mistakes, &wanted, moves);
            Some(Ok::<_, Infallible>((board, exposed)))
        };
        let Ok(tried) = threads::map_in_parallel(TRIES_AT_ONCE, try_board);
        for (board, exposed) in tried {
            if exposed.iter().any(|&place| wanted[place] > 0) {
                found.push(board);
                for place in exposed {
                    wanted[place] = wanted[place].saturating_sub(1);
                }
            }
        }
    }
    found
}

/// Orders the boards so that each exposes as many mistakes as it can that those before it have not.
fn most_telling_first(boards: Vec<Board>, mistakes: &[Mistake], moves: u8) -> Vec<Board> {
    let mut times_exposed = vec![0; mistakes.len()];
    let with_mistakes = |board| {
        let exposed = exposed_by(&board, mistakes, &vec![1; mistakes.len()], moves);
        (board, exposed)
    };
    let mut left = Vec::from_iter(boards.into_iter().map(with_mistakes));
    let mut ordered = Vec::new();
    while !left.is_empty() {
        left.sort_by_cached_key(|(_, exposed)| {
            let count = |times| exposed.iter().filter(|&&at| times_exposed[at] == times).count();
            Reverse([count(0), count(1), count(2)])
        });
        let (board, exposed) = left.remove(0);
        exposed.into_iter().for_each(|place| times_exposed[place] += 1);
        ordered.push(board);
    }
    ordered
}

fn line_of(board: &Board, moves: u8) -> String {
    let digit = |cell: &Option<Tile>| format!("{:x}", cell.map_or(0, Tile::exponent));
    let rows = board.rows().map(|row| String::from_iter(row.iter().map(digit)));
    format!("{moves} {}\n", Vec::from_iter(rows).join(" "))
}

#[test]
#[ignore = "it writes the file"]
fn write_telling_boards() {
    let mut text = String::new();
    for moves in 1..=MOST_MOVES {
        let mistakes = Mistake::to_expose(moves);
        let boards = most_telling_first(candidates(&mistakes, moves), &mistakes, moves);
        assert!(!boards.is_empty());
        text.extend(boards.iter().map(|board| line_of(board, moves)));
    }
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/check/boards.txt"), text).unwrap();
}

#[test]
fn with_the_moves_of_either_problem_each_known_mistake_has_a_board() {
    for moves in [5, 10] {
        let boards = boards(moves);
        let answers = Vec::from_iter(boards.iter().map(|board| right_answer(board, moves)));
        let first_to_expose = |mistake: &Mistake| {
            let mut all = boards.iter().zip(&answers);
            all.position(|(board, &right)| exposes(board, right, *mistake, moves))
        };
        let mistakes = Mistake::to_expose(moves);
        let missed = mistakes.iter().filter(|it| first_to_expose(it).is_none_or(|at| at >= 40));
        assert_eq!(Vec::from_iter(missed), Vec::<&Mistake>::new(), "{moves} moves");
    }
}
