//! An open sound device, and the mixing of sounds and music for it.

use super::{Play, QUEUED_CUES};
use crate::{
    Seed,
    sound::{Music, Stereo, Synth},
};
use cpal::{
    ErrorKind, FromSample, SampleFormat, SizedSample,
    traits::{DeviceTrait, HostTrait, StreamTrait},
};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering::Relaxed},
    mpsc::{Receiver, SyncSender, sync_channel},
};

/// The share of the way to a new volume that the music goes in each sample, so that it never clicks.
const MUSIC_GLIDE: f32 = 1e-4;
/// The music is not worked out while its present and its wanted gain add up to no more than this.
const SILENT_GAIN: f32 = 1e-4;

/// An open device. Dropping `_stream` closes it.
pub(super) struct Output<Stream> {
    pub(super) _stream: Stream,
    pub(super) to_synth: SyncSender<Play>,
    pub(super) is_lost: Arc<AtomicBool>,
}

impl<Stream> Output<Stream> {
    /// Hands a request to the synthesiser. Returns false if the device has gone, or no longer asks
    /// for sound.
    pub(super) fn play(&self, request: Play) -> bool {
        !self.is_lost.load(Relaxed) && self.to_synth.try_send(request).is_ok()
    }
}

/// Opens the system's default device, if there is one that works.
pub(super) fn open() -> Option<Output<cpal::Stream>> {
    // ALSA would print its search for a device. This keeps that in a buffer, for this thread.
    #[cfg(target_os = "linux")]
    let _ = alsa::Output::local_error_handler();
    let device = cpal::default_host().default_output_device()?;
    let config = device.default_output_config().ok()?;
    let (to_synth, requests) = sync_channel(QUEUED_CUES);
    let is_lost = Arc::default();
    let build = match config.sample_format() {
        SampleFormat::I16 => stream::<i16>,
        SampleFormat::I32 => stream::<i32>,
        _ => stream::<f32>,
    };
    let stream = build(&device, config.into(), requests, Arc::clone(&is_lost))?;
    stream.play().ok()?;
    Some(Output { _stream: stream, to_synth, is_lost })
}

/// Builds the stream that mixes the sounds and the music, in the device's type of sample.
fn stream<Sample: SizedSample + FromSample<f32>>(
    device: &cpal::Device,
    config: cpal::StreamConfig,
    requests: Receiver<Play>,
    is_lost: Arc<AtomicBool>,
) -> Option<cpal::Stream> {
    // How many samples of each channel are worked out at a time.
    const BLOCK: usize = 256;
    let channels = usize::from(config.channels).max(1);
    let mut synth = Synth::new(config.sample_rate);
    let mut gain = 0.0;
    let mut music = Music::new(config.sample_rate, Seed::fresh());
    let mut music_gain = 0.0;
    let mut wanted_music_gain = 0.0;
    let fill = move |output: &mut [Sample], _: &cpal::OutputCallbackInfo| {
        for request in requests.try_iter() {
            match request {
                Play::Sound(cue, wanted) => {
                    synth.play(cue);
                    gain = wanted;
                }
                Play::Music(wanted) => wanted_music_gain = wanted,
            }
        }
        for output in output.chunks_mut(BLOCK * channels) {
            let block = &mut [Stereo::default(); BLOCK][..output.len() / channels];
            let tune = &mut [Stereo::default(); BLOCK][..block.len()];
            synth.render(block);
            if music_gain + wanted_music_gain > SILENT_GAIN {
                music.render(tune);
            }
            for ((instant, sound), tune) in output.chunks_mut(channels).zip(&*block).zip(&*tune) {
                music_gain += MUSIC_GLIDE * (wanted_music_gain - music_gain);
                let [left, right] = [0, 1]
                    .map(|side| (gain * sound[side] + music_gain * tune[side]).clamp(-1.0, 1.0));
                let sides = if channels == 1 { [left.midpoint(right); 2] } else { [left, right] };
                // Any channels past the first two are silent.
                let levels = sides.into_iter().chain(std::iter::repeat(0.0));
                for (sample, level) in instant.iter_mut().zip(levels) {
                    *sample = Sample::from_sample(level);
                }
            }
        }
    };
    let on_error = move |error: cpal::Error| {
        use ErrorKind::*;
        let plays_on = matches!(error.kind(), Xrun | DeviceChanged | RealtimeDenied);
        if !plays_on {
            is_lost.store(true, Relaxed);
        }
    };
    device.build_output_stream(config, fill, on_error, None).ok()
}
