//! How a level's run went: why it failed, or else the card for its pass.

use super::{CampaignRequest, OpenLevel, captions::plain_text, pass_card};
use crate::{
    game::{
        core::*,
        draw::*,
        farm::HarvestAnimation,
        modes::result_card::{FOOTER_HEIGHT, ResultCard},
        platform::CampaignProgress,
        ui::{Overlay, OverlayContext, Ui, Weight},
    },
    pack::{Case, Verdict},
    script::Data,
};
use bevy::prelude::*;

/// A run with more commands than this still to play can be skipped.
const WORTH_SKIPPING: f64 = 12.0;

/// Shows the verdict once its run has played, and until then a button that skips to the end.
pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    session: ActiveSession<(&mut OpenLevel, &Playback, Option<&Children>)>,
    harvests: Query<&HarvestAnimation>,
    progress: Res<CampaignProgress>,
    mut card: ResultCard,
) {
    let (mut open, playback, lanes) = session.into_inner();
    let lanes = lanes.into_iter().flatten();
    let overlay = &mut context.on(ui);
    let (banner, mut room) = overlay.area.split();

    let footer = room.cut_bottom(FOOTER_HEIGHT * overlay.unit);
    let has_ended =
        playback.is_finished() && harvests.iter_many(lanes).all(|harvest| harvest.ending() >= 1.0);
    if let Some(Verdict::Passed(pass)) = open.verdict
        && has_ended
    {
        let stars = Stars::won(pass.stars, open.record(&progress).solution_shown);
        let Some(stars_due) = card.advance(stars) else { return };
        // The banner makes room for the card in the next frame.
        if open.shows_pass {
            pass_card::show(overlay, &open, &progress, pass, stars.first(stars_due as u8), banner);
            pass_card::show_buttons(overlay, &open, pass, footer);
        } else {
            open.shows_pass = true;
        }
        return;
    }
    if open.shows_pass {
        open.shows_pass = false;
    }
    match &open.verdict {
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
            overlay.write(say!(overlay, "work-judging"), footer, overlay.plain(1.1).centred())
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
