//! The controls for hints, autoplay and the review of a classic game.

use super::{Coach, CoachRequest};
use crate::{
    game::{core::*, modes::ratings::cost_of, ui::*},
    tiles::player::RatedSlide,
};

pub(super) fn show(ui: &mut Ui, panel: &mut PanelContext, coach: &Coach, playback: &Playback) {
    panel.heading(ui, "coach");
    if panel.toggle(ui, "autoplay", coach.autoplay.is_some()) {
        panel.send(CoachRequest::ToggleAutoplay);
    }
    panel.strength_choice(ui);
    if !show_review(ui, panel, coach, playback) {
        let has_slides = playback.span().1 > 0.0;
        if ui.add_enabled_ui(has_slides, |ui| panel.button(ui, "review")).inner {
            panel.send(CoachRequest::Review);
        } else {
            panel.remark(ui, say!(panel, "coach-explained"));
        }
    }
}

/// Shows a review's progress or its results. Returns false if there is no review.
pub(super) fn show_review(
    ui: &mut Ui,
    panel: &mut PanelContext,
    coach: &Coach,
    playback: &Playback,
) -> bool {
    if let Some(job) = &coach.reviewing {
        panel.request_button(ui, "cancel-review", CoachRequest::CloseReview);
        panel.progress_bar(ui, job.token.fraction());
    } else if let Some(mistakes) = &coach.mistakes {
        review(ui, panel, mistakes, playback.done());
    }
    coach.reviewing.is_some() || coach.mistakes.is_some()
}

/// Lists a review's mistakes, with the one at `turn` selected. A click goes to a mistake.
fn review(ui: &mut Ui, panel: &mut PanelContext, mistakes: &[RatedSlide], turn: usize) {
    if panel.toggle(ui, "close-review", true) {
        panel.send(CoachRequest::CloseReview);
    }
    let summary = match mistakes.first() {
        None => "review-faultless",
        Some(costliest) if costliest.rating.chances().is_some() => "review-explained",
        Some(_) => "review-explained-by-rating",
    };
    panel.remark(ui, say!(panel, summary));
    panel.list(ui, |ui, panel| {
        let mut tile_above = None;
        for (place, mistake) in mistakes.iter().enumerate() {
            if let Some(chances) = mistake.rating.chances()
                && tile_above.replace(chances.tile) != Some(chances.tile)
            {
                ui.label(say!(panel, "chance-of", tile = chances.tile.to_string()));
            }
            let name = say!(panel, "slide-number", number = mistake.turn + 1);
            let id = format!("mistake-{place}");
            let cost = cost_of(mistake.rating, panel.language());
            if panel.entry(ui, &id, name, cost, mistake.turn == turn).clicked() {
                panel.send(PlaybackRequest::Seek(mistake.turn as f64));
            }
        }
    });
    if mistakes.iter().any(|mistake| mistake.turn == turn) {
        panel.request_button(ui, "try-position", CoachRequest::TryPosition);
    }
}
