//! Plays the game's sounds. With no audio device the game goes on in silence.

use crate::{
    game::core::{Preferences, SoundQueue},
    sound::{Cue, Stereo, Synth},
    threads,
};
use bevy::prelude::*;
use cpal::{
    FromSample, SampleFormat, SizedSample,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::{
    sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel},
    time::Duration,
};

/// After this long without a sound the device is closed, so that an idle game costs nothing.
const LINGER: Duration = Duration::from_secs(8);
const QUEUED_CUES: usize = 512;

type CueAndGain = (Cue, f32);

pub(super) fn plugin(app: &mut App) {
    let (requests, received) = sync_channel(QUEUED_CUES);
    // Opening a device can block, and on some systems its stream must stay on one thread.
    _ = threads::spawn("speaker", move || serve(&received));
    app.add_systems(Last, move |mut sounds: ResMut<SoundQueue>, settings: Res<Preferences>| {
        let audible =
            sounds.take().into_iter().filter(|_| !settings.muted && settings.volume > 0.0);
        // Loudness is heard roughly as the square of the slider's place.
        audible.for_each(|cue| _ = requests.try_send((cue, settings.volume.powi(2))));
    });
}

/// The name of the device, if a stream opens on it.
pub fn find_speaker() -> Result<String, &'static str> {
    const ADVICE: &str = "no sound device opens, so the window is silent; videos still have sound. \
        Connect a speaker, or on Linux install pipewire-alsa or libasound2-plugins";
    let device = open().and_then(|_| cpal::default_host().default_output_device()).ok_or(ADVICE)?;
    Ok(device.description().map_or("the default device".into(), |about| about.name().into()))
}

fn serve(requests: &Receiver<CueAndGain>) {
    while let Ok(mut request) = requests.recv() {
        let Some((_playing, to_synth)) = open() else { return debug!("no audio device") };
        loop {
            _ = to_synth.try_send(request);
            request = match requests.recv_timeout(LINGER) {
                Ok(request) => request,
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => break,
            };
        }
    }
}

fn open() -> Option<(cpal::Stream, SyncSender<CueAndGain>)> {
    let device = cpal::default_host().default_output_device()?;
    let (config, (to_synth, requests)) =
        (device.default_output_config().ok()?, sync_channel(QUEUED_CUES));
    let stream = match config.sample_format() {
        SampleFormat::I16 => stream::<i16>(&device, config.into(), requests),
        SampleFormat::I32 => stream::<i32>(&device, config.into(), requests),
        _ => stream::<f32>(&device, config.into(), requests),
    }?;
    stream.play().ok()?;
    Some((stream, to_synth))
}

fn stream<Sample: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    requests: Receiver<CueAndGain>,
) -> Option<cpal::Stream> {
    const BLOCK: usize = 256;
    let (channels, mut synth, mut gain) =
        (usize::from(config.channels).max(1), Synth::new(config.sample_rate), 0.0);
    let fill = move |output: &mut [Sample], _: &cpal::OutputCallbackInfo| {
        for (cue, wanted) in requests.try_iter() {
            synth.play(cue);
            gain = wanted;
        }
        for output in output.chunks_mut(BLOCK * channels) {
            let block = &mut [Stereo::default(); BLOCK][..output.len() / channels];
            synth.render(block);
            for (instant, &[left, right]) in output.chunks_mut(channels).zip(&*block) {
                let sides = if channels == 1 { [left.midpoint(right); 2] } else { [left, right] };
                instant
                    .iter_mut()
                    .zip(sides.into_iter().chain(std::iter::repeat(0.0)))
                    .for_each(|(sample, side)| *sample = Sample::from_sample(gain * side));
            }
        }
    };
    device.build_output_stream(config, fill, |error| debug!("audio: {error}"), None).ok()
}
