//! The shapes that the smallest cacti of a sorted field can fill. Each is a staircase: its rows
//! start at the west edge, and none is longer than the row south of it.

/// A weight above that of any staircase, but low enough that adding a row's weight cannot overflow.
const IMPOSSIBLE: i32 = i32::MAX / 8 * 7;

/// Returns the row lengths of the lightest staircase of `area` cells. `weights` lists the field's
/// rows, each `width` long, from the south, and so does the result.
pub(super) fn lightest(weights: &[i32], width: usize, area: usize) -> Vec<usize> {
    let height = weights.len() / width;
    // This is dynamic programming, a row at a time. `least[length][extra]` is the least weight of
    // the rows so far, if none is shorter than `length` and they have `extra` cells beyond that.
    let stride = area + 1;
    let mut least = vec![IMPOSSIBLE; (width + 2) * stride];
    least.iter_mut().step_by(stride).for_each(|weight| *weight = 0);
    // With fewer extra cells than this, the rows to come could not make up the area.
    let fewest = |length| area.saturating_sub(height * length);
    // This records, for each weight computed, whether its last row is longer than `length`.
    let mut is_longer = Vec::new();
    // For each row and length, adding `extra` to this gives the index in `is_longer`. The entries
    // do not begin at an `extra` of 0, so the sum may wrap.
    let mut starts = vec![0; (height + 1) * (width + 1)];
    for (rows, row) in (1..).zip(weights.chunks(width)) {
        let longest = width.min(area / rows);
        let mut weight: i32 = row[..longest].iter().sum();
        // Shorter rows from here on could not make up the area.
        let shortest = area.saturating_sub(rows * width).div_ceil((height - rows).max(1));
        for length in (shortest..=longest).rev() {
            let first = fewest(length);
            let end = (area - rows * length).min(rows * (width - length)) + 1;
            let split = rows.max(first).min(end);
            let (own, longer) = least[length * stride..].split_at_mut(stride);
            // The sums cannot overflow, and without the check the loops are vectorised.
            own[first..split].iter_mut().for_each(|own| *own = own.wrapping_add(weight));
            starts[rows * (width + 1) + length] = is_longer.len().wrapping_sub(split);
            let longer = &longer[split.saturating_sub(rows)..];
            is_longer.extend(own[split..end].iter_mut().zip(longer).map(|(own, &longer)| {
                let exact = own.wrapping_add(weight);
                *own = exact.min(longer);
                longer < exact
            }));
            // This leaves the weight of a row one cell shorter. After length 0 it is not used.
            weight -= row[length.saturating_sub(1)];
        }
    }
    // Walk back from the north row, and read each row's length off the recorded choices.
    let mut lengths = vec![0; height];
    let mut length = 0;
    let mut extra = area;
    for rows in (1..=height).rev() {
        while extra >= rows && is_longer[starts[rows * (width + 1) + length].wrapping_add(extra)] {
            length += 1;
            extra -= rows;
        }
        lengths[rows - 1] = length;
    }
    lengths
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Seed;

    /// Lists the staircases of `height` rows that are at most `width` long.
    fn all(width: usize, height: usize) -> Vec<Vec<usize>> {
        let on = |length| {
            all(length, height - 1).into_iter().map(move |rest| [vec![length], rest].concat())
        };
        if height == 0 { vec![Vec::new()] } else { (0..=width).flat_map(on).collect() }
    }

    #[test]
    fn the_staircase_is_the_lightest_of_all() {
        let mut rng = Seed(1).rng();
        for (width, height) in [(1, 1), (1, 6), (6, 1), (2, 7), (7, 2), (4, 3), (5, 5)].repeat(20) {
            let weights: Vec<i32> =
                (0..width * height).map(|_| rng.below(41) as i32 - 20).collect();
            let weight = |lengths: &Vec<usize>| -> i32 {
                weights.chunks(width).zip(lengths).flat_map(|(row, &length)| &row[..length]).sum()
            };
            for area in 0..=width * height {
                let mut staircases = all(width, height);
                staircases.retain(|lengths| lengths.iter().sum::<usize>() == area);
                let found = lightest(&weights, width, area);
                assert!(staircases.contains(&found), "{found:?}");
                assert_eq!(Some(weight(&found)), staircases.iter().map(weight).min());
            }
        }
    }
}
