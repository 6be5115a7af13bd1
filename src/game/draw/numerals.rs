//! The numerals on tiles and cacti, as outlines. As SVG text, they would need a second text shaper.

use super::{Face, text::centred_glyphs};
use skrifa::{
    FontRef, GlyphId, MetadataProvider, instance::Size, outline::pen::SvgPen, raw::TableProvider,
};

/// Returns SVG paths of `text` in the bold face, one unit to the em, with the origin in the middle
/// of the baseline. `None` means that the font is broken.
pub(super) fn outlines(text: &str) -> Option<String> {
    let font = FontRef::new(Face::Bold.bytes()).ok()?;
    let scale = 1.0 / f32::from(font.head().ok()?.units_per_em());
    let mut paths = String::new();
    for (glyph, x) in centred_glyphs(text) {
        let mut pen = SvgPen::new();
        font.outline_glyphs().get(GlyphId::new(glyph))?.draw(Size::unscaled(), &mut pen).ok()?;
        // In a font y grows upwards, and in a drawing downwards.
        paths +=
            &format!(r#"<path transform="translate({x} 0) scale({scale} -{scale})" d="{pen}"/>"#);
    }
    Some(paths)
}
