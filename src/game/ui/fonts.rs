//! Gives egui the game's fonts, and the system's for any letter that those lack.

use super::egui::{
    Context, FontData, FontDefinitions, FontFamily, FullOutput, Plugin, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use crate::game::draw::{CODE_FONT, Face, SystemFonts};
use std::sync::Arc;

/// The family of headings. egui has no bold of its own, so [`install`] adds one.
pub(super) fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Gives egui the game's fonts. They take effect in the next pass.
pub(super) fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    for (name, face) in [("plain", Face::Plain), ("bold", Face::Bold)] {
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(face.bytes())));
    }
    if let Some(bytes) = CODE_FONT {
        let code = FontData::from_static(bytes);
        fonts.font_data.insert("code".into(), Arc::new(code));
        fonts.families.insert(FontFamily::Monospace, vec!["code".into()]);
    }
    let usual = fonts.families.entry(FontFamily::Proportional).or_default();
    usual.insert(0, "plain".into());
    let mut bold_first = usual.clone();
    bold_first.insert(0, "bold".into());
    fonts.families.insert(bold(), bold_first);
    fonts.families.entry(FontFamily::Monospace).or_default().push("plain".into());
    context.set_fonts(fonts);
    context.add_plugin(Fallbacks { fonts_added: 1 });
}

/// An egui plugin that looks through each frame's texts, and adds a system font for any letter that
/// our fonts lack.
struct Fallbacks {
    /// How many of [`SystemFonts::found`] egui has. The first is our own.
    fonts_added: usize,
}

impl Plugin for Fallbacks {
    fn debug_name(&self) -> &'static str {
        "fallback fonts"
    }

    fn output_hook(&mut self, context: &Context, output: &mut FullOutput) {
        let mut system = SystemFonts::shared();
        for clipped in &output.shapes {
            if let Shape::Text(text) = &clipped.shape {
                system.cover(text.galley.text());
            }
        }
        for (place, font) in system.found.iter().enumerate().skip(self.fonts_added) {
            let data =
                FontData { index: font.index, ..FontData::from_owned(font.data.data().into()) };
            let families = [FontFamily::Proportional, FontFamily::Monospace, bold()]
                .map(|family| InsertFontFamily { family, priority: FontPriority::Lowest });
            context.add_font(FontInsert::new(&format!("fallback {place}"), data, families.into()));
            context.request_repaint();
        }
        self.fonts_added = system.found.len();
    }
}
