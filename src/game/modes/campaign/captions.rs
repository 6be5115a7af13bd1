//! A level's task and its limits, over its field.

use super::{OpenLevel, ScriptOnLoan, pass_card, trails};
use crate::{
    game::{core::*, draw::*, platform::CampaignProgress},
    pack::{PackLevel, Verdict},
};
use bevy::prelude::*;

/// The least width that is allowed for a task's lines, laid end to end, in units. Most tasks of the
/// campaign fit it, so the field stays in place from level to level.
const USUAL_TASK_WIDTH: f32 = 85.0;
/// The width that is allowed for each letter of a longer task, in units. A Korean letter counts as
/// two.
const LETTER_WIDTH: f32 = 0.55;
/// The most lines that the banner grows to. A still longer task is written smaller.
const MOST_TASK_LINES: f32 = 8.0;
/// The height of the line that lists a level's limits, in units.
const LIMITS_HEIGHT: f32 = 1.6;

/// Reserves a banner above the field for the task, or for the card that takes its place.
pub(super) fn make_room(
    open: ActiveSession<&OpenLevel>,
    language: Res<CurrentLanguage>,
    mut area: ResMut<PictureArea>,
) {
    if open.shows_pass {
        area.banner_height = pass_card::height(&open, language.0);
        return;
    }
    let lines_for = |width: f32| (width * area.unit() / area.rect.width()).ceil();
    let task = open.level.file.task.get(language.0).trim();
    let width_of = |line: &str| LETTER_WIDTH * unicode_width::UnicodeWidthStr::width(line) as f32;
    let mut lines = lines_for(USUAL_TASK_WIDTH).clamp(2.0, 4.0);
    if !open.level.pack().is_campaign() || width_of(task) > USUAL_TASK_WIDTH {
        let needed: f32 = task.lines().map(|line| lines_for(width_of(line)).max(1.0)).sum();
        lines = needed.clamp(2.0, MOST_TASK_LINES);
    }
    let limits = conditions(&open.level, language.0).map_or(0.0, |_| LIMITS_HEIGHT);
    area.banner_height = 3.5 + 1.6 * lines + limits;
}

/// Removes the backticks around code in a text, because the picture has no way to set code apart.
pub(super) fn plain_text(text: &str) -> String {
    text.trim().replace('`', "")
}

/// Draws the card with the level's title, its stars, its task and its limits.
pub(super) fn draw(
    session: ActiveSession<(&OpenLevel, Option<&ScriptOnLoan>)>,
    progress: Res<CampaignProgress>,
    mut drawing: Drawing,
) {
    let (open, loan) = *session;
    if open.shows_pass {
        return;
    }
    let (mut area, _) = drawing.area.split();
    let painter = &mut drawing.painter(Layer::Overlay);
    let unit = painter.unit;
    let language = painter.language();
    area.cut_bottom(0.6 * unit);
    painter.card(area, 0.6 * unit, painter.colours.paper);
    let mut inside = area.padded(0.9 * unit, 0.4 * unit);
    let mut top = inside.cut_top(2.0 * unit);
    match loan {
        None => draw_stars(painter, open, &progress, &mut top),
        Some(ScriptOnLoan { author: Some(author), .. }) => {
            painter.write(author, top.cut_right(0.4 * top.width()), painter.bold(1.2).right());
        }
        Some(_) => {}
    }
    painter.write(
        open.level.title(language),
        top,
        painter.bold(1.5).coloured(painter.colours.accent),
    );
    if let Some(limits) = conditions(&open.level, language) {
        let style = painter.bold(1.05).coloured(painter.colours.cool);
        painter.write(limits, inside.cut_bottom(LIMITS_HEIGHT * unit), style);
    }
    painter.paragraph(&plain_text(open.level.file.task.get(language)), inside, painter.plain(1.2));
}

/// Draws the stars and the marks that have been won, and cuts their room from the right of `line`.
fn draw_stars(
    painter: &mut Painter,
    open: &OpenLevel,
    progress: &CampaignProgress,
    line: &mut Rect,
) {
    let unit = painter.unit;
    // A pass is recorded at once, but must not be given away while its run is still playing.
    if let Some(stars) = open.stars_before_pass
        && matches!(open.verdict, Some(Verdict::Passed(_)))
    {
        return painter.stars(stars, line.cut_right(5.0 * unit));
    }
    let marks = trails::level_marks(&open.level, progress);
    for _ in [marks.ticks, marks.size].into_iter().filter(|&is_won| is_won) {
        let place = line.cut_right(1.3 * unit);
        painter.glyph(
            Glyph::Star,
            Placement::new(place.center(), place.width()).tinted(painter.colours.cool),
        );
    }
    painter.stars(trails::level_stars(&open.level, progress), line.cut_right(5.0 * unit));
}

/// Lists the level's limits, and says if the field on screen is only an example. A level with a
/// starter leaves that out, since its code shows how to cope with any field.
fn conditions(level: &PackLevel, language: Language) -> Option<String> {
    let limit = |(key, most): (&str, u64)| say!(language, format!("limit-{key}"), most);
    let limits = Vec::from_iter(level.file.test.limits.listed().map(limit));
    let mut parts = Vec::new();
    if level.has_other_fields() && level.file.starter.is_none() {
        parts.push(say!(language, "other-fields"));
    }
    if !limits.is_empty() {
        parts.push(say!(language, "limits", limits = limits.join(" · ")));
    }
    (!parts.is_empty()).then(|| parts.join(" "))
}
