//! Keeps the device on a thread of its own.

use super::{
    LINGER, Play, QUEUED_CUES,
    device::{Output, open},
};
use crate::threads;
use bevy::prelude::{App, debug};
use cpal::traits::{DeviceTrait, HostTrait};
use std::sync::mpsc::{Receiver, sync_channel};

/// Starts the speaker's thread, and returns the function that hands it something to play.
pub(super) fn start(_: &mut App) -> impl Fn(Play) + Send + Sync + use<> {
    let (requests, received) = sync_channel(QUEUED_CUES);
    // Opening a device can block, and on some systems its stream must stay on one thread.
    _ = threads::spawn("speaker", move || serve(&received, open));
    move |request| _ = requests.try_send(request)
}

/// The name of the device, if a stream opens on it.
pub fn find_speaker() -> Result<String, &'static str> {
    const ADVICE: &str = "no sound device opens, so the window is silent; videos still have sound. \
        Connect a speaker, or on Linux install pipewire-alsa or libasound2-plugins";
    let device = open().and_then(|_| cpal::default_host().default_output_device()).ok_or(ADVICE)?;
    Ok(device.description().map_or("the default device".into(), |about| about.name().into()))
}

/// Plays each request as it comes. It looks for the default device again whenever a sound finds
/// none open.
fn serve<Stream>(requests: &Receiver<Play>, mut open: impl FnMut() -> Option<Output<Stream>>) {
    let mut output: Option<Output<Stream>> = None;
    loop {
        let request = requests.recv_timeout(LINGER).or_else(|_| {
            // After a long silence the device is closed, and the wait goes on without it.
            output = None;
            requests.recv()
        });
        let Ok(request) = request else { return };
        if output.as_ref().is_some_and(|output| output.play(request)) {
            continue;
        }
        // The old stream is closed first, since a device may take only one stream.
        drop(output);
        output = open();
        debug!(found = output.is_some(), "audio device");
        if !output.as_ref().is_some_and(|output| output.play(request)) {
            // These sounds waited while the device was sought, and would come late.
            while requests.try_recv().is_ok() {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    };

    #[test]
    fn sound_comes_back_after_its_device_goes_away() {
        let (requests, received) = sync_channel(QUEUED_CUES);
        let (plug_in, devices) = sync_channel(0);
        let speaker = std::thread::spawn(move || serve(&received, || devices.recv().ok()?));
        let play = |gain| requests.send(Play::Music(gain)).unwrap();
        let device = || {
            let (to_synth, heard) = sync_channel(8);
            let is_lost = Arc::<AtomicBool>::default();
            (Output { _stream: (), to_synth, is_lost: Arc::clone(&is_lost) }, heard, is_lost)
        };
        let (first, heard, is_lost) = device();
        play(1.0);
        plug_in.send(Some(first)).unwrap();
        assert_eq!(heard.recv().unwrap(), Play::Music(1.0));

        is_lost.store(true, Relaxed);
        play(2.0);
        plug_in.send(None).unwrap();
        let (mut second, heard_again, _) = device();
        // A sound that comes during the failed search is dropped, so play until it looks again.
        while let Err(std::sync::mpsc::TrySendError::Full(Some(back))) =
            plug_in.try_send(Some(second))
        {
            second = back;
            _ = requests.try_send(Play::Music(3.0));
        }
        assert_eq!((heard_again.recv().unwrap(), heard.recv().ok()), (Play::Music(3.0), None));
        drop(requests);
        drop(plug_in);
        speaker.join().unwrap();
    }
}
