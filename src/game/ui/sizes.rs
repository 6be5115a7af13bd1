//! How large controls are. On a touch screen they suit a finger, and on a phone held upright the
//! panels go under the picture.

use super::{
    egui::{Align, Context, TextBuffer, TextEdit, Ui, vec2},
    keyboard,
};

/// A window that is fewer points wide than this is laid out for a phone.
pub(super) const NARROW_BELOW: f32 = 600.0;
/// The least size that a finger can hit reliably, in points at the usual size of the interface.
const FINGER: f32 = 44.0;

/// The height of a row of controls where there is a mouse, in points.
pub const ROW_HEIGHT: f32 = 26.0;
/// The height of a big button where there is a mouse, in points.
pub const BIG_BUTTON_HEIGHT: f32 = 1.3 * ROW_HEIGHT;

/// Whether the window is laid out for a phone held upright.
pub fn is_narrow(context: &Context) -> bool {
    context.content_rect().width() < NARROW_BELOW
}

/// Whether the controls must suit a finger.
pub fn is_for_fingers(context: &Context) -> bool {
    is_narrow(context) || keyboard::is_on_screen()
}

/// A control's height or width: `usual`, or at least enough for a finger where one is used.
pub fn target_size(context: &Context, usual: f32) -> f32 {
    if is_for_fingers(context) { usual.max((FINGER / context.zoom_factor()).ceil()) } else { usual }
}

/// The height of a row of controls in this window.
pub fn row_height(ui: &Ui) -> f32 {
    target_size(ui.ctx(), ROW_HEIGHT)
}

/// A field for one line of text, which is tall enough for a finger where one is used.
pub fn text_line<'t>(ui: &Ui, text: &'t mut dyn TextBuffer) -> TextEdit<'t> {
    let least = vec2(0.0, target_size(ui.ctx(), 0.0));
    TextEdit::singleline(text).min_size(least).vertical_align(Align::Center)
}
