//! Scripts that play 2048.

use crate::{
    Seed,
    script::{
        BotFault, EXAMPLE_BOT, GameRecord, GameSetup, GamesProgress, Points, Program, TilePlayer,
        editing::misspelling,
    },
    tiles::{Contestant, Side, Slide},
};
use std::collections::BTreeMap;

/// Plays as `Contestant::Corner` does.
const CORNER: &str = "\
def choose(board):
    for way in [West, South, East, North]:
        if slide(board, way) != board:
            return way
";

fn bot(text: &str) -> TilePlayer {
    TilePlayer::Bot(Program::from_text("bot.py", text, None).unwrap())
}

fn quick_setup() -> GameSetup {
    GameSetup { steps_per_slide: 50_000, ..GameSetup::default() }
}

fn play(player: &TilePlayer) -> GameRecord {
    player.play(Seed(2027), quick_setup(), &GamesProgress::default())
}

fn error_of(text: &str) -> String {
    play(&bot(text)).error("bot.py").unwrap().to_string()
}

#[test]
fn a_bot_plays_the_same_games_as_our_player_with_its_rule() {
    for side in [1, 2, 4, 5].map(Side::clamped) {
        let games = |player: TilePlayer| {
            let setup = GameSetup { side, most_moves: 300, ..quick_setup() };
            let records = player.play_many(Seed(5), 4, setup, &GamesProgress::default());
            assert!(records.iter().all(|it| it.to_game().board(usize::MAX) == it.end.board));
            Vec::from_iter(records.into_iter().map(|it| (it.slides, it.end, it.fault)))
        };
        assert_eq!(games(bot(CORNER)), games(TilePlayer::BuiltIn(Contestant::Corner)));
    }
}

#[test]
fn a_slide_that_changes_nothing_is_an_error_that_shows_the_board() {
    let record = play(&bot("def choose(board):\n  print(len(board))\n  return North"));
    assert_eq!(record.fault, Some(BotFault::ChangesNothing(Slide::Up)));
    assert_eq!(record.end.board.slid(Slide::Up), record.end.board);
    assert_eq!(record.last_printed.last().unwrap(), "4");
    let error = record.error("bot.py").unwrap().to_string();
    let shown = error.lines().skip(1).take(4).flat_map(str::split_whitespace);
    assert!(shown.eq(record.end.board.to_string().split_whitespace().skip(1)), "{error}");
    assert!(error.contains("seed 2027") && error.contains("returned North, but"), "{error}");
}

#[test]
fn each_fault_is_explained() {
    for (body, cause) in [
        ("pass", "Is a `return` missing?"),
        ("return 'left'", "returned `\"left\"`"),
        ("while True:\n    pass", "runs on and on"),
        ("while True:\n    move(East)", "runs on and on"),
        ("return board[9]", "bot.py:2:"),
        ("harvest()", "Leave out `harvest()`"),
        ("return slide([[3]], West)", "a power of two"),
        ("return slide([[2, 2]], West)", "a square list"),
        ("return slide(board, 1)", "a direction"),
    ] {
        let error = error_of(&format!("def choose(board):\n  {body}"));
        assert!(error.contains(cause) && error.contains("at slide 1 "), "{error}");
    }
    assert!(error_of("def chose(board): pass").contains("no function `choose`"));
    assert!(error_of("def choose(): pass").contains("`choose`"));
}

#[test]
fn globals_last_for_one_game_and_each_choice_has_its_own_steps() {
    let counting = "\
seen = []
def choose(board):
    seen.append(board)
    for _ in range(3000):
        pass
    if len(seen) > 40:
        return len(seen)
";
    let counting = bot(&CORNER.replace("def choose(board):\n", counting));
    let records = counting.play_many(Seed(1), 8, quick_setup(), &GamesProgress::default());
    let [record] = &records[..] else { panic!("{records:?}") };
    assert_eq!((record.end.seed, record.slides.len()), (Seed(1), 40));
    let hurried = GameSetup { steps_per_game: 30_000, ..quick_setup() };
    assert_eq!(
        counting.play(Seed(1), hurried, &GamesProgress::default()).fault,
        Some(BotFault::TooSlow)
    );
}

#[test]
fn a_scripts_own_slide_wins_and_imports_have_the_built_in_one() {
    let own = "def slide(board, way):\n  return 'mine'\n";
    let chooser = "def choose(board):\n  return slide(board, West)\n";
    assert!(error_of(&format!("{own}{chooser}")).contains("mine"));
    let with_helper = |main: &str, helper: &str| {
        let imports = BTreeMap::from([("helper.py".to_owned(), helper.to_owned())]);
        play(&TilePlayer::Bot(Program::with_imports("bot.py", main, &imports).unwrap()))
    };
    assert_eq!(with_helper("from helper import choose", CORNER).end, play(&bot(CORNER)).end);
    let kept = with_helper(&format!("{own}from helper import *\n{chooser}"), CORNER);
    assert!(kept.error("").unwrap().to_string().contains("mine"));
    let imported = with_helper(&format!("from helper import *\n{chooser}"), own);
    assert!(imported.error("").unwrap().to_string().contains("mine"));
}

#[test]
fn slide_leaves_its_board_alone_and_gives_tuples_for_tuples() {
    let call = "b = [[2, 2], [0, 4]]\n  return [slide(b, West), b, slide(((2, 0), (2, 0)), South)]";
    let Some(BotFault::NotADirection(Some(got))) =
        play(&bot(&format!("def choose(board):\n  {call}"))).fault
    else {
        panic!()
    };
    assert_eq!(got.to_string(), "[[[4, 0], [4, 0]], [[2, 2], [0, 4]], ((0, 0), (4, 0))]");
}

#[test]
fn the_example_is_a_bot_that_beats_our_greedy_player() {
    let points = |player: TilePlayer| {
        Points::of_games(&player.play_many(Seed(1), 10, quick_setup(), &GamesProgress::default()))
    };
    let greedy = points(TilePlayer::BuiltIn(Contestant::Greedy));
    assert!(points(bot(EXAMPLE_BOT)).mean > greedy.mean + greedy.margin.unwrap());
    let is_bot = |text| Program::from_text("", text, None).unwrap().is_bot();
    assert!(is_bot(EXAMPLE_BOT) && !is_bot("def choose(way):\n  move(way)"));
    assert_eq!(misspelling("bot.py", EXAMPLE_BOT), None);
    assert!(misspelling("level.py", "def f(board):\n  return slide(board, West)").is_some());
}
