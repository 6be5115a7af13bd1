//! When a choice is right: comparisons such as `{bubble.ticks} < {cocktail.ticks}`, joined by `and`.

use std::cmp::Ordering::{self, *};

/// Each sign, and the orders that it accepts. The longer signs come first, since they contain the
/// shorter ones.
const SIGNS: [(&str, &[Ordering]); 7] = [
    ("<=", &[Less, Equal]),
    (">=", &[Greater, Equal]),
    ("!=", &[Less, Greater]),
    ("==", &[Equal]),
    ("<", &[Less]),
    (">", &[Greater]),
    ("=", &[Equal]),
];

/// Returns each comparison's two sides and the orders that it accepts, or `None` if it has no sign.
fn comparisons(text: &str) -> impl Iterator<Item = Option<((&str, &str), &'static [Ordering])>> {
    let parts = text.split_terminator(" and ");
    parts.map(|part| {
        SIGNS.iter().find_map(|&(sign, accepted)| Some((part.split_once(sign)?, accepted)))
    })
}

/// Whether `text` is a valid condition. Each comparison needs a figure and one sign, and only
/// numbers may be compared by order.
pub(super) fn is_well_formed(text: &str) -> bool {
    let is_valid = |((left, right), accepted): ((&str, &str), &[Ordering])| {
        let sides = [left.trim(), right.trim()];
        // `=` accepts neither of these orders and `!=` accepts both, so they compare any texts.
        let needs_order = accepted.contains(&Less) != accepted.contains(&Greater);
        let is_figure =
            |side: &str| side.starts_with('{') && side.find('}') == Some(side.len() - 1);
        let is_value = |side: &str| {
            if needs_order {
                is_figure(side) || number(side).is_some()
            } else {
                !side.is_empty() && !side.contains(['<', '>', '='])
            }
        };
        sides.into_iter().any(is_figure) && sides.into_iter().all(is_value)
    };
    comparisons(text).all(|comparison| comparison.is_some_and(is_valid))
}

/// Whether every comparison in `text` is true. Its figures must already be filled in.
pub(super) fn holds(text: &str) -> bool {
    comparisons(text)
        .flatten()
        .all(|((left, right), accepted)| accepted.contains(&order(left, right)))
}

pub(super) fn are_equal(one: &str, other: &str) -> bool {
    order(one, other) == Equal
}

/// Reads a number, which may have commas between its thousands.
pub(super) fn number(text: &str) -> Option<f64> {
    text.trim().replace(',', "").parse().ok()
}

/// Numbers are compared by value, and rows by their cells.
fn order(left: &str, right: &str) -> Ordering {
    match number(left).zip(number(right)) {
        Some((left, right)) => left.total_cmp(&right),
        None => left.split_whitespace().cmp(right.split_whitespace()),
    }
}
