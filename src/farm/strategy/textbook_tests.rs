//! The crane's counts against the textbook's formulas, and the drone against the crane.

use super::Strategy::{self, *};
use crate::{
    Seed,
    farm::{Command, Extent, Field, Preset, Reach, Size, Trace},
    testing::seeded,
};
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

fn by_crane(strategy: Strategy, sizes: &[usize]) -> Trace {
    let extent = Extent::new(sizes.len(), 1).unwrap();
    let row = Field::from_fn(extent, |cell| Size::clamped(sizes[usize::from(cell.x)]));
    let trace = strategy.sort(&row.with_reach(Reach::Anywhere));
    assert!(trace.end().is_sorted(), "{strategy:?} on {sizes:?}");
    trace
}

/// Returns every order of the sizes 1 to `n`.
fn permutations(n: usize) -> Vec<Vec<usize>> {
    if n == 0 {
        return vec![Vec::new()];
    }
    let with_largest = |shorter: Vec<usize>| {
        (0..n).map(move |place| [&shorter[..place], &[n], &shorter[place..]].concat())
    };
    permutations(n - 1).into_iter().flat_map(with_largest).collect()
}

/// Returns the fewest, the mean and the most of `count`, over every order of `n` sizes.
fn spread(strategy: Strategy, n: usize, count: fn(&Trace) -> u64) -> (usize, f64, usize) {
    let orders = permutations(n);
    let counts = Vec::from_iter(orders.iter().map(|row| count(&by_crane(strategy, row)) as usize));
    let mean = counts.iter().sum::<usize>() as f64 / counts.len() as f64;
    (*counts.iter().min().unwrap(), mean, *counts.iter().max().unwrap())
}

fn swaps(trace: &Trace) -> u64 {
    trace.tally().swaps
}

fn harmonic(n: usize) -> f64 {
    (1..=n).map(|k| 1.0 / k as f64).sum()
}

fn pairs(n: usize) -> usize {
    n * (n - 1) / 2
}

#[track_caller]
fn assert_near(got: f64, expected: f64) {
    assert!((got - expected).abs() < 1e-9, "{got} is not {expected}");
}

#[test]
fn selection_compares_every_pair_and_exchanges_at_most_n_less_1() {
    for n in 2..=7 {
        assert_eq!(spread(Selection, n, Trace::comparisons), (pairs(n), pairs(n) as f64, pairs(n)));
        let (fewest, mean, most) = spread(Selection, n, swaps);
        assert_eq!((fewest, most), (0, n - 1));
        assert_near(mean, n as f64 - harmonic(n));
    }
}

#[test]
fn insertion_has_its_best_mean_and_worst_case() {
    for n in 2..=7 {
        let (fewest, mean, most) = spread(Insertion, n, Trace::comparisons);
        assert_eq!((fewest, most), (n - 1, pairs(n)));
        assert_near(mean, pairs(n) as f64 / 2.0 + n as f64 - harmonic(n));
    }
}

#[test]
fn sorts_of_neighbours_swap_each_reversed_pair_once() {
    for strategy in [Bubble, Cocktail, Insertion, OddEven] {
        assert_eq!(spread(strategy, 6, swaps), (0, pairs(6) as f64 / 2.0, pairs(6)));
    }
}

#[test]
fn quicksort_has_its_mean_and_its_worst_case_on_a_sorted_row() {
    for n in 2..=7 {
        let (_, mean, most) = spread(Quicksort, n, Trace::comparisons);
        assert_near(mean, 2.0 * (n + 1) as f64 * harmonic(n) - 4.0 * n as f64);
        assert_eq!(most, pairs(n));
    }
    assert_eq!(by_crane(Quicksort, &Vec::from_iter(1..=128)).comparisons(), pairs(128) as u64);
}

#[test]
fn merge_sort_has_its_worst_case_and_moves_each_cactus_twice_a_level() {
    for n in 2..=7usize {
        let levels = n.next_power_of_two().ilog2() as usize;
        let (_, _, most) = spread(MergeSort, n, Trace::comparisons);
        assert_eq!(most, n * levels - n.next_power_of_two() + 1);
    }
    let sorted = by_crane(MergeSort, &Vec::from_iter(1..=128));
    assert_eq!((sorted.comparisons(), swaps(&sorted)), (128 / 2 * 7, 2 * 128 * 7));
}

#[test]
fn heapsort_builds_its_heap_in_2n_comparisons_and_sorts_in_2n_log_n() {
    for seed in 0..20 {
        let row = Preset::Shuffled.field(Extent::clamped(128, 1), Seed(seed));
        let trace = Heapsort.sort(&row.with_reach(Reach::Anywhere));
        let heap_built = trace.passes()[1].first_step;
        let heap = trace.farm_at(heap_built).rows().remove(0);
        assert!((1..128).all(|child| heap[(child - 1) / 2] > heap[child]));
        assert!(trace.comparisons_at(heap_built) < 2 * 128);
        assert!((128 * 7..2 * 128 * 7).contains(&trace.comparisons()));
    }
}

#[test]
fn shell_sort_makes_one_comparison_for_each_gap_and_place_of_a_sorted_row() {
    let comparisons = by_crane(Shell, &Vec::from_iter(1..=128)).comparisons();
    assert_eq!(comparisons, 4 * 128 - (40 + 13 + 4 + 1));
}

#[test]
fn a_swarm_reverses_a_row_in_n_ticks_once_it_has_spread() {
    for n in [5, 8, 128] {
        let row = Field::from_fn(Extent::clamped(n, 1), |cell| Size::clamped((n - cell.x).into()));
        let trace = OddEven.sort(&row);
        let n = usize::from(n);
        assert_eq!((trace.comparisons(), swaps(&trace)), (pairs(n) as u64, pairs(n) as u64));
        assert_eq!((trace.passes().len(), trace.most_drones()), (n, n / 2));
        assert_eq!(trace.tally().ticks, trace.tally().moves + n as u64);
    }
}

#[test]
fn a_drone_exchanges_cacti_d_apart_in_2d_less_1_swaps() {
    assert_eq!(swaps(&Selection.sort(&Field::of("9 2 3 4 5 6 7 0"))), 2 * 7 - 1);
}

#[test]
fn what_is_marked_as_sorted_is_in_order() {
    let row = Preset::Shuffled.field(Extent::clamped(30, 1), Seed(1)).with_reach(Reach::Anywhere);
    for &strategy in Strategy::ALL {
        let trace = strategy.sort(&row);
        let is_comparison =
            |&at: &usize| matches!(trace.step(at).unwrap().command, Command::Compare(_));
        for position in (0..trace.len()).filter(is_comparison) {
            let marks = trace.marks_of(position).unwrap();
            let sizes = trace.farm_at(position).rows().remove(0);
            // The cactus on its way into the sorted part is one of the two that are compared.
            let is_at_rest = |place: &u8| !marks.compared.unwrap().contains(place);
            let marked = (0..30).filter(|&place| marks.is_sorted(place)).filter(is_at_rest);
            assert!(marked.map(|place| sizes[usize::from(place)]).is_sorted(), "{strategy:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_drone_and_the_crane_make_the_same_comparisons_and_end_alike(
        width in 1u8..20, height in 1u8..5, preset in 0..Preset::ALL.len(), seed in any::<u64>(),
    ) {
        let field = Preset::ALL[preset].field(Extent::clamped(width, height), Seed(seed));
        for strategy in Strategy::ALL {
            let drone = strategy.sort(&field);
            let crane = strategy.sort(&field.clone().with_reach(Reach::Anywhere));
            prop_assert!(crane.end().is_sorted(), "{strategy:?}");
            prop_assert_eq!(drone.comparisons(), crane.comparisons(), "{:?}", strategy);
            prop_assert!(drone.end().cacti().eq(crane.end().cacti()), "{strategy:?}");
            let tally = crane.tally();
            prop_assert_eq!((tally.moves, tally.ticks), (0, crane.comparisons() + tally.swaps));
            let tally = drone.tally();
            prop_assert!(tally.ticks * drone.most_drones() as u64 >= tally.moves + tally.swaps);
        }
    }
}
