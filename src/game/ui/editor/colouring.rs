//! Lays code out in its syntax colours.

use crate::{
    game::{
        draw::palette::Palette,
        ui::{colour, egui},
    },
    script::{self, Token},
};
use egui::{FontId, Galley, TextFormat, Ui, text::LayoutJob};
use std::sync::Arc;

pub(super) const FONT_SIZE: f32 = 15.0;
pub(super) const LINE_HEIGHT: f32 = 20.0;
/// Indentation is set in smaller spaces, so that nested lines still fit beside the field.
const INDENT_SIZE: f32 = 9.0;
/// The rest of a longer line is left plain, so that a huge one does not stall the window.
const COLOURED_BYTES: usize = 400;
/// Lines past this many are left plain too, for the same reason.
const COLOURED_LINES: usize = 5_000;

/// Remembers the last text's colours, which are too slow to work out in every frame.
#[derive(Clone, Default)]
pub(super) struct Colouring {
    job: LayoutJob,
    /// The theme's colour of text, which tells whether the theme has changed since `job` was made.
    ink: egui::Color32,
    /// The laid-out text, with the number of the pass that made it. It refers to the font atlas, so
    /// it is good for only that pass.
    galley: Option<(u64, Arc<Galley>)>,
}

impl Colouring {
    /// Lays `text` out in colour, doing again only the work that is out of date.
    pub(super) fn lay_out(&mut self, ui: &Ui, text: &str, colours: &Palette) -> Arc<Galley> {
        let ink = colour(colours.ink);
        let pass = ui.ctx().cumulative_pass_nr();
        if self.job.text != text || self.ink != ink {
            *self = Self { job: coloured(text, colours), ink, galley: None };
        }
        if let Some((made_in, galley)) = &self.galley
            && *made_in == pass
        {
            return Arc::clone(galley);
        }
        let galley = ui.fonts_mut(|fonts| fonts.layout_job(self.job.clone()));
        self.galley = Some((pass, Arc::clone(&galley)));
        galley
    }
}

/// Gives each token of `text` its colour.
fn coloured(text: &str, colours: &Palette) -> LayoutJob {
    let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
    let format = |token, size| TextFormat {
        line_height: Some(LINE_HEIGHT),
        ..TextFormat::simple(FontId::monospace(size), colour(colours.of_code(token)))
    };
    job.append("", 0.0, format(Token::Plain, FONT_SIZE));
    for line in text.split_inclusive('\n').take(COLOURED_LINES) {
        let code = line.trim_start_matches([' ', '\t']);
        let indent = &line[..line.len() - code.len()];
        if !indent.is_empty() {
            job.append(indent, 0.0, format(Token::Plain, INDENT_SIZE));
        }
        let coloured_length = code.trim_end_matches('\n').floor_char_boundary(COLOURED_BYTES);
        let (start, rest) = code.split_at(coloured_length);
        for (range, token) in script::highlight(start) {
            job.append(&start[range], 0.0, format(token, FONT_SIZE));
        }
        job.append(rest, 0.0, format(Token::Plain, FONT_SIZE));
    }
    let plain_lines = &text[job.text.len()..];
    job.append(plain_lines, 0.0, format(Token::Plain, FONT_SIZE));
    job
}
