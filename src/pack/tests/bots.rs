//! Levels in which a bot plays 2048.

use super::*;
use crate::{Seed, tiles::Slide};

const FIRST_LEGAL: &str = "\
def choose(board):
    for way in [West, South, East, North]:
        if slide(board, way) != board:
            return way
";

#[test]
fn the_mean_score_decides_the_pass_and_the_stars() {
    let points = judge_on("games = 4", FIRST_LEGAL).pass().points.unwrap();
    assert!(points.mean > 500 && points.margin > Some(0), "{points}");
    let with_goal = |pass, two, three| {
        let [pass, two, three] = [pass, two, three].map(|more: u64| points.mean + more);
        let goal = format!("games = 4\npoints = {{ pass = {pass}, two = {two}, three = {three} }}");
        judge_on(&goal, FIRST_LEGAL)
    };
    let stars =
        [with_goal(0, 0, 0), with_goal(0, 0, 1), with_goal(0, 1, 1)].map(|it| it.pass().stars);
    assert_eq!(stars, [3, 2, 1]);
    let failure = with_goal(1, 1, 1).failure();
    assert_eq!((failure.points, failure.case), (Some(points), None));
    assert!(failure.reason.to_string().contains(&points.to_string()));
    assert_eq!(judge_on("games = 4\nthird_star = { size = 5 }", FIRST_LEGAL).pass().stars, 2);
    for limit in ["size", "ticks"] {
        let verdict = judge_on(&format!("games = 4\nlimits = {{ {limit} = 5 }}"), FIRST_LEGAL);
        assert_eq!(verdict.failure().kind, FailureKind::BrokeRule);
    }
}

#[test]
fn a_broken_rule_comes_with_its_board_and_the_game_that_led_there() {
    let keys = "games = 3\ncheck = '''\ndef check(board, way):\n  if way == East and slide(board, West) == board:\n    return 'Never.'\n'''";
    let level = pack_of(keys).unwrap().level("one").unwrap();
    let token = ProgressToken::default();
    let verdict = level.judge(&compile(FIRST_LEGAL), &token);
    assert_eq!(verdict.failure().reason.to_string(), "`choose` returned East. Never.");
    let Some(Case::Game(case)) = verdict.failure().case else { panic!() };
    assert!([Slide::Left, Slide::Down].iter().all(|&it| case.board.slid(it) == case.board));
    let played = level.play_games(&compile(FIRST_LEGAL), 0..3, &token);
    let watched = played.game_to_watch().unwrap();
    assert_eq!(watched.slides.len(), case.turn);
    assert_eq!((GameCase::at(&watched.end), case.seed), (case, Seed(1)));
}

#[test]
fn games_that_were_played_in_shares_get_the_verdict_of_the_whole() {
    let level = pack_of("games = 6").unwrap().level("one").unwrap();
    let token = ProgressToken::default();
    let fails_at_256 =
        FIRST_LEGAL.replace("    for", "    if max(max(board)) > 128:\n        return 0\n    for");
    let watched_seeds = [FIRST_LEGAL, &fails_at_256].map(|script| {
        let bot = compile(script);
        let mut played = PlayedGames::default();
        for number in 0..6 {
            played.extend(level.play_games(&bot, number..number + 1, &token));
        }
        assert_eq!(level.judge_games(&bot, &played), level.judge(&bot, &token));
        played.game_to_watch().unwrap().end.seed
    });
    assert_eq!(watched_seeds, [Seed(1), Seed(3)]);
}

#[test]
fn a_level_that_asks_for_a_slide_does_not_lend_the_built_in_one() {
    for script in [
        "given = slide\ndef slide(board, way):\n  return given(board, way)",
        "def choose(board):\n  return slide(board, West)",
    ] {
        assert!(matches!(judge("four-ways", script), Verdict::Failed(_)), "{script}");
    }
    let verdict = judge("one-move", "def best_in_one(board):\n  return slide(board, West)");
    assert!(matches!(verdict.failure().kind, FailureKind::Error { line: 2, .. }));
}

#[test]
fn a_faulty_bots_level_is_refused() {
    for (keys, cause) in [
        ("games = 0", "1000"),
        ("points = { pass = 5 }", "`games`"),
        ("games = 2\npoints = { pass = 5, three = 4 }", "must not go down"),
        ("games = 2\npar = { three = 1, two = 2 }", "`par` does not go with `games`"),
        ("games = 2\nexample = '1 2'", "`example` does not go with `games`"),
        ("games = 2\ncheck = 'def check(board): pass'", "check(board, direction)"),
        ("games = 2\nsolution = 'def choose(board): return West'", "changes nothing"),
    ] {
        let refusal = refusal(keys).replace(",000", "000");
        assert!(refusal.contains(cause), "{refusal}");
    }
}

/// Rates a board by its empty cells and by how alike neighbours are. `RATING` is to be filled in.
const SMOOTH: &str = "\
WAYS = [North, West, East, South]
def rate(b):
    total = 0
    for i in range(4):
        for j in range(3):
            total -= abs(b[i][j] - b[i][j + 1]) + abs(b[j][i] - b[j + 1][i])
        for tile in b[i]:
            if tile == 0:
                total += 16
    return total
def look_ahead(board):
    best = -9999999
    for way in WAYS:
        if slide(board, way) != board:
            best = max(best, rate(slide(board, way)))
    return best
def choose(board):
    best = -99999999
    for way in WAYS:
        after = slide(board, way)
        if after != board and RATING > best:
            best = RATING
            chosen = way
    return chosen
";

#[test]
fn a_strong_bot_without_the_levels_idea_falls_short() {
    let unrated = FIRST_LEGAL.replace("West, South, East, North", "East, South, North, West");
    assert!(judge("make-room", &unrated).failure().points.is_some());
    assert_eq!(stars("two-ahead", &SMOOTH.replace("RATING", "rate(after)")), 1);
    let without_new_tile = SMOOTH.replace("RATING", "look_ahead(after) + 2 * rate(after)");
    assert!(judge("expect-tile", &without_new_tile).failure().points.is_some());
}
