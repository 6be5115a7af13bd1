//! How a level's run went: why it failed, or its stars and its chart.

use super::{CampaignRequest, OpenLevel, captions::plain_text};
use crate::{
    campaign::Verdict,
    game::{
        core::*,
        draw::*,
        farm::HarvestAnimation,
        modes::{result_card::ResultCard, trails::MOST_STARS},
        platform::CampaignProgress,
        ui::{Overlay, OverlayContext, Ui, Weight},
    },
    script::{GAME_TICKS_PER_SECOND, Sorter},
};
use bevy::prelude::*;

/// The chart has bars for at most this many built-in strategies.
const MOST_RIVALS: usize = 4;
/// A run with more commands than this still to play can be skipped.
const WORTH_SKIPPING: f64 = 12.0;

/// How well a script passed its level.
struct Pass {
    ticks: u64,
    stars: u8,
    /// How many fields the judge tried.
    fields: usize,
    /// Whether the player had seen our solution.
    is_helped: bool,
}

/// One row of the chart that compares the player's ticks with others'.
struct Bar {
    ticks: u64,
    name: String,
    colour: Srgba,
}

/// Shows the verdict once its run has played, and until then a button that skips to the end.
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
            let pass = Pass { ticks, stars, fields, is_helped };
            return show_pass(overlay, &mut card, open, pass, whole);
        }
        Some(Verdict::Failed { case, reason, endless, .. }) if has_ended || *endless => {
            let reason = plain_text(reason.say(overlay.language()));
            let is_on_the_example = case.field == open.level.example().field;
            let words =
                if is_on_the_example { reason } else { say!(overlay, "failed-elsewhere", reason) };
            show_failure(overlay, &words, footer);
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

/// Shows why the script failed, with a button to try again.
fn show_failure(overlay: &mut Overlay, reason: &str, area: Rect) {
    let unit = overlay.unit;
    overlay.card(area, 0.6 * unit, overlay.colours.wash(palette::ALARM));
    let mut inside = area.padded(0.7 * unit, 0.3 * unit);
    let button = inside.with_gap(Rect::cut_right, 6.5 * unit, 0.5 * unit);
    overlay.button("retry", button.padded(0.0, 0.3 * unit), Weight::Main, CampaignRequest::Rewind);
    overlay.paragraph(reason, inside, overlay.bold(1.05));
}

/// Shows the result card over `over`, with its stars, its chart and its buttons.
fn show_pass(
    overlay: &mut Overlay,
    card: &mut ResultCard,
    open: &OpenLevel,
    pass: Pass,
    over: Rect,
) {
    let Pass { ticks, stars: star_count, fields, is_helped } = pass;
    let unit = overlay.unit;
    let stars = Stars::won(star_count, is_helped);
    let heading = if is_helped {
        "solved-with-help"
    } else if open.completes_chapter {
        "chapter-done"
    } else if star_count == MOST_STARS {
        "level-mastered"
    } else {
        "solved"
    };
    let bars = chart_bars(overlay, open, ticks);
    let height = 15.5 + 1.7 * bars.len() as f32;
    let Some(mut room) = card.show(overlay, over, stars, say!(overlay, heading), height) else {
        return;
    };
    let buttons = vec![
        (if star_count < MOST_STARS { "improve" } else { "stay" }, CampaignRequest::Rewind.into()),
        ("next-level", CampaignRequest::Next.into()),
    ];
    overlay.buttons(buttons, room.with_gap(Rect::cut_bottom, 3.0 * unit, 0.6 * unit));
    // A level that farms from bare grass is scored in the game's seconds.
    let in_seconds = open.level.goal.rules().is_some();
    let words = if in_seconds {
        say!(overlay, "level-passed-farm", fields, seconds = time_text(ticks, in_seconds))
    } else {
        say!(overlay, "level-passed", fields, ticks)
    };
    overlay.paragraph(&words, room.cut_top(3.0 * unit), overlay.plain(1.1).centred());
    draw_chart(overlay, bars, in_seconds, room);
}

/// Returns the bars of the player, the rivals and the par for three stars, the quickest first.
fn chart_bars(overlay: &Overlay, open: &OpenLevel, own_ticks: u64) -> Vec<Bar> {
    let colours = overlay.colours;
    // The player's bar is added first, so that it stays ahead of any that it ties with.
    let mut bars =
        vec![Bar { ticks: own_ticks, name: say!(overlay, "you"), colour: colours.accent }];
    for &(rival, ticks) in open.rivals.iter().take(MOST_RIVALS) {
        let name = Sorter::BuiltIn(rival).title(overlay.language());
        bars.push(Bar { ticks, name, colour: colours.line });
    }
    for &(example, ticks) in &open.rival_examples {
        let name = say!(overlay, format!("example-{}", example.name()));
        bars.push(Bar { ticks, name, colour: colours.line });
    }
    let name = say!(overlay, "three-stars");
    bars.push(Bar { ticks: open.level.par.three, name, colour: palette::STAR });
    bars.sort_by_key(|bar| bar.ticks);
    bars
}

fn draw_chart(overlay: &mut Overlay, bars: Vec<Bar>, in_seconds: bool, area: Rect) {
    let unit = overlay.unit;
    let most = bars.last().map_or(1, |bar| bar.ticks.max(1));
    let rows = Cut::rows(area, bars.len(), 0.15 * unit);
    for (mut row, Bar { ticks, name, colour }) in rows.zip(bars) {
        let is_own = colour == overlay.colours.accent;
        let style = if is_own { overlay.bold(1.05) } else { overlay.plain(1.05) };
        let name_place = row.with_gap(Rect::cut_left, 0.34 * row.width(), 0.5 * unit);
        overlay.write(name, name_place, style.right());
        let length = (row.width() - 4.0 * unit) * ticks as f32 / most as f32;
        let bar_place = row.with_gap(Rect::cut_left, length.max(2.0), 0.4 * unit);
        overlay.card(bar_place.padded(0.0, 0.15 * unit), 0.3 * unit, colour);
        overlay.write(time_text(ticks, in_seconds), row, style);
    }
}

/// Writes a run's length as a bare number, of seconds or of ticks.
fn time_text(ticks: u64, in_seconds: bool) -> String {
    if in_seconds {
        format!("{:.1}", ticks as f64 / GAME_TICKS_PER_SECOND as f64)
    } else {
        grouped(ticks)
    }
}
