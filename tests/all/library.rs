//! Every public item of the library, used as a program would. A release keeps all of this working.

use std::time::Duration;
use tilefarm::{
    Seed, UnknownName,
    farm::{Extent, ExtentError, Field, Preset, Size, Strategy, Tally, Trace},
    files::{self, GridError, Reading},
    tiles::{
        Board, Slide, Tile,
        solver::{self, Limits, Progress, Solution, TooManyMoves},
    },
};

#[test]
fn a_board_is_read_slid_and_solved() {
    let Reading { value: board, notes, .. }: Reading<Board> =
        files::read_board(b"2 2\n4 0").unwrap();
    assert_eq!((notes.len(), board.to_string()), (0, "2\n2 2\n4 0\n".to_owned()));
    assert_eq!(Slide::ALL, [Slide::Up, Slide::Down, Slide::Left, Slide::Right]);
    assert_eq!(board.slid(Slide::Left).rows().next(), Some(&[Tile::new(4), None][..]));
    assert_eq!((board.largest().map(Tile::value), Tile::MAX_GIVEN.value()), (Some(4), 1 << 30));

    let limits = Limits::new(2).unwrap().within(Duration::MAX);
    let progress = Progress::default();
    let Solution { best, moves, proven, moves_proven, nodes, .. } =
        solver::solve(&board, limits, &progress);
    assert_eq!(
        (best, moves, proven, moves_proven),
        (Tile::new(8), vec![Slide::Left, Slide::Up], true, 2)
    );
    assert_eq!((progress.best(), progress.nodes(), progress.fraction()), (best, nodes, 1.0));

    let cancelled = Progress::default();
    cancelled.cancel();
    assert!(!solver::solve(&board, limits, &cancelled).proven);
}

#[test]
fn a_field_is_read_or_made_and_sorted() {
    let field: Field = files::read_field(b"2 1").unwrap().value;
    assert_eq!((field.extent().width(), field.extent().height()), (2, 1));
    assert_eq!(field.rows().next().map(|row| row[0]), Size::new(2));
    let trace: Trace = Strategy::Insertion.sort(&field);
    let Tally { moves, swaps, ticks, .. } = trace.tally();
    assert_eq!((trace.plan().map(|plan| plan.len() as u64), swaps), (Some(ticks), 1));
    assert_eq!(moves + swaps, ticks);

    let extent = Extent::new(3, 2).unwrap();
    assert_eq!("3x2".parse(), Ok(extent));
    assert_eq!(Preset::Random.field(extent, Seed(1).nth(1)), Preset::Random.field(extent, Seed(2)));
    assert_eq!(Preset::Sorted.field(extent, Seed::fresh()).extent(), extent);
    assert_eq!((Extent::MAX_SIDE, Size::MAX.get()), (128, 128));
}

#[test]
fn strategies_and_presets_go_by_their_names() {
    use {Preset::*, Strategy::*};
    let strategies = [Bubble, Cocktail, BubbleCocktail, CocktailBounded, Insertion, Insertion2d];
    for strategy in strategies {
        assert!(Strategy::ALL.contains(&strategy) && strategy.name().parse() == Ok(strategy));
    }
    for preset in [Random, Sorted, Reversed, NearlySorted, FewUnique, Turtle] {
        assert!(Preset::ALL.contains(&preset) && preset.name().parse() == Ok(preset));
    }
}

#[test]
fn errors_say_what_is_wrong() {
    let grid: GridError = files::read_board(b"2 2\n2 6").unwrap_err();
    assert_eq!((grid.line(), grid.column()), (2, 3));
    let name: UnknownName = "buble".parse::<Strategy>().unwrap_err();
    let extent: ExtentError = Extent::new(129, 1).unwrap_err();
    let moves: TooManyMoves = Limits::new(Limits::MAX_MOVES + 1).unwrap_err();
    let errors: [(&dyn std::error::Error, _); 4] =
        [(&grid, "6"), (&name, "`bubble`"), (&extent, "128"), (&moves, "30")];
    for (error, detail) in errors {
        assert!(error.to_string().contains(detail), "{error}");
    }
}
