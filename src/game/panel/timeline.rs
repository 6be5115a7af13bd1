//! Play, step, scrub and speed.

use super::{
    desk::{Desk, located},
    icons::Icon,
};
use crate::game::{
    preferences::Preference,
    stage::{Pace, Playback, Transport},
    words::{grouped, say},
};
use bevy_egui::egui::{self, Label, Sense, Ui, vec2};

/// With nothing to play, there is only the volume.
pub(super) fn show(ui: &mut Ui, desk: &mut Desk, playback: Option<&Playback>) {
    ui.horizontal(|ui| {
        playback.inspect(|playback| transport(ui, desk, playback));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            volume(ui, desk);
            if let Some(playback) = playback {
                speed(ui, desk, playback);
                scrubber(ui, desk, playback);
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
    if let Some(level) = rail(ui, desk, "volume", 64.0, if muted { 0.0 } else { level.into() }) {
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
    if let Some(fraction) =
        rail(ui, desk, "speed", (0.13 * ui.available_width()).max(72.0), chosen as f64 / notches)
    {
        desk.send(Transport::SetPace((fraction * notches).round() as usize));
    }
}

fn scrubber(ui: &mut Ui, desk: &mut Desk, playback: &Playback) {
    let (start, end) = playback.span();
    let on_the_clock = |time: f64| grouped((time * playback.ticks_a_unit).ceil() as u64);
    let total = on_the_clock(end);
    let place = format!("{} / {total}", on_the_clock(playback.time()));
    // As wide as it will ever be, so that the rail keeps still under the pointer.
    ui.add_sized(vec2(16.0 * total.len() as f32 + 26.0, 30.0), Label::new(place));
    if let Some(fraction) = rail(
        ui,
        desk,
        "timeline",
        ui.available_width(),
        (playback.time() - start) / (end - start).max(1.0),
    ) {
        desk.send(if fraction < 1.0 {
            Transport::Seek(start + fraction * (end - start))
        } else {
            Transport::ToEnd
        });
    }
}

/// A slider from 0 to 1. Returns where it is being held.
fn rail(ui: &mut Ui, desk: &Desk, id: &str, width: f32, fraction: f64) -> Option<f64> {
    const KNOB: f32 = 8.0;
    let (area, response) =
        ui.allocate_exact_size(vec2(width.max(4.0 * KNOB), 30.0), Sense::CLICK | Sense::DRAG);
    let track = area.shrink2(vec2(KNOB + 4.0, 12.0));
    let knob = track.lerp_inside(vec2(fraction as f32, 0.5));
    let accent = desk.colour(|colours| colours.accent);
    ui.painter().rect_filled(track, 3, desk.colour(|colours| colours.line));
    ui.painter().rect_filled(track.with_max_x(knob.x), 3, accent);
    ui.painter().circle(
        knob,
        KNOB - f32::from(!response.hovered()),
        desk.colour(|colours| colours.paper),
        egui::Stroke::new(3.0, accent),
    );
    let held = located(id, response).on_hover_text(say!(desk.words, id)).interact_pointer_pos()?;
    Some(f64::from((held.x - track.left()) / track.width()).clamp(0.0, 1.0))
}
