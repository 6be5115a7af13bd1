//! Fits text into a rectangle: by shrinking it, by breaking it into lines, or by cutting it short.

use super::{Cut, Look, Style};
use bevy::prelude::*;

/// A line of text is this many times as tall as its font size.
pub const LINE_HEIGHT: f32 = 1.2;
/// The lines of a paragraph are this many font sizes apart.
pub const PARAGRAPH_LEADING: f32 = 1.3;
/// A paragraph that is too tall is tried again at this share of its font size.
const SHRINKING: f32 = 0.93;

/// One line of text, at the size at which it fits.
pub struct FittedLine {
    pub text: String,
    pub style: Style,
    /// The part of its rectangle that the text takes.
    pub area: Rect,
}

impl Look {
    /// Text shrinks to fit down to this many pixels, and is cut short after that.
    fn smallest_text(&self) -> f32 {
        (0.55 * self.unit + 1.5).clamp(2.0, 9.0).floor()
    }

    /// Fits `text` into one line, level with the middle of `area`.
    pub fn fit_line(&self, mut text: String, area: Rect, mut style: Style) -> FittedLine {
        let overflow = style.width_of(&text) / area.width().max(1.0);
        let fits_across = style.size.floor() / overflow.max(1.0);
        let fits = fits_across.min(area.height() / LINE_HEIGHT);
        // A text that was asked for below the smallest size is not enlarged.
        let least = self.smallest_text().min(style.size);
        style.size = fits.max(least).floor().max(1.0);
        while style.width_of(&text) > area.width() + 1.0 && text.chars().count() > 1 {
            // Each round drops a tenth of the letters, and one more to make room for the ellipsis.
            let kept = text.chars().count() * 9 / 10;
            text = text.chars().take(kept.saturating_sub(1)).chain(['…']).collect();
        }
        let size = vec2(style.width_of(&text), style.size * LINE_HEIGHT);
        let corner = (area.min + (area.size() - size) * vec2(style.alignment, 0.5)).round();
        FittedLine { text, style, area: Rect::from_corners(corner, corner + size) }
    }

    /// Breaks `text` into lines, and returns each with its place, and the style at which they fit.
    pub fn fit_lines(
        &self,
        text: &str,
        area: Rect,
        mut style: Style,
    ) -> (Vec<(Rect, String)>, Style) {
        let mut lines = style.wrap(text, area.width());
        while lines.len() as f32 * style.size * PARAGRAPH_LEADING > area.height()
            && style.size > self.smallest_text()
        {
            style.size = (style.size * SHRINKING).floor();
            lines = style.wrap(text, area.width());
        }
        // Centred lines of like length read better than a full one and a stray word.
        if style.alignment > 0.0 {
            let shares = [0.6, 0.7, 0.8, 0.9].into_iter();
            let mut narrower = shares.map(|share| style.wrap(text, share * area.width()));
            lines = narrower.find(|balanced| balanced.len() == lines.len()).unwrap_or(lines);
        }
        let block =
            area.middle(vec2(area.width(), lines.len() as f32 * style.size * PARAGRAPH_LEADING));
        (Cut::rows(block, lines.len(), 0.0).zip(lines).collect(), style)
    }
}
