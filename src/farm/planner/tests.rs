use super::{Effort, lower_bound, plan};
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
    let (field, token) = (random("32", 1), ProgressToken::default());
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
    // Four swaps, three of them at most from one cell.
    assert_eq!(lower_bound(&Field::of("2 3 4 5 1")), 4 + 1);
    // The fault is two moves away, even round the edge.
    assert_eq!(lower_bound(&Field::of("0 0 0 2 1 3 3 3")), 1 + 2);
    assert!(lower_bound(&random("32", 1)) > 4500);
}

#[test]
fn the_optimum_lies_between_the_bound_and_the_plan_and_close_to_the_plan() {
    let (mut shortest, mut planned) = (0, 0);
    for (size, kinds) in
        [("2", 4), ("7x1", 10), ("1x6", 3), ("3x2", 100), ("2x4", 4), ("3", 3), ("4x3", 2)]
    {
        for seed in 0..25 {
            let field = with_kinds(size.parse().unwrap(), kinds, seed);
            let (optimum, ticks) = (optimum(&field).unwrap(), ticks(&field, Effort::default()));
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
