//! What the player's own 2048 can do once it passes, and the card that says how it did.

use super::{panels::*, *};
use crate::{
    game::modes::{
        campaign::own_game::{OwnGame, OwnGameRequest},
        trails::{Marks, level_marks},
    },
    tiles::Slide,
};
use egui_kittest::kittest::Queryable;

fn passed(id: &str, script: impl FnOnce(String) -> String) -> HeadlessGame {
    let mut game = HeadlessGame::on(map::SCREEN);
    game.act(Open(campaign_level(id)));
    game.write_script(&script(solution_of(&campaign_level(id))));
    game.run_script();
    game
}

#[test]
fn the_players_own_slide_drives_a_game_even_after_its_rule_is_changed() {
    let mut game = passed("four-ways", |solution| solution);
    game.use_control("play-own-slide");
    for slide in Slide::ALL.repeat(5) {
        let before = game.all::<&OwnGame>().next().unwrap().board.clone();
        game.act(OwnGameRequest::Slide(slide));
        let after = game.all::<&OwnGame>().next().unwrap().board.clone();
        let slid = before.slid(slide);
        assert!(slid.tiles().all(|(spot, tile)| after.tile(spot) == Some(tile)));
        assert_eq!(after.tiles().count(), slid.tiles().count() + usize::from(slid != before));
    }
    game.act(campaign::SCREEN);
    game.write_script("def slide(board, way):\n  board[0][0] = 2048\n  return board");
    game.act(CampaignRequest::UseFunction);
    game.act(OwnGameRequest::Slide(Slide::Up));
    assert_eq!(game.all::<&OwnGame>().next().unwrap().board.largest().unwrap().value(), 2048);
}

#[test]
fn the_players_own_search_grows_a_tree_with_a_node_for_each_of_its_calls() {
    let calls_drawn = |script: fn(String) -> String| {
        let mut game = passed("five-moves", script);
        game.use_control("watch-own-search");
        game.wait_for_work();
        game.frames(2);
        game.act(PlaybackRequest::ToEnd);
        game.rest();
        game.captions()
    };
    // Three slides deep, there are 1 + 4 + 16 + 64 calls.
    let all = calls_drawn(|solution| solution + "\nprint(best([[2]], 4))");
    assert!(all.contains(&"85".into()) && all.contains(&"16".into()), "{all:?}");
    let skipping = calls_drawn(|solution| {
        solution.replace("most = 0\n    for way", "most = largest(board)\n    for way").replace(
            "        most = max(most, best(",
            "        if after != board:\n            most = max(most, best(",
        )
    });
    assert!(skipping.contains(&"16".into()) && !skipping.contains(&"85".into()), "{skipping:?}");
}

#[test]
fn a_level_starts_under_the_players_own_script_for_the_one_before() {
    let mut game = passed("only-tiles", |solution| format!("# mine\n{solution}"));
    game.act(CampaignRequest::Next);
    let text = &game.open_level().text;
    assert!(text.starts_with("# mine\ndef tiles_of") && text.contains("\n\ndef gather"), "{text}");
}

#[test]
fn each_score_has_its_own_best_and_its_own_mark() {
    let marks = |game: &HeadlessGame| {
        level_marks(&campaign_level("carry"), game.0.world().resource::<CampaignProgress>())
    };
    let mut game = passed("carry", |solution| solution);
    game.assert_says("Size of the code: 15");
    assert_eq!(marks(&game), Marks { ticks: true, size: false });
    game.write_script(include_str!("../../../tests/records/carry.small.py"));
    game.run_script();
    game.assert_says("your best 14");
    assert_eq!(marks(&game), Marks { ticks: true, size: true });
    assert_eq!(game.0.world().resource::<CampaignProgress>().level("carry").solutions().len(), 2);
}

#[test]
fn a_pass_without_the_levels_idea_is_told_what_the_third_star_needs() {
    let mut game = passed("cocktail", |_| solution_of(&campaign_level("step-back")));
    assert!(game.captions().join(" ").contains("Three stars are for cocktail sort"));
    game.act(Open(Trail::Campaign));
    game.assert_says(&campaign_stars(2));
}

#[test]
fn the_debugger_lists_every_call_with_its_variables() {
    let mut game = HeadlessGame::on(map::SCREEN);
    game.act(Open(campaign_level("bubble")));
    game.write_script("total = 7\ndef down(n, row):\n  if n == 0:\n    return row[5]\n  down(n - 1, row + [n])\ndown(2, [9])");
    game.run_script();
    let mut window = window_of(game);
    window.run_steps(4);
    assert_eq!(window.query_all_by_label("down(), line 5").count(), 2);
    for label in ["down(), line 4", "n = 0", "row = [9, 2, 1]", "n = 2", "row = [9]", "total = 7"] {
        window.get_by_label(label);
    }
}

#[test]
fn a_hint_can_be_closed_and_a_button_adds_its_line_before_the_harvest() {
    let mut game = HeadlessGame::on(map::SCREEN);
    game.act(Open(campaign_level("look-first")));
    let mut window = window_of(game);
    window.run_steps(3);
    for label in [
        "Hint",
        "Close the hint",
        "Hint",
        "Remove a line",
        "if measure() > measure(East):",
        "swap(East)",
        "Run",
    ] {
        window.press(label);
    }
    window.state_mut().wait_for_work();
    assert_eq!(window.state_mut().open_level().verdict.as_ref().unwrap().pass().stars, 3);
}

#[test]
fn a_function_is_stepped_through_from_its_first_line_and_from_breakpoint_to_breakpoint() {
    let mut game = passed("count-tiles", |solution| solution);
    let mut line_after = |request| {
        game.act(request);
        game.frames(2);
        let (run, cursor) =
            game.all::<(&Run, &CodeCursor)>().find(|(_, cursor)| cursor.is_pinned())?;
        cursor.line(run).map(|lit| lit.line)
    };
    assert_eq!([CodeRequest::NextLine; 3].map(&mut line_after), [1, 2, 3].map(Some));
    line_after(CodeRequest::ToggleBreakpoint(crate::script::FileId::MAIN, 5));
    // The example has three tiles.
    assert_eq!([CodeRequest::NextBreakpoint; 4].map(line_after), [Some(5), Some(5), Some(5), None]);
}
