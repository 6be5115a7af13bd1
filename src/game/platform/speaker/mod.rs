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
/// The most requests that may wait for the device.
const QUEUED_CUES: usize = 512;

/// How often the music's volume is sent again, which keeps the device open and finds a new one.
const MUSIC_RENEWAL: Duration = Duration::from_secs(2);

/// A request to the device: a sound to play with its gain, or a new gain for the music.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Play {
    Sound(Cue, f32),
    Music(f32),
}

/// The music's volume as it was last sent to the device, and when that was.
#[derive(Default)]
struct SentMusic {
    volume: f32,
    at: Duration,
}

pub(super) fn plugin(app: &mut App) {
    let play = system::start(app);
    let send = move |mut sounds: ResMut<SoundQueue>,
                     settings: Res<Preferences>,
                     window: Single<&Window>,
                     time: Res<Time<Real>>,
                     mut sent: Local<SentMusic>| {
        // Loudness is heard roughly as the square of the slider's place.
        let gain = if settings.muted { 0.0 } else { settings.volume.powi(2) };
        let cues = sounds.take();
        if gain > 0.0 {
            for cue in cues {
                play(Play::Sound(cue, gain));
            }
        }
        let music = if window.focused && !settings.muted { settings.music_volume } else { 0.0 };
        let needs_renewal = music > 0.0 && time.elapsed() > sent.at + MUSIC_RENEWAL;
        if music != sent.volume || needs_renewal {
            play(Play::Music(music));
            *sent = SentMusic { volume: music, at: time.elapsed() };
        }
    };
    app.add_systems(Last, send);
}
