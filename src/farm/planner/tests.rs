use super::{
    Effort, PaddedGrid, Route,
    classed_field::{ClassedField, TICK},
    lower_bound, plan, prices,
};
use crate::{
    Seed,
    farm::{Cell, Extent, Farm, Field, Preset, Size, Strategy},
    progress::ProgressToken,
    puzzles::shortest_plan,
    testing::seeded,
};
use proptest::prelude::{any, proptest};

fn random(size: &str, seed: u64) -> Field {
    Preset::Random.field(size.parse().unwrap(), Seed(seed))
}

fn with_kinds(extent: Extent, kinds: usize, seed: u64) -> Field {
    let mut rng = Seed(seed).rng();
    Field::from_fn(extent, |_| Size::clamped(rng.below(kinds)))
}

/// Returns the ticks of a plan, after checking that it sorts and is no longer than insertion's.
fn checked_ticks(field: &Field, effort: Effort, token: &ProgressToken) -> u64 {
    let trace = plan(field, effort, token);
    assert_eq!(trace.farm_at(0), Farm::planted(field));
    assert!(trace.end().is_sorted(), "{field}");
    assert!(trace.tally().ticks <= Strategy::Insertion2d.sort(field).tally().ticks, "{field}");
    trace.tally().ticks
}

fn ticks(field: &Field, effort: Effort) -> u64 {
    checked_ticks(field, effort, &ProgressToken::default())
}

fn optimum(field: &Field) -> Option<u64> {
    shortest_plan(&Farm::planted(field), &ProgressToken::default()).map(|plan| plan.len() as u64)
}

#[test]
fn effort_runs_from_1_to_9() {
    let levels: Vec<_> = (0..=u8::MAX).filter_map(Effort::new).map(Effort::get).collect();
    assert_eq!(levels, [1, 2, 3, 4, 5, 6, 7, 8, 9]);
}

#[test]
fn a_sorted_field_needs_nothing() {
    for size in ["1", "1x7", "128"] {
        let field = Preset::Sorted.field(size.parse().unwrap(), Seed(1));
        assert_eq!((ticks(&field, Effort::MAX), lower_bound(&field)), (0, 0));
    }
}

#[test]
fn every_preset_is_sorted_on_thin_and_square_fields() {
    for size in ["2", "9", "1x128", "40x2", "3x20"] {
        for preset in Preset::ALL {
            let field = preset.field(size.parse().unwrap(), Seed(1));
            assert!(lower_bound(&field) <= ticks(&field, Effort::MIN), "{field}");
        }
    }
}

#[test]
fn the_drone_wraps_round_to_the_only_unsorted_pair_on_the_largest_field() {
    let mut field = Field::from_fn("128".parse().unwrap(), |_| Size::default());
    field.set(Cell { x: 126, y: 127 }, Size::MAX);
    assert_eq!(ticks(&field, Effort::MIN), 3);
}

#[test]
fn the_default_effort_meets_the_target_on_8x8_and_beats_the_least() {
    let total = |effort| (0..4).map(|seed| ticks(&random("8", seed), effort)).sum::<u64>();
    let usual = total(Effort::default());
    assert!(usual <= 4 * 200, "{usual}");
    assert!(usual < total(Effort::MIN));
}

#[test]
fn the_least_effort_meets_the_target_on_32x32() {
    let ticks = ticks(&random("32", 1), Effort::MIN);
    assert!(ticks <= 12_400, "{ticks}");
}

/// Catches a platform that plans differently. Update the plan here when the search changes.
#[test]
fn a_field_always_gets_the_same_plan() {
    let trace = plan(&random("5", 1), Effort::MIN, &ProgressToken::default());
    assert_eq!(trace.plan().unwrap(), "eSSWwnWweWwneSwnEsnEsEesEnwesSsEsSSeSsnsSseSwne");
}

#[test]
fn the_progress_ends_at_1() {
    let token = ProgressToken::default();
    plan(&random("4", 1), Effort::MIN, &token);
    assert_eq!(token.fraction(), 1.0);
}

#[test]
fn a_plan_cancelled_at_once_still_sorts_the_largest_field() {
    let token = ProgressToken::default();
    token.cancel();
    checked_ticks(&random("128", 1), Effort::MAX, &token);
    assert_eq!(token.fraction(), 0.0);
}

#[test]
fn a_plan_cancelled_midway_keeps_what_it_has_gained() {
    let field = random("32", 1);
    let token = ProgressToken::default();
    let midway = std::thread::scope(|scope| {
        let planning = scope.spawn(|| checked_ticks(&field, Effort::MIN, &token));
        while token.fraction() < 0.5 && !planning.is_finished() {
            std::thread::yield_now();
        }
        token.cancel();
        planning.join().unwrap()
    });
    assert!(midway < checked_ticks(&field, Effort::MIN, &token));
}

#[test]
fn the_bound_counts_swaps_and_moves() {
    // Four swaps: one at most from the start, and two for each move.
    assert_eq!(lower_bound(&Field::of("2 3 4 5 1")), 4 + 2);
    // The fault is two moves away, even round the edge.
    assert_eq!(lower_bound(&Field::of("0 0 0 2 1 3 3 3")), 1 + 2);
    assert!(lower_bound(&random("32", 1)) > 6400);
}

#[test]
fn the_bound_counts_the_flight_between_faults() {
    // Each row holds its number, but three cacti in the south row are too large.
    let mut field = Field::from_fn("32".parse().unwrap(), |cell| Size::clamped(cell.y.into()));
    for x in [10, 20, 30] {
        field.set(Cell { x, y: 0 }, Size::clamped(1));
    }
    // Two swaps. The start is beside the pair at x = 31, and 7 moves lead on to each other pair.
    assert_eq!(lower_bound(&field), 2 + 7 + 7);
}

#[test]
fn the_plan_is_within_1_7_times_the_bound_on_8x8() {
    let fields = [0, 1, 2, 3].map(|seed| random("8", seed));
    let planned: u64 = fields.iter().map(|field| ticks(field, Effort::default())).sum();
    let bound: u64 = fields.iter().map(lower_bound).sum();
    assert!(planned * 10 <= bound * 17, "{planned} against {bound}");
}

/// The exact search cannot reach these sizes, so this checks the premise of the proof instead.
#[test]
fn the_prices_let_no_stop_gain_more_than_its_ticks() {
    for size in ["2", "8", "1x30", "21x13", "50x35"] {
        for preset in Preset::ALL {
            let classed = ClassedField::new(&preset.field(size.parse().unwrap(), Seed(1)));
            let prices = prices::lawful(&classed, &prices::estimate(&classed));
            let mut tolls = vec![0; classed.extent.area()];
            for &[one, other] in &classed.edges {
                let gap = prices.iter().map(|prices| (prices[one] - prices[other]).abs()).max();
                for cell in [one, other] {
                    tolls[cell] += (2 * gap.unwrap() - TICK).max(0);
                }
            }
            assert!(tolls.iter().all(|&toll| toll <= TICK), "{preset:?} at {size}");
        }
    }
}

#[test]
fn the_bound_never_exceeds_the_optimum_and_often_meets_it() {
    let mut met = 0;
    for size in ["2", "5x1", "1x8", "3x2", "2x4", "3"] {
        let extent = size.parse().unwrap();
        let presets = Preset::ALL.iter().flat_map(|preset| {
            (0..if preset.uses_seed() { 15 } else { 1 })
                .map(move |seed| preset.field(extent, Seed(seed)))
        });
        for field in presets.chain((0..30).map(|seed| with_kinds(extent, 2, seed))) {
            let bound = lower_bound(&field);
            let optimum = optimum(&field).unwrap();
            assert!(bound <= optimum, "{field}");
            met += usize::from(bound == optimum && bound > 0);
        }
    }
    assert!(met >= 80, "{met}");
}

#[test]
fn turtles_take_three_ticks_for_two_steps() {
    // Each turtle is 31 steps from home. The drone can bring one two steps on, then move a row.
    let ticks = ticks(&Preset::Turtle.field("32".parse().unwrap(), Seed(1)), Effort::MIN);
    assert!(ticks <= 32 * 31 * 3 / 2 * 105 / 100, "{ticks}");
}

#[test]
fn a_nearly_sorted_field_takes_less_than_flying_to_the_nearest_fault() {
    for size in ["32", "64"] {
        let mut planned = 0;
        let mut greedy = 0;
        for seed in 0..6 {
            let field = Preset::NearlySorted.field(size.parse().unwrap(), Seed(seed));
            let grid = PaddedGrid::new(field.extent());
            greedy += Route::default().finished_greedily(&grid, &grid.sizes(&field)).ticks;
            planned += ticks(&field, Effort::MIN);
        }
        assert!(planned * 100 <= greedy * 94, "{planned} against {greedy} at {size}");
    }
}

#[test]
fn the_optimum_lies_between_the_bound_and_the_plan_and_close_to_the_plan() {
    let mut shortest = 0;
    let mut planned = 0;
    for (size, kinds) in
        [("2", 4), ("7x1", 10), ("1x6", 3), ("3x2", 100), ("2x4", 4), ("3", 3), ("4x3", 2)]
    {
        for seed in 0..25 {
            let field = with_kinds(size.parse().unwrap(), kinds, seed);
            let optimum = optimum(&field).unwrap();
            let ticks = ticks(&field, Effort::default());
            assert!((lower_bound(&field)..=ticks).contains(&optimum), "{field}");
            shortest += optimum;
            planned += ticks;
        }
    }
    assert!(planned * 100 <= shortest * 103, "{planned} against {shortest}");
}

/// Prints the mean lower bound, optimum and planned ticks on small fields.
#[test]
#[ignore = "a measurement"]
fn gap_to_the_optimum() {
    for size in ["3x2", "8x1", "4x2", "3"] {
        let rows: Vec<[u64; 3]> = (7_000_000..7_000_100)
            .map(|seed| random(size, seed))
            .filter_map(|field| {
                Some([lower_bound(&field), optimum(&field)?, ticks(&field, Effort::default())])
            })
            .collect();
        assert!(rows.iter().all(|row| row.is_sorted()));
        let [bound, optimum, planned] = [0, 1, 2].map(|column| {
            rows.iter().map(|row| row[column]).sum::<u64>() as f64 / rows.len() as f64
        });
        let optimal = rows.iter().filter(|row| row[1] == row[2]).count();
        println!(
            "| {size} | {bound:.2} | {optimum:.2} | {planned:.2} | {optimal} of {} |",
            rows.len()
        );
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_field_is_sorted(
        width in 1..=10_u8, height in 1..=10_u8, kinds in 1..=100_usize, seed in any::<u64>(),
    ) {
        let field = with_kinds(Extent::clamped(width, height), kinds, seed);
        assert!(lower_bound(&field) <= ticks(&field, Effort::MIN));
    }
}
