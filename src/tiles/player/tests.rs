use super::{bitboard::Bitboard, network::DISCOUNT, scaling::to_bitboard, *};
use crate::{
    Seed,
    progress::ProgressToken,
    testing::seeded,
    tiles::{Game, RunningGame, Side, Slide, Tile},
};
use proptest::prelude::*;
use std::ops::Range;

fn rate(board: &Board) -> Ratings {
    Player::new(Strength::Standard).rate(board)
}

fn quick_playout(side: u8, seed: u64) -> Playout {
    Playout::new(Player::new(Strength::Quick), Side::clamped(side), Seed(seed))
}

/// Generates boards with many equal neighbours, and with exponents from `lowest` up.
fn boards(
    sides: impl Strategy<Value = u8>,
    lowest: impl Strategy<Value = u8>,
) -> impl Strategy<Value = Board> {
    (sides, lowest, 1..12usize, any::<u64>()).prop_map(|(side, lowest, kinds, seed)| {
        let mut rng = Seed(seed).rng();
        Board::from_fn(Side::clamped(side), |_| {
            let above_lowest = rng.below(kinds + 1).checked_sub(1)?;
            Some(Tile::from_exponent(lowest + above_lowest as u8))
        })
    })
}

fn packed(board: &Board) -> Bitboard {
    board.tiles().fold(Bitboard::default(), |bitboard, (spot, tile)| {
        bitboard.with_tile(board.side().index(spot), tile.exponent())
    })
}

fn risk(board: Bitboard) -> f32 {
    network::built_in().unwrap().risk(board)
}

/// Computes the risk so many slides ahead, with no graph.
fn plain_risk(board: Bitboard, depth: u8) -> f32 {
    if depth == 0 {
        return risk(board);
    }
    let least = |with_tile: Bitboard| {
        let choices = Slide::ALL.into_iter().filter_map(|slide| with_tile.after(slide));
        choices.map(|after| DISCOUNT * plain_risk(after, depth - 1)).fold(1.0, f32::min)
    };
    let risks = board
        .empty_cells()
        .map(|cell| 0.9 * least(board.with_tile(cell, 1)) + 0.1 * least(board.with_tile(cell, 2)));
    risks.sum::<f32>() / board.empty_cells().count() as f32
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_bitboard_slides_and_adds_up_as_a_board_does(board in boards(Just(4), 1..=4u8)) {
        for slide in Slide::ALL {
            prop_assert_eq!(packed(&board).slid(slide), packed(&board.slid(slide)));
        }
        let sum: u64 = board.tiles().map(|(_, tile)| tile.value()).sum();
        prop_assert_eq!(u64::from(packed(&board).tile_sum()), sum);
        let empty = (0..16).filter(|&cell| board.rows().flatten().nth(cell) == Some(&None));
        prop_assert!(packed(&board).empty_cells().eq(empty));
        let cells = packed(&board).exponents();
        prop_assert_eq!(packed(&board).capped_at(6).exponents(), cells.map(|cell| cell.min(6)));
        let from_32 = cells.map(|cell| if cell >= 5 { cell } else { 0 });
        prop_assert_eq!(packed(&board).without_below(5).exponents(), from_32);
    }

    #[test]
    fn a_grid_slides_as_a_board_does(board in boards(1..=32u8, 0..=20u8)) {
        for slide in Slide::ALL {
            let slid = Some(board.slid(slide)).filter(|slid| *slid != board);
            prop_assert_eq!(HeuristicBoard::of(&board).after(slide), slid.as_ref().map(HeuristicBoard::of));
        }
    }

    #[test]
    fn just_the_slides_that_change_a_board_are_rated(board in boards(prop_oneof![Just(4), 1..=32u8], 0..=20u8)) {
        let ratings = Player::new(Strength::Quick).rate(&board);
        for slide in Slide::ALL {
            prop_assert_eq!(ratings.of(slide).is_some(), board.slid(slide) != board);
            prop_assert!(ratings.of(slide).is_none_or(|rating| (0.0..=1.0).contains(&rating.share())));
        }
        let best = ratings.best().and_then(|best| ratings.of(best));
        prop_assert_eq!(best.map(|best| (best.share(), best.cost())), board.can_slide().then_some((1.0, 0.0)));
    }

    #[test]
    fn the_network_sees_a_mirrored_or_transposed_board_alike(board in boards(Just(4), 1..=4u8)) {
        let moved = |to: fn(u8, u8) -> (u8, u8)| Board::from_fn(Side::CLASSIC, |mut spot| {
            (spot.row, spot.column) = to(spot.row, spot.column);
            board.tile(spot)
        });
        for image in [moved(|row, column| (column, row)), moved(|row, column| (row, 3 - column))] {
            prop_assert_eq!(risk(packed(&image)), risk(packed(&board)));
        }
    }
}

#[test]
fn the_shortest_search_is_one_step_of_plain_expectimax_and_a_longer_one_goes_on() {
    let board = packed(&Board::of("16384 8192 4096 2048/128 256 512 1024/32 16 4 2/. . 2 2"));
    let risks = |threshold| lookahead::risks(network::built_in().unwrap(), board, threshold);
    for (slide, risk) in Slide::ALL.into_iter().zip(risks(1.0)) {
        let plain = board.after(slide).map(|after| plain_risk(after, 1));
        assert!((plain.unwrap_or(9.0) - risk.unwrap_or(9.0)).abs() < 1e-6, "{plain:?} {risk:?}");
    }
    assert_ne!(risks(1e-4), risks(1.0));
}

#[test]
fn a_slide_that_surely_loses_is_worth_nothing() {
    for rows in ["8 16 8 16/16 8 16 8/32 64 128 256/8 16 32 .", "16 8 64/32 64 128/8 32 ."] {
        let ratings = rate(&Board::of(rows));
        assert_eq!(ratings.of(Slide::Right).unwrap().share(), 0.0, "{rows}");
        assert_eq!(ratings.best(), Some(Slide::Down));
    }
}

#[test]
fn only_boards_that_the_network_rates_get_a_chance_and_it_is_of_the_next_big_tile() {
    let tile = |rows| Some(rate(&Board::of(rows)).of(Slide::Down).unwrap().chances()?.tile);
    let tiles = ["2 2 . .", "2048 2 . .", "16384 8192 2 .", "65536 2 . ."].map(tile);
    assert_eq!(tiles, [2048, 4096, 32768, 131_072].map(Some));
    assert_eq!(["1 2 . .", "2 2 ."].map(tile), [None; 2]);
}

/// Rates `slide`, and has the coach play on from it. Returns the chance that was promised, and
/// whether it came true. A game that has lasted `most_moves` is out of danger, and counts as won.
fn promise_and_outcome(board: &Board, slide: Slide, seed: u64, most_moves: usize) -> (f32, bool) {
    let chances = rate(board).of(slide).unwrap().chances().unwrap();
    let mut playout = quick_playout(4, seed);
    playout.game.board = board.clone();
    playout.game.play(slide);
    let is_won = |game: &RunningGame| game.board.largest().map(Tile::value) >= Some(chances.tile);
    while playout.game.moves < most_moves && !is_won(&playout.game) && playout.next().is_some() {}
    (chances.own, is_won(&playout.game) || playout.game.board.can_slide())
}

/// Checks that among the promises in each band, about as many came true as was said.
fn assert_chances_come_true(promises: &[(f32, bool)], bands: &[Range<f32>]) {
    for band in bands {
        let inside = Vec::from_iter(promises.iter().filter(|(chance, _)| band.contains(chance)));
        let count = inside.len() as f32;
        let said = inside.iter().map(|(chance, _)| chance).sum::<f32>() / count;
        let real = inside.iter().filter(|(_, came_true)| *came_true).count() as f32 / count;
        println!("{band:?}: {count} slides, said {said:.3}, came true {real:.3}");
        let standard_error = (said * (1.0 - said) / count).sqrt();
        assert!(count >= 50.0, "{band:?}: {count}");
        assert!((said - real).abs() < 0.02 + 3.0 * standard_error, "{band:?}: {said} {real}");
    }
}

#[test]
fn the_chances_in_careless_games_come_true() {
    let mut promises = Vec::new();
    for seed in 0..600 {
        // The player follows the coach, but for every second, third or fourth slide.
        let mut game = Game::classic(Side::CLASSIC, Seed(seed));
        let mut rng = Seed(seed).rng_for(u64::MAX);
        while let Some(best) = Player::new(Strength::Quick).rate(&game.board(usize::MAX)).best() {
            let is_careless = rng.below(2 + seed as usize % 3) == 0;
            game.play(usize::MAX, if is_careless { Slide::ALL[rng.below(4)] } else { best });
        }
        for slides_left in [1, 2, 4, 8, 30] {
            let turn = game.slides().len() - slides_left;
            // Another seed gives other tiles than those that lost this game.
            let seed = 1000 * seed + slides_left as u64;
            promises.push(promise_and_outcome(&game.board(turn), game.slides()[turn], seed, 200));
        }
    }
    assert_chances_come_true(&promises, &[0.0..0.3, 0.3..0.7, 0.7..0.95, 0.95..1.0]);
}

/// Makes a promise on each of many boards that follow `start`, for a slide that is sometimes careless.
fn promises_after(start: &str) -> Vec<(f32, bool)> {
    let promise = |seed: u64| {
        let mut playout = quick_playout(4, seed);
        playout.game.board = Board::of(start);
        playout.nth(seed as usize % 40);
        let board = &playout.game.board;
        // The careless slides make sure that low chances are tested too.
        let careless = Slide::ALL.get(seed as usize / 40 % 8).copied();
        let careless = careless.filter(|&slide| board.slid(slide) != *board);
        let slide = careless.or(rate(board).best())?;
        Some(promise_and_outcome(board, slide, 1000 + seed, 1000))
    };
    (0..600).filter_map(promise).collect()
}

#[test]
fn the_chances_just_before_32768_come_true() {
    let promises = promises_after("16384 8192 4096 256/2048 1024 512 128/2 4 16 .");
    assert_chances_come_true(&promises, &[0.0..0.7, 0.7..1.0]);
}

#[test]
fn the_chances_come_true_with_the_tiles_wound_along_an_edge() {
    let promises = promises_after("16384 8192 4096 2048/128 256 512 1024/16 4 2 .");
    assert_chances_come_true(&promises, &[0.0..0.7, 0.7..1.0]);
}

#[test]
fn the_chance_of_a_tile_that_is_many_stretches_off_comes_true() {
    let board = Board::of("16384 8192 4096 2/2 4 . .");
    let slide = rate(&board).best().unwrap();
    let promises =
        Vec::from_iter((0..300).map(|seed| promise_and_outcome(&board, slide, seed, 2500)));
    assert_chances_come_true(&promises, std::slice::from_ref(&(0.7..1.0)));
}

#[test]
fn huge_tiles_are_halved_down_to_what_the_network_knows() {
    let shown = |rows| to_bitboard(&Board::of(rows));
    assert_eq!(shown("32768 256 4 2"), Some(packed(&Board::of("32768 256 4 2"))));
    assert_eq!(shown("65536 512 4 2"), Some(packed(&Board::of("16384 512 4 2"))));
    assert_eq!(shown("32768 16384 8192 512"), Some(packed(&Board::of("16384 8192 4096 512"))));
    assert_eq!(shown("32768 16384 8192 4096/256 512 1024 2048/128 64 32 16/. . 4 8"), None);
}

#[test]
fn large_tiles_keep_only_their_order() {
    let ranked = ranks::ranked(packed(&Board::of("32768 8192 8192 2048/256 64 2 .")));
    assert_eq!(ranked, packed(&Board::of("4096 2048 2048 1024/256 64 2 .")));
}

#[test]
fn the_endgame_begins_with_four_large_tiles_and_tells_a_real_512_from_the_least_large_tile() {
    let is_endgame = |rows| ranks::is_endgame(packed(&Board::of(rows)));
    assert!(is_endgame("2048 1024 512 512") && !is_endgame("16384 8192 4096 256"));
    let ranked = |rows| ranks::ranked(packed(&Board::of(rows)));
    assert_eq!(ranked("16384 4096 256 2"), packed(&Board::of("2048 1024 256 2")));
    assert_eq!(ranked("16384 512 256 2"), packed(&Board::of("1024 512 256 2")));
}

#[test]
fn huge_tiles_get_merged() {
    for top in [16384, 32768, 65536, 1 << 29] {
        let [half, quarter] = [top / 2, top / 4];
        let mut playout = quick_playout(4, 1);
        playout.game.board = Board::of(&format!("{top} {half} {quarter} {quarter}/2 4 8 16"));
        playout.nth(100);
        assert_eq!(playout.game.board.largest().map(Tile::value), Some(2 * top));
    }
}

#[test]
fn a_playout_gets_the_tiles_of_the_classic_game() {
    for side in [1, 2, 3, 4, 8] {
        let mut playout = quick_playout(side, 5);
        let mut game = Game::classic(Side::clamped(side), Seed(5));
        for _ in 0..500 {
            let Some(slide) = playout.next() else { break };
            assert!(game.play(usize::MAX, slide));
            assert_eq!(playout.game.board, game.board(playout.game.moves));
            assert_eq!(playout.game.score, game.position(playout.game.moves).score);
        }
    }
}

#[test]
fn even_the_quickest_level_plays_well_on_every_side() {
    // So many moves bring tiles that add up to more than 256 on 3×3, and 8192 on 4×4.
    for (side, moves) in [(3, 120), (4, 5000), (5, 3000), (6, 3000), (7, 3000), (8, 3000)] {
        let lasting = (0..5).filter(|&seed| quick_playout(side, seed).nth(moves).is_some());
        assert!(lasting.count() >= 3, "{side}×{side}");
    }
}

/// Returns the player's own game, but with the first slide that would cost over 2%, and its turn.
fn game_with_a_blunder() -> (Game, usize) {
    let mut game = Game::classic(Side::CLASSIC, Seed(2));
    let mut turn_of_blunder = None;
    while turn_of_blunder.is_none_or(|turn| game.slides().len() < turn + 20) {
        let turn = game.slides().len();
        let ratings = Player::new(Strength::Quick).rate(&game.board(turn));
        let is_blunder = |&slide: &Slide| ratings.of(slide).is_some_and(|it| it.cost() > 0.02);
        let blunder = Slide::ALL.into_iter().find(is_blunder).filter(|_| turn_of_blunder.is_none());
        if blunder.is_some() {
            turn_of_blunder = Some(turn);
        }
        let Some(slide) = blunder.or(ratings.best()) else { break };
        game.play(turn, slide);
    }
    (game, turn_of_blunder.unwrap())
}

#[test]
fn a_review_finds_the_one_blunder() {
    let (game, turn_of_blunder) = game_with_a_blunder();
    let token = ProgressToken::default();
    let review = review(&game, Strength::Quick, &token);
    assert!(review.slides.iter().map(|rated| &rated.played).eq(game.slides()));
    let [RatedSlide { turn, played, best, rating }] = review.costliest(5)[..] else {
        panic!("{:?}", review.costliest(5));
    };
    assert_eq!(turn, turn_of_blunder);
    assert!(played != best && rating.chances().is_some_and(|it| it.own < it.best));
    assert_eq!(token.fraction(), 1.0);
}

#[test]
fn a_review_puts_the_costliest_turns_first() {
    let mut game = Game::classic(Side::clamped(3), Seed(1));
    while Slide::ALL.into_iter().any(|slide| game.play(usize::MAX, slide)) {}
    let review = review(&game, Strength::Quick, &ProgressToken::default());
    let mut costs: Vec<_> = review.slides.iter().map(|rated| rated.rating.cost()).collect();
    costs.sort_by(|one, other| other.total_cmp(one));
    let costliest: Vec<_> = review.costliest(3).iter().map(|turn| turn.rating.cost()).collect();
    assert_eq!(costliest, costs[..3]);
}

#[test]
fn a_cancelled_review_stops() {
    let token = ProgressToken::default();
    token.cancel();
    assert_eq!(review(&game_with_a_blunder().0, Strength::Deep, &token).slides, []);
}

#[test]
fn the_coach_finishes_the_merges_that_make_32768() {
    let made_it = |&seed: &u64| {
        let mut playout = quick_playout(4, seed);
        playout.game.board = Board::of("16384 8192 4096 512/2048 1024 512 4/2 4 8 .");
        playout.nth(300);
        playout.game.board.largest().map(Tile::value) == Some(32768)
    };
    assert!((0..20).filter(made_it).count() >= 17);
}
