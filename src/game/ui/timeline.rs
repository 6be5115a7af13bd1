//! The bar along the bottom: play, step, scrub, speed and volume.

use super::{PanelContext, egui, icons::Icon, is_narrow};
use crate::game::core::*;
use bevy::prelude::{Component, InMut};
use egui::{Label, Ui, vec2};

/// Times that a session points out on the timeline.
#[derive(Component, Default)]
pub struct TimelineMarks(pub Vec<f64>);

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    session: Option<ActiveSession<(&Playback, Option<&TimelineMarks>)>>,
) {
    let panel = &mut panel;
    let (playback, marks) = session.map(|session| *session).unzip();
    let marks = marks.flatten().map_or(&[][..], |marks| &marks.0);
    let is_narrow = is_narrow(ui.ctx());
    ui.horizontal(|ui| {
        if let Some(playback) = playback {
            play_buttons(ui, panel, playback);
        }
        if is_narrow {
            if let Some(playback) = playback {
                bare_scrubber(ui, panel, playback, marks);
            }
            return;
        }
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            volume(ui, panel);
            if let Some(playback) = playback {
                speed(ui, panel, playback);
                scrubber(ui, panel, playback, marks);
            }
        });
    });
}

/// Shows the speed in a row of its own, for a narrow window whose bar has no room for it.
pub(super) fn speed_row(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    playback: ActiveSession<&Playback>,
) {
    let from_the_right = egui::Layout::right_to_left(egui::Align::Center);
    ui.horizontal(|ui| ui.with_layout(from_the_right, |ui| speed(ui, &mut panel, &playback)));
}

fn play_buttons(ui: &mut Ui, panel: &mut PanelContext, playback: &Playback) {
    let play = if playback.is_playing() { ("pause", Icon::Pause) } else { ("play", Icon::Play) };
    for ((id, icon), request) in [
        (("to-start", Icon::ToStart), PlaybackRequest::ToStart),
        (("step-back", Icon::StepBack), PlaybackRequest::StepBack),
        (play, PlaybackRequest::PlayOrPause),
        (("step-forward", Icon::StepForward), PlaybackRequest::StepForward),
        (("to-end", Icon::ToEnd), PlaybackRequest::ToEnd),
    ] {
        // A narrow window can spare these two buttons, since the scrubber reaches both ends too.
        let is_left_out = is_narrow(ui.ctx()) && matches!(icon, Icon::ToStart | Icon::ToEnd);
        if !is_left_out && panel.icon_button(ui, id, icon) {
            panel.send(request);
        }
    }
}

fn volume(ui: &mut Ui, panel: &mut PanelContext) {
    let muted = panel.settings.muted;
    let level = if muted { 0.0 } else { f64::from(panel.settings.volume) };
    if let Some(level) = panel.slider(ui, "volume", 64.0, level, &[]) {
        panel.send(PreferenceRequest::Volume(level as f32));
    }
    if panel.icon_button(ui, "mute", if muted { Icon::Muted } else { Icon::Sound }) {
        panel.send(PreferenceRequest::ToggleMute);
    }
}

fn speed(ui: &mut Ui, panel: &mut PanelContext, playback: &Playback) {
    let (paces, chosen) = playback.paces();
    // While a scene's step sets the speed, that is shown in place of the chosen pace.
    let name = if let Some(speed) = playback.step_speed() {
        say!(panel, "per-second", count = speed.ceil())
    } else {
        match paces[chosen] {
            Pace::PerSecond(count) => say!(panel, "per-second", count),
            Pace::PerFrame(count) => say!(panel, "per-frame", count),
        }
    };
    ui.add_sized(vec2(102.0, 30.0), Label::new(name).truncate());
    let last_pace = (paces.len() - 1) as f64;
    let share_of_width = if is_narrow(ui.ctx()) { 1.0 } else { 0.13 };
    let width = (share_of_width * ui.available_width()).max(72.0);
    if let Some(fraction) = panel.slider(ui, "speed", width, chosen as f64 / last_pace, &[]) {
        panel.send(PlaybackRequest::SetPace((fraction * last_pace).round() as usize));
    }
}

/// Shows the playhead's time, and the slider that moves it.
fn scrubber(ui: &mut Ui, panel: &mut PanelContext, playback: &Playback, marks: &[f64]) {
    let on_the_clock = |time: f64| grouped((time * playback.ticks_per_unit).ceil() as u64);
    let (_, end) = playback.span();
    let total = on_the_clock(end);
    let place = format!("{} / {total}", on_the_clock(playback.time()));
    // The label is as wide as it will ever be, so that the slider keeps still under the pointer.
    ui.add_sized(vec2(16.0 * total.len() as f32 + 26.0, 30.0), Label::new(place));
    bare_scrubber(ui, panel, playback, marks);
}

/// Shows only the slider that moves the playhead.
fn bare_scrubber(ui: &mut Ui, panel: &mut PanelContext, playback: &Playback, marks: &[f64]) {
    let (start, end) = playback.span();
    let along = |time: f64| (time - start) / (end - start).max(1.0);
    let marks: Vec<_> = marks.iter().map(|&time| along(time)).collect();
    let width = ui.available_width();
    if let Some(fraction) = panel.slider(ui, "timeline", width, along(playback.time()), &marks) {
        panel.send(if fraction < 1.0 {
            PlaybackRequest::Seek(start + fraction * (end - start))
        } else {
            PlaybackRequest::ToEnd
        });
    }
}
