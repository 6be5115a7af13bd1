//! A level's task over its field, and how the run went: why it failed, or its stars and its chart.

use super::{CampaignRequest, OpenLevel, trails};
use crate::{
    campaign::Verdict,
    game::{
        core::*, draw::*, farm::HarvestAnimation, modes::result_card::ResultCard,
        platform::CampaignProgress,
    },
    script::{GAME_TICKS_PER_SECOND, Sorter},
};
use bevy::prelude::*;

const MOST_RIVALS: usize = 4;

pub(super) fn make_room(mut area: ResMut<PictureArea>) {
    // A narrow picture needs more lines for the task.
    let lines = (85.0 * area.unit() / area.rect.width()).ceil().clamp(2.0, 4.0);
    area.banner_height = 3.5 + 1.6 * lines;
}

/// Code in a text is between backticks, which the picture has no way to set apart.
fn plain_text(text: String) -> String {
    text.replace('`', "")
}

pub(super) fn draw(
    session: ActiveSession<(&OpenLevel, &Playback, &Children)>,
    (harvests, progress): (Query<&HarvestAnimation>, Res<CampaignProgress>),
    mut card: ResultCard,
    mut drawing: Drawing,
) {
    let (open, playback, lanes) = *session;
    let (banner, room) = drawing.area.split();
    let painter = &mut drawing.painter(Layer::Overlay);
    let unit = painter.unit;
    let language = painter.language();
    task(painter, open, trails::level_stars(open.level, &progress), banner);
    let has_ended =
        playback.is_finished() && harvests.iter_many(lanes).all(|it| it.ending() >= 1.0);
    let footer = { room }.cut_bottom(3.9 * unit);
    match &open.verdict {
        &Some(Verdict::Passed { ticks, stars, fields }) if has_ended => {
            let is_helped = progress.level(&open.level.id).solution_shown;
            return passed(
                painter,
                &mut card,
                open,
                (ticks, stars, fields),
                is_helped,
                banner.union(room),
            );
        }
        Some(Verdict::Failed { case, reason, endless, .. }) if has_ended || *endless => {
            painter.card(footer, 0.6 * unit, painter.colours.wash(palette::ALARM));
            let mut inside = footer.padded(0.7 * unit, 0.3 * unit);
            let button = inside.with_gap(Rect::cut_right, 6.5 * unit, 0.5 * unit);
            painter.button(
                "retry",
                button.padded(0.0, 0.3 * unit),
                Weight::Main,
                CampaignRequest::Rewind,
            );
            let reason = plain_text(reason.say(language));
            let words = if case.field == open.level.example().field {
                reason
            } else {
                say!(painter, "failed-elsewhere", reason)
            };
            painter.paragraph(&words, inside, painter.bold(1.05));
        }
        Some(_) if playback.span().1 - playback.time() > 12.0 => painter.button(
            "skip",
            footer.middle(vec2(8.0, 2.4) * unit),
            Weight::Main,
            PlaybackRequest::ToEnd,
        ),
        None if open.judging.is_some() => {
            _ = painter.write(say!(painter, "work-judging"), footer, painter.faint(1.1).centred())
        }
        _ => {}
    }
    card.hide();
}

fn task(painter: &mut Painter, open: &OpenLevel, stars: Stars, mut area: Rect) {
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

fn passed(
    painter: &mut Painter,
    card: &mut ResultCard,
    open: &OpenLevel,
    (ticks, count, fields): (u64, u8, usize),
    is_helped: bool,
    over: Rect,
) {
    let unit = painter.unit;
    let language = painter.language();
    let stars = Stars::won(count, is_helped);
    let heading = match count {
        _ if is_helped => "solved-with-help",
        _ if open.completes_chapter => "chapter-done",
        3 => "level-mastered",
        _ => "solved",
    };
    let mut bars: Vec<_> = open
        .rivals
        .iter()
        .take(MOST_RIVALS)
        .map(|&(rival, ticks)| {
            (ticks, Sorter::BuiltIn(rival).title(language), painter.colours.line)
        })
        .collect();
    bars.extend(open.rival_examples.iter().map(|&(example, ticks)| {
        (ticks, say!(painter, format!("example-{}", example.name())), painter.colours.line)
    }));
    bars.push((open.level.par.three, say!(painter, "three-stars"), palette::STAR));
    bars.insert(0, (ticks, say!(painter, "you"), painter.colours.accent));
    bars.sort_by_key(|&(ticks, ..)| ticks);
    let height = 15.5 + 1.7 * bars.len() as f32;
    let Some(mut room) = card.show(painter, over, (stars, say!(painter, heading)), height) else {
        return;
    };
    let buttons = vec![
        (if count < 3 { "improve" } else { "stay" }, CampaignRequest::Rewind.into()),
        ("next-level", CampaignRequest::Next.into()),
    ];
    painter.buttons(buttons, room.with_gap(Rect::cut_bottom, 3.0 * unit, 0.6 * unit));
    let is_farm = open.level.goal.rules().is_some();
    let shown = |ticks: u64| {
        if is_farm {
            format!("{:.1}", ticks as f64 / GAME_TICKS_PER_SECOND as f64)
        } else {
            grouped(ticks)
        }
    };
    let words = if is_farm {
        say!(painter, "level-passed-farm", fields, seconds = shown(ticks))
    } else {
        say!(painter, "level-passed", fields, ticks)
    };
    painter.paragraph(&words, room.cut_top(3.0 * unit), painter.plain(1.1).centred());
    let most = bars.last().map_or(1, |&(ticks, ..)| ticks.max(1));
    for (mut row, (ticks, name, colour)) in Cut::rows(room, bars.len(), 0.15 * unit).zip(bars) {
        let style =
            if colour == painter.colours.accent { painter.bold(1.05) } else { painter.plain(1.05) };
        painter.write(
            name,
            row.with_gap(Rect::cut_left, 0.34 * row.width(), 0.5 * unit),
            style.right(),
        );
        let length = (row.width() - 4.0 * unit) * ticks as f32 / most as f32;
        painter.card(
            row.with_gap(Rect::cut_left, length.max(2.0), 0.4 * unit).padded(0.0, 0.15 * unit),
            0.3 * unit,
            colour,
        );
        painter.write(shown(ticks), row, style);
    }
}
