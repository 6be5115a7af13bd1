use super::{bitboard::Bitboard, scaling::to_bitboard, search::Searchable, *};
use crate::{
    testing::seeded,
    tiles::{Game, Side, Slide, Tile},
};
use proptest::prelude::*;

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

/// Computes expectimax with no cache.
fn plain_value(board: Bitboard, depth: u8) -> f32 {
    if depth == 0 {
        return board.evaluate();
    }
    let best = |with_tile: Bitboard, depth| {
        let choices = Slide::ALL.into_iter().filter_map(|slide| with_tile.after(slide));
        choices.map(|after| plain_value(after, depth)).fold(0.0, f32::max)
    };
    let values = board.empty_cells().map(|cell| {
        0.9 * best(board.with_tile(cell, 1), depth - 1)
            + 0.1 * best(board.with_tile(cell, 2), depth.saturating_sub(2))
    });
    values.sum::<f32>() / board.empty_cells().count() as f32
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
            // The weights are whole numbers, so the order of adding them cannot matter.
            prop_assert_eq!(packed(&image).evaluate(), packed(&board).evaluate());
        }
    }
}

#[test]
fn the_search_agrees_with_plain_expectimax_and_deepens_with_effort() {
    let board = packed(&Board::of("512 128 32 4/8 16 64 2/2 4 8 ./. 2 4 ."));
    let depth_of = |effort| {
        let values = search::rate(&board, effort);
        let agrees = |&depth: &u8| {
            Slide::ALL.into_iter().zip(values).all(|(slide, value)| {
                let plain = board.after(slide).map(|after| plain_value(after, depth));
                (plain.unwrap_or(0.0) - value.unwrap_or(0.0)).abs() < 0.1
            })
        };
        (0..=5).find(agrees).unwrap()
    };
    let depths = Strength::ALL.map(|strength| depth_of(strength.effort()));
    assert!(0 < depths[0] && depths[0] < depths[1] && depths[1] < depths[2], "{depths:?}");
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
fn only_boards_that_the_network_rates_get_points() {
    let points = |rows| rate(&Board::of(rows)).of(Slide::Down).unwrap().points_lost();
    assert!(["2 2 . .", "16384 8192 2 .", "65536 2 . ."].map(points).iter().all(Option::is_some));
    let ratings = rate(&Board::of("2048 1024 512 2/8 4 . ./2 . . ."));
    let lost = |slide| ratings.of(slide)?.points_lost();
    assert!(lost(ratings.best().unwrap()) == Some(0) && lost(Slide::Down) > Some(1000));
    assert_eq!(["1 2 . .", "2 2 ."].map(points), [None; 2]);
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
    let ranked = ranks::of_large_tiles(packed(&Board::of("32768 4096 4096 1024/256 64 2 .")));
    assert_eq!(ranked, packed(&Board::of("2048 1024 1024 512/256 64 2 .")));
}

#[test]
fn a_board_at_risk_gets_more_effort() {
    let factor = |rows| Bitboard::effort_factor(packed(&Board::of(rows)).evaluate());
    let early = "64 16 4 2";
    let late = "16384 8192 4096 2048/128 256 512 1024/64 32 4 2/. . . 2";
    assert!(factor(early) < 1.0 && factor(late) > 5.0, "{} {}", factor(early), factor(late));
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

/// Returns the player's own game, but with the worst slide at one turn.
fn game_with_a_blunder(turn_of_blunder: usize) -> Game {
    let mut game = Game::classic(Side::CLASSIC, Seed(2));
    for turn in 0..turn_of_blunder + 20 {
        let ratings = Player::new(Strength::Quick).rate(&game.board(turn));
        let possible = Slide::ALL.into_iter().filter(|&slide| ratings.of(slide).is_some());
        let worst = possible.max_by_key(|&slide| ratings.of(slide).unwrap().points_lost());
        game.play(turn, if turn == turn_of_blunder { worst } else { ratings.best() }.unwrap());
    }
    game
}

#[test]
fn a_review_finds_the_one_blunder() {
    let game = game_with_a_blunder(300);
    let token = ProgressToken::default();
    let review = review(&game, Strength::Quick, &token);
    assert!(review.slides.iter().map(|rated| &rated.played).eq(game.slides()));
    let [RatedSlide { turn: 300, played, best, rating }] = review.costliest(5)[..] else {
        panic!("{:?}", review.costliest(5));
    };
    assert!(played != best && rating.points_lost() > Some(0));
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
    assert_eq!(review(&game_with_a_blunder(0), Strength::Deep, &token).slides, []);
}

#[test]
fn training_tells_large_tiles_in_order_from_others() {
    let in_order = |rows| training::has_largest_tiles_in_order(packed(&Board::of(rows)));
    assert!(in_order("2 8 512 1024/128 . . .") && in_order("2 . . ./4 . . ./256 . . ./512 . . ."));
    assert!(!in_order("2 1024 512 8") && !in_order("1024 256 512 8"));
}

#[test]
fn training_repeats_itself_and_learns_that_room_is_good() {
    let learn = |seed| training::learn(100_000, Seed(seed), &ProgressToken::default());
    let weights = learn(1);
    assert!(weights == learn(1) && weights != learn(2));
    let file = weights.encode();
    let file = file.as_slice().try_into().unwrap();
    let risk = |rows| network::risk(network::safety(file, packed(&Board::of(rows))));
    let roomy = risk("64 32 16 8/8 4 4 2");
    let crowded = risk("2 4 2 4/4 64 8 2/2 8 32 4/. 2 4 .");
    assert!(crowded > 1.1 * roomy, "{crowded} {roomy}");
}
