//! A level's task, over its field.

use super::{OpenLevel, trails};
use crate::game::{core::*, draw::*, platform::CampaignProgress};
use bevy::prelude::*;

/// The width that is allowed for a task's lines, laid end to end, in units.
const TASK_WIDTH: f32 = 85.0;

/// Reserves a banner above the field for the task.
pub(super) fn make_room(mut area: ResMut<PictureArea>) {
    // A narrow picture needs more lines for the task.
    let lines = (TASK_WIDTH * area.unit() / area.rect.width()).ceil().clamp(2.0, 4.0);
    area.banner_height = 3.5 + 1.6 * lines;
}

/// Removes the backticks around code in a text, because the picture has no way to set code apart.
pub(super) fn plain_text(text: String) -> String {
    text.replace('`', "")
}

pub(super) fn draw(
    open: ActiveSession<&OpenLevel>,
    progress: Res<CampaignProgress>,
    mut drawing: Drawing,
) {
    let (banner, _) = drawing.area.split();
    let painter = &mut drawing.painter(Layer::Overlay);
    draw_task(painter, &open, trails::level_stars(open.level, &progress), banner);
}

/// Draws the card with the level's title, its stars and its task.
fn draw_task(painter: &mut Painter, open: &OpenLevel, stars: Stars, mut area: Rect) {
    let unit = painter.unit;
    let language = painter.language();
    area.cut_bottom(0.6 * unit);
    painter.card(area, 0.6 * unit, painter.colours.paper);
    let mut inside = area.padded(0.9 * unit, 0.4 * unit);
    let mut top = inside.cut_top(2.0 * unit);
    painter.stars(stars, top.cut_right(5.0 * unit));
    painter.write(
        open.level.title().say(language),
        top,
        painter.bold(1.5).coloured(painter.colours.accent),
    );
    painter.paragraph(&plain_text(open.level.task().say(language)), inside, painter.plain(1.2));
}
