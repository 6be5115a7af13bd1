//! How a level's run went: why it failed, or its stars and its chart.

use super::{CampaignRequest, OpenLevel, captions::plain_text};
use crate::{
    game::{
        core::*,
        draw::*,
        farm::HarvestAnimation,
        modes::{result_card::ResultCard, trails::MOST_STARS},
        platform::CampaignProgress,
        ui::{Overlay, OverlayContext, Ui, Weight},
    },
    pack::{Case, Pass, Verdict},
    script::{Data, GAME_TICKS_PER_SECOND, Sorter},
};
use bevy::prelude::*;

/// The chart has bars for at most this many built-in strategies.
const MOST_RIVALS: usize = 4;
/// A run with more commands than this still to play can be skipped.
const WORTH_SKIPPING: f64 = 12.0;
/// The height of the strip under the field that says why a script failed, in units.
pub(super) const FOOTER_HEIGHT: f32 = 3.9;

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
    let footer = room.cut_bottom(FOOTER_HEIGHT * overlay.unit);
    let has_ended =
        playback.is_finished() && harvests.iter_many(lanes).all(|harvest| harvest.ending() >= 1.0);
    match &open.verdict {
        &Some(Verdict::Passed(pass)) if has_ended => {
            let is_helped = open.record(&progress).solution_shown;
            return show_pass(overlay, &mut card, open, (pass, is_helped), whole);
        }
        Some(Verdict::Failed(failure)) if has_ended || failure.is_endless() => {
            let reason = plain_text(failure.reason.get(overlay.language()));
            let words = match &failure.case {
                // The picture shows the call and both answers.
                Some(Case::Call(_))
                    if failure.got.as_ref().is_some_and(|got| *got != Data::None) =>
                {
                    say!(overlay, "failed-call")
                }
                Some(Case::Field(_))
                    if failure.case != open.preview.example && open.level.rules().is_none() =>
                {
                    say!(overlay, "failed-elsewhere", reason)
                }
                _ => reason,
            };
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
    (pass, is_helped): (Pass, bool),
    over: Rect,
) {
    let Pass { ticks, stars: star_count, cases: fields, size, .. } = pass;
    let unit = overlay.unit;
    let stars = Stars::won(star_count, is_helped);
    let heading = if is_helped {
        "solved-with-help"
    } else if open.completes_chapter {
        "chapter-done"
    } else if star_count == MOST_STARS && open.level.function().is_none() {
        "level-mastered"
    } else {
        "solved"
    };
    let bars = chart_bars(overlay, open, ticks);
    let height = 15.5 + 1.7 * bars.len() as f32;
    let Some(mut room) = card.show(overlay, over, stars, say!(overlay, heading), height) else {
        return;
    };
    let goes_on = open.way_back.is_none() && open.level.next().is_some();
    let buttons = vec![
        (if star_count < MOST_STARS { "improve" } else { "stay" }, CampaignRequest::Rewind.into()),
        (if goes_on { "next-level" } else { "level-done" }, CampaignRequest::Next.into()),
    ];
    overlay.buttons(buttons, room.with_gap(Rect::cut_bottom, 3.0 * unit, 0.6 * unit));
    // A level that farms from bare grass is scored in the game's seconds.
    let in_seconds = open.level.rules().is_some();
    let words = if in_seconds {
        say!(overlay, "level-passed-farm", fields, seconds = time_text(ticks, in_seconds))
    } else if open.level.function().is_some() {
        say!(overlay, "level-passed-calls", calls = fields, ticks, size)
    } else {
        say!(overlay, "level-passed", fields, ticks)
    };
    overlay.paragraph(&words, room.cut_top(3.0 * unit), overlay.plain(1.1).centred());
    draw_chart(overlay, bars, in_seconds, room);
}

/// Returns the bars of the player, the rivals and the par for three stars, the quickest first.
/// There are none if the player has nobody to be compared with.
fn chart_bars(overlay: &Overlay, open: &OpenLevel, own_ticks: u64) -> Vec<Bar> {
    let colours = overlay.colours;
    // The player's bar is added first, so that it stays ahead of any that it ties with.
    let mut bars =
        vec![Bar { ticks: own_ticks, name: say!(overlay, "you"), colour: colours.accent }];
    for &(rival, ticks) in open.preview.rivals.iter().take(MOST_RIVALS) {
        let name = Sorter::BuiltIn(rival).title(overlay.language());
        bars.push(Bar { ticks, name, colour: colours.line });
    }
    for &(example, ticks) in &open.preview.rival_examples {
        let name = say!(overlay, format!("example-{}", example.name()));
        bars.push(Bar { ticks, name, colour: colours.line });
    }
    if let Some(par) = open.level.file.par {
        bars.push(Bar {
            ticks: par.three,
            name: say!(overlay, "three-stars"),
            colour: palette::STAR,
        });
    }
    if bars.len() == 1 {
        return Vec::new();
    }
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
