//! Plays the game's sounds and music. With no audio device the game goes on in silence, until one comes.

mod device;
#[cfg_attr(web, path = "browser.rs")]
#[cfg_attr(not(web), path = "desktop.rs")]
mod system;

use crate::{
    game::core::{Preferences, SoundQueue},
    sound::Cue,
};
use bevy::prelude::*;
use std::time::Duration;
#[cfg(not(web))]
pub use system::find_speaker;

/// After this long without a sound the device is closed, so that an idle game costs nothing.
const LINGER: Duration = Duration::from_secs(8);
const QUEUED_CUES: usize = 512;

/// How often the music's volume is sent again, which keeps the device open and finds a new one.
const MUSIC_RENEWAL: Duration = Duration::from_secs(2);

/// Each with its gain.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Play {
    Sound(Cue, f32),
    Music(f32),
}

pub(super) fn plugin(app: &mut App) {
    let play = system::start(app);
    let send =
        move |mut sounds: ResMut<SoundQueue>,
              (settings, window, time): (Res<Preferences>, Single<&Window>, Res<Time<Real>>),
              mut sent: Local<(f32, Duration)>| {
            // Loudness is heard roughly as the square of the slider's place.
            let gain = |volume: f32| if settings.muted { 0.0 } else { volume.powi(2) };
            let audible = sounds.take().into_iter().filter(|_| gain(settings.volume) > 0.0);
            audible.for_each(|cue| play(Play::Sound(cue, gain(settings.volume))));
            let music = if window.focused && !settings.muted { settings.music_volume } else { 0.0 };
            if music != sent.0 || (music > 0.0 && time.elapsed() > sent.1 + MUSIC_RENEWAL) {
                play(Play::Music(music));
                *sent = (music, time.elapsed());
            }
        };
    app.add_systems(Last, send);
}
