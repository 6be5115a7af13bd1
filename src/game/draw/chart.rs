//! Axes with round numbers on them.

use super::{Cut, Painter};
use crate::game::core::grouped;
use bevy::prelude::*;

/// The size of the numbers on the axes, in units.
const LABEL_SIZE: f32 = 0.75;
/// The least gap between two numbers along the bottom, in units.
const LEAST_LABEL_GAP: f32 = 1.5;
/// The least distance between two numbers up the side, in units.
const LEAST_ROW_HEIGHT: f32 = 2.2;
/// Pixels added to a number's place, so that rounding never makes the number shrink to fit.
const LABEL_SLACK: f32 = 2.0;

/// A plotting area and the values that it spans. Values grow to the right and upwards.
#[derive(Clone, Copy)]
pub struct Chart {
    pub area: Rect,
    values: Rect,
}

impl Chart {
    /// Draws a chart's grid with numbers along the bottom only.
    pub fn draw_x_axis(painter: &mut Painter, mut area: Rect, values: Rect) -> Self {
        let style = painter.faint(LABEL_SIZE);
        let labels = area.cut_bottom(1.1 * painter.unit);
        let widest = style.width_of(&grouped(values.max.x as u64));
        area.cut_right(widest / 2.0);
        let chart = Self { area, values };
        let most_marks = area.width() / (widest + LEAST_LABEL_GAP * painter.unit);
        for value in marks(values.min.x, values.max.x, most_marks) {
            let x = chart.at(vec2(value, 0.0)).x.round();
            painter.fill(Rect::new(x, area.min.y, x + 1.0, area.max.y), painter.colours.line);
            let label = Rect::around(
                vec2(x, labels.center().y),
                vec2(widest + LABEL_SLACK, labels.height()),
            );
            painter.write(grouped(value as u64), label, style.centred());
        }
        chart
    }

    /// Draws a chart's grid and numbers, from zero to `most` on both axes.
    pub fn draw_axes(painter: &mut Painter, mut area: Rect, most: Vec2) -> Self {
        let style = painter.faint(LABEL_SIZE);
        let most = most.max(Vec2::ONE);
        area.cut_top(0.5 * painter.unit);
        let labels = area.cut_left(style.width_of(&grouped(most.y as u64)) + LABEL_SLACK);
        area.cut_left(0.4 * painter.unit);
        let chart = Self::draw_x_axis(painter, area, Rect::from_corners(Vec2::ZERO, most));
        let most_marks = chart.area.height() / (LEAST_ROW_HEIGHT * painter.unit);
        for value in marks(0.0, most.y, most_marks) {
            let y = chart.at(vec2(0.0, value)).y.round();
            painter.fill(
                Rect::new(chart.area.min.x, y, chart.area.max.x, y + 1.0),
                painter.colours.line,
            );
            let half = 0.5 * painter.unit;
            let label = Rect::new(labels.min.x, y - half, labels.max.x, y + half);
            painter.write(grouped(value as u64), label, style.right());
        }
        chart
    }

    /// Returns the point on screen at which `value` is plotted.
    pub fn at(self, value: Vec2) -> Vec2 {
        let share = (value - self.values.min) / self.values.size().max(Vec2::splat(f32::EPSILON));
        vec2(
            self.area.min.x + share.x * self.area.width(),
            self.area.max.y - share.y * self.area.height(),
        )
    }
}

/// Returns the values to mark on an axis, at most one more than `most_marks`. The step between
/// them is 1, 2 or 5 times a power of ten.
fn marks(low: f32, high: f32, most_marks: f32) -> impl Iterator<Item = f32> {
    let least_step = ((high - low) / most_marks.max(1.0)).max(1.0);
    let power = 10f32.powf(least_step.log10().floor());
    let round_steps = [1.0, 2.0, 5.0].map(|digit| digit * power);
    let step = round_steps.into_iter().find(|&step| step >= least_step).unwrap_or(10.0 * power);
    let first = (low / step).ceil() as u32;
    let last = (high / step) as u32;
    (first..=last).map(move |mark| mark as f32 * step)
}

#[cfg(test)]
mod tests {
    #[test]
    fn marks_fall_on_round_numbers() {
        assert_eq!(
            super::marks(0.0, 901.0, 5.0).collect::<Vec<_>>(),
            [0.0, 200.0, 400.0, 600.0, 800.0]
        );
        assert_eq!(super::marks(2.5, 4.0, 9.0).collect::<Vec<_>>(), [3.0, 4.0]);
    }
}
