use super::{
    bound::Bound, compaction::Compactor, grid::Effect, oriented::OrientedBoard, path::Path, *,
};
use crate::{Seed, testing::seeded, tiles::Side};
use fearless_simd::{Simd, dispatch};
use proptest::prelude::*;

fn solved(board: &Board, moves: u8) -> Solution {
    solve(board, Limits::new(moves).unwrap(), &Progress::default())
}

fn replayed(board: &Board, moves: &[Slide]) -> Option<Tile> {
    moves.iter().fold(board.clone(), |board, &slide| board.slid(slide)).largest()
}

/// Returns the best tile and the fewest moves to it, using the plain slide and no bound.
fn by_trying_everything(board: &Board, moves: u8) -> (Option<Tile>, usize) {
    let mut best = (board.largest(), 0);
    let mut boards = vec![board.clone()];
    for depth in 1..=usize::from(moves) {
        boards =
            boards.iter().flat_map(|board| Slide::ALL.map(|slide| board.slid(slide))).collect();
        boards.sort_by(|one, other| one.rows().cmp(other.rows()));
        boards.dedup();
        let largest = boards.iter().filter_map(Board::largest).max();
        if largest > best.0 {
            best = (largest, depth);
        }
    }
    best
}

/// Every set of vector instructions that this processor can run.
fn instruction_sets() -> Vec<Level> {
    let best = Level::new();
    let mut sets = vec![best, Level::baseline()];
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    sets.extend(
        [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]
            .into_iter()
            .flatten(),
    );
    sets
}

/// Plays `slides`, and checks each board, effect and last-move bound against the plain slide.
fn follow<S: Simd>(simd: S, board: &Board, slides: &[Slide]) {
    let mut plain = board.clone();
    let mut tuned = OrientedBoard::new(simd, board);
    let compactor = &mut Compactor::new(simd);
    for &slide in slides {
        if let Some(tile) = plain.largest().map(Tile::doubled) {
            let bound = Bound::towards(simd, Goal { tile, moves: 1 }).unwrap();
            let makes_it = Slide::ALL.map(|slide| plain.slid(slide).largest() == Some(tile));
            assert_eq!(tuned.viable_slides(simd, &bound), makes_it);
        }
        let outcome = plain.slide(slide);
        let mut next = tuned.clone();
        let effect = tuned.slide_into(simd, slide, compactor, &mut next);
        assert_eq!(effect == Effect::Merged, outcome.score > 0);
        assert!(effect == Effect::Nothing || outcome.board != plain);
        assert_eq!(next.board(board.side()), outcome.board);
        plain = outcome.board;
        tuned = next;
    }
}

/// Generates boards that range from full with one kind of tile to sparse with many.
fn boards(sides: std::ops::RangeInclusive<u8>) -> impl Strategy<Value = Board> {
    (sides, 1..8_usize, 0..8_usize, any::<u64>()).prop_map(|(side, kinds, gaps, seed)| {
        let mut rng = Seed(seed).rng();
        Board::from_fn(Side::clamped(side), |_| {
            let roll = rng.below(kinds + gaps);
            (roll < kinds).then(|| Tile::from_exponent(roll as u8))
        })
    })
}

/// Returns a board on which a search of 30 moves cannot finish.
fn hard_board() -> Board {
    Board::random(Side::MAX, Seed(1))
}

#[test]
fn the_judges_sample_gives_16_in_one_move() {
    for moves in [5, 10, 30] {
        let solution = solved(&Board::of("2 2 2/4 4 4/8 8 8"), moves);
        assert_eq!((solution.best, solution.proven), (Tile::new(16), true));
        assert_eq!(solution.moves, [Slide::Left]);
    }
}

#[test]
fn no_moves_or_no_merges_leave_the_largest_tile() {
    for (rows, moves, best) in [("2 2/2 2", 0, 2), ("2 4/4 2", 30, 4), ("8", 5, 8), (". .", 5, 0)] {
        let solution = solved(&Board::of(rows), moves);
        assert_eq!((solution.best, solution.proven), (Tile::new(best), true), "{rows}");
        assert_eq!(solution.moves, []);
    }
}

#[test]
fn the_fullest_board_merges_into_one_tile() {
    let solution = solved(&Board::from_fn(Side::MAX, |_| Some(Tile::MAX_GIVEN)), 30);
    assert_eq!(solution.best.map(Tile::value), Some(1 << 40));
    assert_eq!((solution.moves.len(), solution.proven), (10, true));
}

#[test]
fn thirty_moves_are_the_limit() {
    assert!(Limits::new(30).is_ok());
    assert_eq!(Limits::new(31), Err(TooManyMoves));
}

#[test]
fn a_search_out_of_time_is_not_proven() {
    let limits = Limits::new(30).unwrap().within(Duration::ZERO);
    let solution = solve(&hard_board(), limits, &Progress::default());
    assert_eq!((solution.best, solution.proven), (hard_board().largest(), false));
}

#[test]
fn a_fingerprint_collision_changes_no_answer() {
    let board = Board::random(Side::clamped(9), Seed(4));
    let expected = solved(&board, 9);
    let goal = Goal { tile: expected.best.unwrap(), moves: expected.moves.len() as u8 };
    assert!(goal.moves > 5);
    // Fake a fingerprint collision between the start and every board on the way.
    let transpositions = TranspositionTable::with_room_for(1000);
    dispatch!(Level::new(), simd => {
        let mut position = OrientedBoard::new(simd, &board);
        for &slide in &expected.moves {
            position.clone().slide_into(simd, slide, &mut Compactor::new(simd), &mut position);
            transpositions.find_lesser_or_store(position.grid.fingerprint(simd), Path::EMPTY);
        }
    });
    let progress = Progress::default();
    let limits = Limits::clamped(9);
    let portion = Portion::All;
    let problem = Problem { board: &board, limits, portion, progress: &progress, watcher: None };
    let so_far = Checkpoint::start(&board).solution;
    let round = Round::new(problem, goal, Arc::new(transpositions), Instant::now(), so_far);
    search::run(Level::new(), &board, &round, None);
    assert_eq!(round.found().unwrap().slides().collect::<Vec<_>>(), expected.moves);
}

#[test]
fn a_cancelled_search_returns_the_best_so_far() {
    let board = hard_board();
    let progress = Progress::default();
    let solution = std::thread::scope(|scope| {
        let search = scope.spawn(|| solve(&board, Limits::new(30).unwrap(), &progress));
        while progress.best() <= board.largest() && !search.is_finished() {
            std::thread::yield_now();
        }
        progress.cancel();
        search.join().unwrap()
    });
    assert!(!solution.proven && solution.best > board.largest());
    assert_eq!(replayed(&board, &solution.moves), solution.best);
    assert_eq!((progress.best(), progress.nodes()), (solution.best, solution.nodes));
    assert!(progress.fraction() < 1.0);
    assert_eq!(solved(&board, solution.moves_proven).best.max(solution.best), solution.best);
}

#[test]
fn each_solution_that_a_watcher_is_shown_holds_for_the_moves_that_it_has_proven() {
    let board = hard_board();
    let shown = std::sync::Mutex::new(Vec::new());
    let watcher = |so_far| shown.lock().unwrap().push(so_far);
    let limits = Limits::clamped(9);
    let start = Checkpoint::start(&board);
    let solution =
        start.advance(&board, limits, Portion::All, &Progress::default(), &watcher).solution;
    let shown = shown.into_inner().unwrap();
    assert_eq!((shown[0].moves_proven, shown.last().unwrap().moves_proven), (0, 8));
    for so_far in shown {
        assert!(!so_far.proven && so_far.best <= solution.best);
        assert_eq!(so_far.best, solved(&board, so_far.moves_proven).best);
        assert_eq!(replayed(&board, &so_far.moves), so_far.best);
    }
}

/// Solves as a browser does. Also returns how many boards each worker visited in the last round.
fn solved_by_workers(board: &Board, moves: u8, workers: usize) -> (Solution, Vec<u64>) {
    let mut checkpoint = Checkpoint::start(board);
    loop {
        let advance = |portion| {
            let limits = Limits::clamped(moves);
            checkpoint.clone().advance(board, limits, portion, &Progress::default(), &|_| {})
        };
        let parts = Vec::from_iter(checkpoint.portions(workers).into_iter().map(advance));
        let nodes = parts.iter().map(|part| part.last_round.nodes).collect();
        checkpoint = Checkpoint::join(parts);
        if checkpoint.solution.proven {
            return (checkpoint.solution, nodes);
        }
    }
}

#[test]
fn each_of_two_workers_does_about_half_of_a_long_round() {
    let (_, alone) = solved_by_workers(&hard_board(), 12, 1);
    let (_, divided) = solved_by_workers(&hard_board(), 12, 2);
    assert_eq!(divided.len(), 2);
    assert!(divided.iter().all(|&nodes| 4 * nodes < 3 * alone[0]), "{divided:?} of {alone:?}");
}

#[test]
fn a_finished_search_reports_all_its_work_done() {
    let progress = Progress::default();
    let solution = solve(&hard_board(), Limits::new(5).unwrap(), &progress);
    assert_eq!((progress.fraction(), progress.best()), (1.0, solution.best));
}

#[test]
fn at_every_size_the_tuned_slide_and_search_agree_with_the_plain_rule() {
    use proptest::{collection::vec, sample::select, test_runner::TestRunner};
    for side in 1..=Side::MAX.get() {
        let cases = (boards(side..=side), vec(select(&Slide::ALL[..]), 12));
        let agrees = |(board, slides): (Board, Vec<Slide>)| {
            for instructions in instruction_sets() {
                dispatch!(instructions, simd => follow(simd, &board, &slides));
            }
            let solution = solved(&board, 4);
            prop_assert_eq!((solution.best, solution.moves.len()), by_trying_everything(&board, 4));
            Ok(())
        };
        TestRunner::new(seeded(8)).run(&cases, agrees).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn threads_and_instructions_change_no_answer(board in boards(2..=12), moves in 4..=9_u8) {
        let limits = Limits::clamped(moves);
        let alone = Hardware { threads: Some(1), ..Hardware::detect() };
        let expected = solve_on(alone, &board, limits, &Progress::default(), None);
        for (threads, instructions) in (2..).zip(instruction_sets()) {
            let hardware = Hardware { instructions, threads: Some(threads), nodes_worth_threads: 0 };
            let found = solve_on(hardware, &board, limits, &Progress::default(), None);
            prop_assert_eq!(Solution { nodes: expected.nodes, ..found }, expected.clone());
        }
    }

    #[test]
    fn dividing_among_workers_changes_no_answer(board in boards(2..=12), moves in 4..=10_u8, workers in 2..=6_usize) {
        let expected = solved(&board, moves);
        let (found, _) = solved_by_workers(&board, moves, workers);
        prop_assert_eq!(Solution { nodes: expected.nodes, ..found }, expected);
    }

    #[test]
    fn five_moves_agree_with_trying_all_1024_sequences(board in boards(1..=12)) {
        let solution = solved(&board, 5);
        prop_assert_eq!((solution.best, solution.moves.len()), by_trying_everything(&board, 5));
        prop_assert_eq!(replayed(&board, &solution.moves), solution.best);
    }

    #[test]
    fn seven_moves_agree_with_trying_everything(board in boards(5..=7)) {
        let solution = solved(&board, 7);
        prop_assert_eq!((solution.best, solution.moves.len()), by_trying_everything(&board, 7));
    }

    #[test]
    fn deep_searches_agree_with_trying_everything(board in boards(2..=4), moves in 6..=14_u8) {
        let solution = solved(&board, moves);
        prop_assert_eq!((solution.best, solution.moves.len()), by_trying_everything(&board, moves));
        prop_assert_eq!(replayed(&board, &solution.moves), solution.best);
    }
}
