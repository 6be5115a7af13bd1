//! Play, step, scrub and speed.

use super::{desk::Desk, icons::Icon};
use crate::game::{
    preferences::Preference,
    stage::{Pace, Playback, Transport},
    words::{grouped, say},
};
use bevy_egui::egui::{self, Label, Ui, vec2};

/// With nothing to play, there is only the volume. `marks` are times to point out.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk, playback: Option<&Playback>, marks: &[f64]) {
    ui.horizontal(|ui| {
        playback.inspect(|playback| transport(ui, desk, playback));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            volume(ui, desk);
            if let Some(playback) = playback {
                speed(ui, desk, playback);
                scrubber(ui, desk, playback, marks);
            }
        });
    });
}

fn transport(ui: &mut Ui, desk: &mut Desk, playback: &Playback) {
    let play = if playback.is_playing() { ("pause", Icon::Pause) } else { ("play", Icon::Play) };
    for ((id, icon), transport) in [
        (("to-start", Icon::ToStart), Transport::ToStart),
        (("step-back", Icon::StepBack), Transport::StepBack),
        (play, Transport::PlayOrPause),
        (("step-forward", Icon::StepForward), Transport::StepForward),
        (("to-end", Icon::ToEnd), Transport::ToEnd),
    ] {
        if desk.icon_button(ui, id, icon) {
            desk.send(transport);
        }
    }
}

fn volume(ui: &mut Ui, desk: &mut Desk) {
    let (level, muted) = (desk.settings.volume, desk.settings.muted);
    if let Some(level) = desk.rail(ui, "volume", 64.0, if muted { 0.0 } else { level.into() }, &[])
    {
        desk.send(Preference::Volume(level as f32));
    }
    if desk.icon_button(ui, "mute", if muted { Icon::Muted } else { Icon::Sound }) {
        desk.send(Preference::ToggleMute);
    }
}

fn speed(ui: &mut Ui, desk: &mut Desk, playback: &Playback) {
    let (paces, chosen) = playback.paces();
    let name = match paces[chosen] {
        _ if let Some(speed) = playback.directed_speed() => {
            say!(desk.words, "per-second", count = speed.ceil())
        }
        Pace::PerSecond(count) => say!(desk.words, "per-second", count = count),
        Pace::PerFrame(count) => say!(desk.words, "per-frame", count = count),
    };
    ui.add_sized(vec2(102.0, 30.0), Label::new(name).truncate());
    let notches = (paces.len() - 1) as f64;
    if let Some(fraction) = desk.rail(
        ui,
        "speed",
        (0.13 * ui.available_width()).max(72.0),
        chosen as f64 / notches,
        &[],
    ) {
        desk.send(Transport::SetPace((fraction * notches).round() as usize));
    }
}

fn scrubber(ui: &mut Ui, desk: &mut Desk, playback: &Playback, marks: &[f64]) {
    let (start, end) = playback.span();
    let on_the_clock = |time: f64| grouped((time * playback.ticks_a_unit).ceil() as u64);
    let along = |time: f64| (time - start) / (end - start).max(1.0);
    let total = on_the_clock(end);
    let place = format!("{} / {total}", on_the_clock(playback.time()));
    // As wide as it will ever be, so that the rail keeps still under the pointer.
    ui.add_sized(vec2(16.0 * total.len() as f32 + 26.0, 30.0), Label::new(place));
    if let Some(fraction) = desk.rail(
        ui,
        "timeline",
        ui.available_width(),
        along(playback.time()),
        &marks.iter().map(|&time| along(time)).collect::<Vec<_>>(),
    ) {
        desk.send(if fraction < 1.0 {
            Transport::Seek(start + fraction * (end - start))
        } else {
            Transport::ToEnd
        });
    }
}
