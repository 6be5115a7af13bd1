//! An arrow at a board's wall that shows a slide, and makes it when it is pressed.

use crate::{
    game::{
        core::*,
        draw::{Cut, Glyph, palette},
        tiles::{BoardLayout, TileRequest, angle_of},
        ui::{Overlay, Weight},
    },
    tiles::Slide,
};
use bevy::prelude::*;

/// Shows the arrow for `slide` on the wall that the tiles would slide to.
pub(super) fn show(overlay: &mut Overlay, id: &str, layout: &BoardLayout, slide: Slide) {
    let side = (0.55 * layout.tile_side()).round().max(overlay.area.least_target);
    let angle = angle_of(slide);
    let mut centre = layout.frame.center() + Vec2::from_angle(angle) * layout.frame.half_size();
    // A board may reach the window's edges, and the arrow must stay within them.
    centre.x = centre.x.max(layout.footer.min.x + 0.4 * side).min(layout.footer.max.x - 0.4 * side);
    let area = Rect::around(centre, Vec2::splat(side));
    let name = say!(overlay, format!("slide-{}", slide.name()));
    let response = overlay.control(id, &name, area, Weight::Main, TileRequest::Slide(slide));
    let fill = if response.hovered() { palette::STAR } else { overlay.colours.accent };
    overlay.badge(area, 4.0, fill, Glyph::Arrow, angle);
}
