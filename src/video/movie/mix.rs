//! Mixes music and voices with the game's sounds. ffmpeg does the work, on raw files in staging.

use super::{Ffmpeg, soundtrack::SAMPLE_RATE};
use crate::{
    files::{self, display_name, text::LoadError},
    message::{Explain, message},
    video::{OwnSound, VideoError, VoiceLengths, staging::Staging},
};
use std::{
    fs::{self, File},
    io::{self, Seek, SeekFrom},
    path::Path,
};

/// In LUFS. Video sites play everything at about the last.
const VOICE_LOUDNESS: f64 = -18.0;
const MUSIC_LOUDNESS: f64 = -21.0;
const FINAL_LOUDNESS: f64 = -14.0;
/// Anything quieter is taken for silence, and is not raised.
const SILENCE: f64 = -69.0;
/// 2 dB below full scale, which leaves room for the encoder's overshoot.
const PEAK: f64 = 0.79;
/// Lowers the rest by about 12 dB while someone speaks.
const DUCKING: &str = "sidechaincompress=threshold=0.018:ratio=8:attack=30:release=600";
const FADE_OUT_SECONDS: f64 = 1.5;
/// That of the longest video.
const LONGEST_SECONDS: u32 = 4 * 3600;
/// Two channels of floats, which cannot clip on the way.
const SAMPLE_BYTES: u64 = 8;

const MUSIC: &str = "music";
const VOICE: &str = "voice";
/// The steps' clips, each at its time.
const STEP_VOICES: &str = "steps";

pub(super) struct Mix {
    has_music: bool,
    has_voice: bool,
    step_voices: File,
    pub(super) lengths: VoiceLengths,
}

/// Runs ffmpeg in the staging folder.
#[derive(Clone, Copy)]
pub(super) struct Mixer<'a> {
    pub(super) ffmpeg: &'a Ffmpeg,
    pub(super) staging: &'a Staging,
}

fn raw() -> String {
    format!("-f f32le -ar {SAMPLE_RATE} -ac 2")
}

fn clip_name(clip: usize) -> String {
    format!("clip-{clip}")
}

impl Mix {
    /// Decodes every file, so that a bad one is found before the first frame.
    pub(super) fn open(sound: &OwnSound, mixer: Mixer) -> Result<Self, VideoError> {
        let OwnSound { music, voice, clips } = sound;
        music.as_ref().map(|path| mixer.decode(path, MUSIC, MUSIC_LOUDNESS)).transpose()?;
        let whole =
            voice.as_ref().map(|path| mixer.decode(path, VOICE, VOICE_LOUDNESS)).transpose()?;
        let decode = |(clip, path): (usize, &_)| {
            mixer.decode(Path::new(path), &clip_name(clip), VOICE_LOUDNESS)
        };
        let clips = clips.iter().enumerate().map(decode).collect::<Result<_, _>>()?;
        Ok(Self {
            has_music: music.is_some(),
            has_voice: voice.is_some(),
            step_voices: mixer.staging.create(STEP_VOICES)?,
            lengths: VoiceLengths { whole, clips },
        })
    }

    /// Starts a step's clip at this sample. It cuts off one that is still being spoken.
    pub(super) fn start_clip(
        &mut self,
        clip: usize,
        sample: u64,
        staging: &Staging,
    ) -> io::Result<()> {
        self.step_voices.set_len(sample * SAMPLE_BYTES)?;
        self.step_voices.seek(SeekFrom::End(0))?;
        io::copy(&mut File::open(staging.folder().join(clip_name(clip)))?, &mut self.step_voices)
            .map(drop)
    }

    /// Mixes all with the game's sounds, which `effects` says how to read and which last `samples`.
    /// Returns the options that read the result.
    pub(super) fn finish(
        self,
        effects: &str,
        samples: u64,
        mixer: Mixer,
    ) -> Result<String, VideoError> {
        self.step_voices
            .set_len(samples * SAMPLE_BYTES)
            .map_err(|cause| mixer.staging.failure(cause))?;
        let (raw, seconds) = (raw(), samples as f64 / f64::from(SAMPLE_RATE));
        // What is missing is stood in for by silence, so that there is one graph.
        let silence = format!("-f lavfi -i anullsrc=r={SAMPLE_RATE}:cl=stereo");
        let music = if self.has_music {
            format!("-stream_loop -1 {raw} -i {MUSIC}")
        } else {
            silence.clone()
        };
        let voice = if self.has_voice { format!("{raw} -i {VOICE}") } else { silence };
        let (fade, add) =
            ((seconds - FADE_OUT_SECONDS).max(0.0), "amix=duration=first:normalize=0");
        let graph = format!(
            "[0]volume=0.5[effects];[1]afade=out:st={fade}:d={FADE_OUT_SECONDS}[music];\
             [effects][music]{add}[behind];[2][3]{add},apad,asplit[speech][key];\
             [behind][key]{DUCKING}[ducked];[ducked][speech]{add}"
        );
        let inputs = format!("{effects} {music} {raw} -i {STEP_VOICES} {voice}");
        mixer.run(&format!("{inputs} -filter_complex {graph} -t {seconds} {raw} mixed"))?;
        // Speech has high peaks, and limiting them costs loudness. A second round makes that up.
        let limiter = format!(",alimiter=limit={PEAK}:level=false");
        mixer.level("mixed", "limited", FINAL_LOUDNESS, &limiter)?;
        mixer.level("limited", "levelled", FINAL_LOUDNESS, &limiter)?;
        Ok(format!("{raw} -i levelled"))
    }
}

impl Mixer<'_> {
    fn run(self, options: &str) -> Result<(), VideoError> {
        self.ffmpeg.start(self.staging.folder(), options.split_whitespace())?.finish()
    }

    /// Decodes a user's file into `name` at this loudness, and returns its seconds.
    fn decode(self, path: &Path, name: &str, loudness: f64) -> Result<f64, VideoError> {
        let refusal = |cause| VideoError::BadRequest(files::about(path, cause));
        let whole = fs::canonicalize(path).map_err(|it| refusal(LoadError::from(it).message()))?;
        // The prefix keeps ffmpeg from taking a name for an address.
        let mut input = std::ffi::OsString::from("file:");
        input.push(whole);
        let options = format!("-map 0:a:0 -t {LONGEST_SECONDS} {} decoded", raw());
        let arguments = ["-i".as_ref(), input.as_os_str()]
            .into_iter()
            .chain(options.split(' ').map(AsRef::as_ref));
        let not_sound = |cause| {
            VideoError::BadRequest(message!("video-not-sound", path = display_name(path), cause))
        };
        match self.ffmpeg.start(self.staging.folder(), arguments)?.finish() {
            Err(VideoError::Ffmpeg(cause)) => return Err(not_sound(cause)),
            other => other?,
        }
        let decoded = fs::metadata(self.staging.folder().join("decoded"));
        let samples = decoded.map_err(|cause| self.staging.failure(cause))?.len() / SAMPLE_BYTES;
        if samples == 0 {
            return Err(not_sound(message!("video-sound-empty")));
        }
        self.level("decoded", name, loudness, "")?;
        Ok(samples as f64 / f64::from(SAMPLE_RATE))
    }

    /// Turns the file `from` into `to` at this loudness, by one gain so that ducking is kept.
    fn level(self, from: &str, to: &str, loudness: f64, then: &str) -> Result<(), VideoError> {
        let (raw, folder) = (raw(), self.staging.folder());
        let measure = "ebur128=metadata=1,ametadata=print:key=lavfi.r128.I:file=loudness";
        self.run(&format!("{raw} -i {from} -af {measure} -f null -"))?;
        let failure = |cause| self.staging.failure(cause);
        let log = fs::read_to_string(folder.join("loudness")).map_err(failure)?;
        let measured =
            log.rsplit_once("lavfi.r128.I=").and_then(|(_, last)| last.trim().parse().ok());
        let gain = measured.filter(|&it: &f64| it > SILENCE).map_or(0.0, |it| loudness - it);
        self.run(&format!("{raw} -i {from} -af volume={gain}dB{then} {raw} {to}"))?;
        fs::remove_file(folder.join(from)).map_err(failure)
    }
}
