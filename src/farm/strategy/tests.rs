use super::Strategy;
use crate::{
    Seed,
    farm::{Extent, Field, Preset, Size},
    testing::seeded,
};
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};

#[test]
fn the_posts_rows_take_the_stated_swaps_and_passes() {
    for (row, swaps, bubble, cocktail) in [
        ("2 3 4 5 1", 4, (4, 5), (2, 3)),
        ("1 2 3 4 5 6 7 8 9 10 0", 10, (10, 11), (2, 3)),
        ("5 4 3 2 1", 10, (4, 5), (4, 5)),
        ("1 2 3 4 5", 0, (0, 1), (0, 1)),
    ] {
        for (strategy, passes) in [(Strategy::Bubble, bubble), (Strategy::Cocktail, cocktail)] {
            let trace = strategy.sort(&Field::of(row));
            let swapping = trace.passes().iter().filter(|pass| pass.swapped).count();
            assert_eq!((swapping, trace.passes().len()), passes, "{strategy:?} on {row}");
            assert_eq!(trace.tally().swaps, swaps, "{strategy:?} on {row}");
        }
    }
}

#[test]
fn the_posts_recipe_makes_a_pass_for_each_cell_of_a_row() {
    assert_eq!(Strategy::BubbleCocktail.sort(&Field::of("1 2 3 4 5")).passes().len(), 5);
}

#[test]
fn a_single_cell_needs_nothing() {
    for strategy in Strategy::ALL {
        let trace = strategy.sort(&Field::of("7"));
        assert_eq!((trace.len(), trace.passes().len()), (0, 0));
    }
}

#[test]
fn mean_ticks_are_within_3_percent_of_the_reference_or_lower() {
    for (strategy, at_8, at_32) in [
        (Strategy::Bubble, 901, 58_817),
        (Strategy::Cocktail, 749, 42_993),
        (Strategy::BubbleCocktail, 980, 58_467),
        (Strategy::CocktailBounded, 526, 31_215),
        (Strategy::Insertion, 518, 32_466),
        (Strategy::Insertion2d, 429, 26_942),
    ] {
        for (side, reference) in [(8, at_8), (32, at_32)] {
            let fields =
                (1..=100).map(|seed| Preset::Random.field(Extent::clamped(side, side), Seed(seed)));
            let total: u64 = fields.map(|field| strategy.sort(&field).tally().ticks).sum();
            assert!(total <= reference * 103, "{strategy:?} at {side}: {}", total / 100);
        }
    }
}

/// Follows a written plan with none of the farm's own code. Rows go from south to north.
fn replay(field: &Field, plan: &str) -> Vec<Vec<Size>> {
    let mut rows: Vec<Vec<Size>> = field.rows().map(<[Size]>::to_vec).collect();
    rows.reverse();
    let width = rows[0].len() as isize;
    let height = rows.len() as isize;
    let mut x = 0;
    let mut y = 0;
    for letter in plan.chars() {
        let (to_x, to_y) = match letter.to_ascii_uppercase() {
            'N' => (x, y + 1),
            'E' => (x + 1, y),
            'S' => (x, y - 1),
            _ => (x - 1, y),
        };
        if letter.is_uppercase() {
            x = isize::rem_euclid(to_x, width);
            y = isize::rem_euclid(to_y, height);
        } else {
            let here = rows[y as usize][x as usize];
            rows[y as usize][x as usize] =
                std::mem::replace(&mut rows[to_y as usize][to_x as usize], here);
        }
    }
    rows
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_plan_replayed_sorts_its_field(
        width in 1u8..14, height in 1u8..14, preset in 0..Preset::ALL.len(), seed in any::<u64>(),
    ) {
        let field = Preset::ALL[preset].field(Extent::clamped(width, height), Seed(seed));
        // A swarm has no written plan.
        for strategy in Strategy::ALL.iter().filter(|&&strategy| strategy != Strategy::OddEven) {
            let trace = strategy.sort(&field);
            let plan = trace.plan().unwrap();
            let rows = replay(&field, &plan);
            prop_assert!(rows.iter().all(|row| row.is_sorted()), "{strategy:?}");
            prop_assert!((0..rows[0].len()).all(|x| rows.iter().map(|row| row[x]).is_sorted()), "{strategy:?}");
            prop_assert!(trace.end().is_sorted());
            prop_assert_eq!(trace.tally().ticks, plan.len() as u64);
        }
    }

    #[test]
    fn the_line_sorts_make_the_same_number_of_swaps(side in 1u8..12, seed in any::<u64>()) {
        let field = Preset::Random.field(Extent::clamped(side, side), Seed(seed));
        let swaps = |strategy: &Strategy| strategy.sort(&field).tally().swaps;
        for strategy in &Strategy::ALL[1..5] {
            prop_assert_eq!(swaps(strategy), swaps(&Strategy::Bubble));
        }
    }
}

#[test]
fn the_longest_lines_sort() {
    for extent in [Extent::clamped(128, 2), Extent::clamped(2, 128)] {
        for strategy in Strategy::ALL {
            assert!(strategy.sort(&Preset::Reversed.field(extent, Seed(1))).end().is_sorted());
        }
    }
}

#[test]
fn insertion_makes_the_textbooks_comparisons() {
    for (row, comparisons) in [("1 2", 1), ("1 2 3 4 5", 4), ("5 2 8 1 9 3", 10)] {
        for strategy in [Strategy::Insertion, Strategy::Insertion2d] {
            assert_eq!(strategy.sort(&Field::of(row)).comparisons(), comparisons, "{row}");
        }
    }
}

/// Sorts a line as a textbook would, with no drone, and counts the comparisons.
fn comparisons_in_line(strategy: Strategy, line: &mut [Size]) -> usize {
    let length = line.len();
    let mut count = 0;
    let mut swaps_at = |pair: usize| {
        count += 1;
        let is_wrong = line[pair] > line[pair + 1];
        line[pair..=pair + 1].sort_unstable();
        is_wrong
    };
    let mut pairs = Vec::from_iter(0..length - 1);
    if strategy == Strategy::Insertion {
        pairs.iter().for_each(|&last| _ = (0..=last).rev().all(&mut swaps_at));
        return count;
    }
    for pass in 1.. {
        let swapped = Vec::from_iter(pairs.iter().map(|&pair| swaps_at(pair)));
        let last_swap = swapped.iter().rposition(|&it| it);
        match (strategy, last_swap) {
            (Strategy::BubbleCocktail, _) if pass < length => {}
            (Strategy::BubbleCocktail, _) | (_, None) => break,
            (Strategy::Cocktail, _) => pairs.reverse(),
            (Strategy::CocktailBounded, Some(last)) => {
                pairs.truncate(last);
                pairs.reverse();
            }
            _ => {}
        }
    }
    count
}

/// Sinks each cactus towards the larger of its neighbours. Rows go from south to north.
fn comparisons_in_field(rows: &mut [Vec<Size>]) -> usize {
    let mut count = 0;
    for start_y in 0..rows.len() {
        for start_x in 0..rows[0].len() {
            let mut at = (start_x, start_y);
            loop {
                let south = at.1.checked_sub(1).map(|y| (at.0, y));
                let west = at.0.checked_sub(1).map(|x| (x, at.1));
                let neighbours = [south, west].into_iter().flatten();
                count += neighbours.clone().count();
                let mine = rows[at.1][at.0];
                match neighbours.max_by_key(|&(x, y)| rows[y][x]) {
                    Some((x, y)) if rows[y][x] > mine => {
                        rows[at.1][at.0] = std::mem::replace(&mut rows[y][x], mine);
                        at = (x, y);
                    }
                    _ => break,
                }
            }
        }
    }
    count
}

fn comparisons_without_a_drone(strategy: Strategy, field: &Field) -> usize {
    let mut rows = replay(field, "");
    if strategy == Strategy::Insertion2d {
        return comparisons_in_field(&mut rows);
    }
    let in_rows: usize = rows.iter_mut().map(|row| comparisons_in_line(strategy, row)).sum();
    let upwards = if strategy == Strategy::BubbleCocktail { Strategy::Cocktail } else { strategy };
    let column = |x: usize| Vec::from_iter(rows.iter().map(|row| row[x]));
    let in_columns = (0..rows[0].len()).map(|x| comparisons_in_line(upwards, &mut column(x)));
    in_rows + in_columns.sum::<usize>()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_strategy_counts_the_comparisons_of_its_algorithm(
        width in 1u8..10, height in 1u8..6, preset in 0..Preset::ALL.len(), seed in any::<u64>(),
    ) {
        let field = Preset::ALL[preset].field(Extent::clamped(width, height), Seed(seed));
        for &strategy in Strategy::FOR_ONE_DRONE {
            let expected = comparisons_without_a_drone(strategy, &field);
            prop_assert_eq!(strategy.sort(&field).comparisons(), expected as u64, "{:?}", strategy);
        }
    }
}
