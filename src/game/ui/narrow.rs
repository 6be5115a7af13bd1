//! What differs on a phone held upright: the panels go under the picture, and controls suit a finger.

use super::egui::Context;

/// In points.
const NARROW_BELOW: f32 = 600.0;
const FINGER: f32 = 44.0;

pub fn is_narrow(context: &Context) -> bool {
    context.content_rect().width() < NARROW_BELOW
}

/// The height of a control, which is `usual` where there is a mouse.
pub fn target_size(context: &Context, usual: f32) -> f32 {
    if is_narrow(context) { usual.max(FINGER) } else { usual }
}
