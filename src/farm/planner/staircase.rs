//! The shapes that the smallest cacti of a sorted field can fill. Each is a staircase: its rows
//! start at the west edge, and none is longer than the row south of it.

const IMPOSSIBLE: i32 = i32::MAX / 2;

/// Returns the least weight of a staircase of `area` cells. (x, y) weighs `columns[x] + rows[y]`.
pub(super) fn min_weight(columns: &[i32], rows: &[i32], area: usize) -> i32 {
    // `least[length][cells]`: the least weight so far with that many cells and no shorter row.
    let mut least = vec![vec![IMPOSSIBLE; area + 1]; columns.len() + 2];
    least[..=columns.len()].iter_mut().for_each(|by_cells| by_cells[0] = 0);
    let mut fresh = vec![IMPOSSIBLE; area + 1];
    for (count, row) in (1..).zip(rows) {
        let longest = columns.len().min(area / count);
        let most_cells = area.min(count * columns.len());
        least[longest + 1].fill(IMPOSSIBLE);
        for length in (0..=longest).rev() {
            let weight: i32 = columns[..length].iter().map(|column| column + row).sum();
            let longer = &least[length + 1][length..=most_cells];
            fresh[..length].fill(IMPOSSIBLE);
            for ((best, &before), &longer) in
                fresh[length..].iter_mut().zip(&least[length]).zip(longer)
            {
                // The sum cannot overflow, and without the check the loop is vectorised.
                *best = before.wrapping_add(weight).min(longer);
            }
            least[length][..=most_cells].copy_from_slice(&fresh[..=most_cells]);
        }
    }
    least[0][area]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weight_is_the_least_of_all_staircases() {
        let (columns, rows) = ([5, 2, 2, 0], [3, 3, 0]);
        let row = |y: usize, length: usize| columns[..length].iter().map(move |x| x + rows[y]);
        let mut least = [i32::MAX; 13];
        for south in 0..=4 {
            for middle in 0..=south {
                for north in 0..=middle {
                    let weight = row(0, south).chain(row(1, middle)).chain(row(2, north)).sum();
                    least[south + middle + north] = least[south + middle + north].min(weight);
                }
            }
        }
        assert_eq!(std::array::from_fn(|area| min_weight(&columns, &rows, area)), least);
    }
}
