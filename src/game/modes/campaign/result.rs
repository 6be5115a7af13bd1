//! How a level's run went: why it failed, or its stars and its chart.

use super::{CampaignRequest, OpenLevel, captions::plain_text};
use crate::{
    campaign::Verdict,
    game::{
        core::*,
        draw::*,
        farm::HarvestAnimation,
        modes::result_card::ResultCard,
        platform::CampaignProgress,
        ui::{Overlay, OverlayContext, Ui, Weight},
    },
    script::{GAME_TICKS_PER_SECOND, Sorter},
};
use bevy::prelude::*;

const MOST_RIVALS: usize = 4;
/// A run with more commands than this still to play can be skipped.
const WORTH_SKIPPING: f64 = 12.0;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    session: ActiveSession<(&OpenLevel, &Playback, &Children)>,
    harvests: Query<&HarvestAnimation>,
    progress: Res<CampaignProgress>,
    mut card: ResultCard,
) {
    let (open, playback, lanes) = *session;
    let overlay = &mut context.on(ui);
    let (banner, mut room) = overlay.area.split();
    let whole = banner.union(room);
    let footer = room.cut_bottom(3.9 * overlay.unit);
    let has_ended =
        playback.is_finished() && harvests.iter_many(lanes).all(|harvest| harvest.ending() >= 1.0);
    match &open.verdict {
        &Some(Verdict::Passed { ticks, stars, fields }) if has_ended => {
            let is_helped = progress.level(&open.level.id).solution_shown;
            return passed(overlay, &mut card, open, (ticks, stars, fields), is_helped, whole);
        }
        Some(Verdict::Failed { case, reason, endless, .. }) if has_ended || *endless => {
            let reason = plain_text(reason.say(overlay.language()));
            let is_on_the_example = case.field == open.level.example().field;
            let words =
                if is_on_the_example { reason } else { say!(overlay, "failed-elsewhere", reason) };
            failed(overlay, &words, footer);
        }
        Some(_) if playback.span().1 - playback.time() > WORTH_SKIPPING => {
            let place = footer.middle(vec2(8.0, 2.4) * overlay.unit);
            overlay.button("skip", place, Weight::Main, PlaybackRequest::ToEnd);
        }
        None if open.judging.is_some() => {
            overlay.write(say!(overlay, "work-judging"), footer, overlay.faint(1.1).centred())
        }
        _ => {}
    }
    card.hide();
}

fn failed(overlay: &mut Overlay, reason: &str, area: Rect) {
    let unit = overlay.unit;
    overlay.card(area, 0.6 * unit, overlay.colours.wash(palette::ALARM));
    let mut inside = area.padded(0.7 * unit, 0.3 * unit);
    let button = inside.with_gap(Rect::cut_right, 6.5 * unit, 0.5 * unit);
    overlay.button("retry", button.padded(0.0, 0.3 * unit), Weight::Main, CampaignRequest::Rewind);
    overlay.paragraph(reason, inside, overlay.bold(1.05));
}

fn passed(
    overlay: &mut Overlay,
    card: &mut ResultCard,
    open: &OpenLevel,
    (ticks, count, fields): (u64, u8, usize),
    is_helped: bool,
    over: Rect,
) {
    let unit = overlay.unit;
    let language = overlay.language();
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
            (ticks, Sorter::BuiltIn(rival).title(language), overlay.colours.line)
        })
        .collect();
    bars.extend(open.rival_examples.iter().map(|&(example, ticks)| {
        (ticks, say!(overlay, format!("example-{}", example.name())), overlay.colours.line)
    }));
    bars.push((open.level.par.three, say!(overlay, "three-stars"), palette::STAR));
    bars.insert(0, (ticks, say!(overlay, "you"), overlay.colours.accent));
    bars.sort_by_key(|&(ticks, ..)| ticks);
    let height = 15.5 + 1.7 * bars.len() as f32;
    let Some(mut room) = card.show(overlay, over, (stars, say!(overlay, heading)), height) else {
        return;
    };
    let buttons = vec![
        (if count < 3 { "improve" } else { "stay" }, CampaignRequest::Rewind.into()),
        ("next-level", CampaignRequest::Next.into()),
    ];
    overlay.buttons(buttons, room.with_gap(Rect::cut_bottom, 3.0 * unit, 0.6 * unit));
    let is_farm = open.level.goal.rules().is_some();
    let shown = |ticks: u64| {
        if is_farm {
            format!("{:.1}", ticks as f64 / GAME_TICKS_PER_SECOND as f64)
        } else {
            grouped(ticks)
        }
    };
    let words = if is_farm {
        say!(overlay, "level-passed-farm", fields, seconds = shown(ticks))
    } else {
        say!(overlay, "level-passed", fields, ticks)
    };
    overlay.paragraph(&words, room.cut_top(3.0 * unit), overlay.plain(1.1).centred());
    let most = bars.last().map_or(1, |&(ticks, ..)| ticks.max(1));
    for (mut row, (ticks, name, colour)) in Cut::rows(room, bars.len(), 0.15 * unit).zip(bars) {
        let style =
            if colour == overlay.colours.accent { overlay.bold(1.05) } else { overlay.plain(1.05) };
        overlay.write(
            name,
            row.with_gap(Rect::cut_left, 0.34 * row.width(), 0.5 * unit),
            style.right(),
        );
        let length = (row.width() - 4.0 * unit) * ticks as f32 / most as f32;
        overlay.card(
            row.with_gap(Rect::cut_left, length.max(2.0), 0.4 * unit).padded(0.0, 0.15 * unit),
            0.3 * unit,
            colour,
        );
        overlay.write(shown(ticks), row, style);
    }
}
