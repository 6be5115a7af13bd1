//! How large controls are. On a phone held upright they suit a finger, and the panels go under
//! the picture.

use super::egui::{Context, Ui};

/// A window that is fewer points wide than this is laid out for a phone.
const NARROW_BELOW: f32 = 600.0;
/// The least height that a finger can hit reliably, in points.
const FINGER: f32 = 44.0;

/// The height of a row of controls where there is a mouse, in points.
pub const ROW_HEIGHT: f32 = 26.0;
/// The height of a big button where there is a mouse, in points.
pub const BIG_BUTTON_HEIGHT: f32 = 1.3 * ROW_HEIGHT;

/// Whether the window is laid out for a phone held upright.
pub fn is_narrow(context: &Context) -> bool {
    context.content_rect().width() < NARROW_BELOW
}

/// A control's height or width: `usual`, or on a phone at least enough for a finger.
pub fn target_size(context: &Context, usual: f32) -> f32 {
    if is_narrow(context) { usual.max(FINGER) } else { usual }
}

/// The height of a row of controls in this window.
pub fn row_height(ui: &Ui) -> f32 {
    target_size(ui.ctx(), ROW_HEIGHT)
}
