//! Mixes music and voices with the game's sounds. ffmpeg does the work, on raw files in staging.

use super::{
    mixer::{Mixer, SAMPLE_BYTES, raw_format},
    sound_file::SoundFile,
};
use crate::video::soundtrack::SAMPLE_RATE;
use crate::video::{UserSounds, VideoError, VoiceLengths};
use std::{
    fs::File,
    io::{self, Seek, SeekFrom},
    path::PathBuf,
};

/// The loudness of speech in the mix, in LUFS.
const VOICE_LOUDNESS: f64 = -18.0;
/// The loudness of music in the mix, in LUFS.
const MUSIC_LOUDNESS: f64 = -21.0;
/// The loudness of the finished mix, in LUFS. Video sites play everything at about this.
const FINAL_LOUDNESS: f64 = -14.0;
/// The highest sample: 2 dB below full scale, which leaves room for the encoder's overshoot.
const PEAK: f64 = 0.79;
/// The filter that lowers the other sounds by about 12 dB while someone speaks.
const DUCKING: &str = "sidechaincompress=threshold=0.018:ratio=8:attack=30:release=600";
const FADE_OUT_SECONDS: f64 = 1.5;
/// The length of the longest video, and so the most speech that is ever measured.
const LONGEST_SECONDS: u32 = 4 * 3600;
/// The length of music does not matter, so only its start is checked before the first frame.
const MUSIC_CHECKED_SECONDS: u32 = 10;

const MUSIC: &str = "music";
const VOICE: &str = "voice";
const CLIP: &str = "clip";
/// The staged file that holds the steps' clips, each at its time.
const STEP_VOICES: &str = "steps";

/// The user's sounds, and when they start.
pub(super) struct Mix {
    music: Option<SoundFile>,
    voice: Option<SoundFile>,
    clips: Vec<SoundFile>,
    clip_starts: Vec<ClipStart>,
}

/// The moment at which a step's clip begins to be spoken.
struct ClipStart {
    /// An index into [`Mix::clips`].
    clip: usize,
    sample: u64,
}

impl Mix {
    /// Tries every file, so that a bad one is found before the first frame.
    pub(super) fn open(sound: &UserSounds, mixer: Mixer) -> Result<Self, VideoError> {
        let music = |path: &PathBuf| SoundFile::open(path, MUSIC_CHECKED_SECONDS, mixer);
        let speech = |path: &PathBuf| SoundFile::open(path, LONGEST_SECONDS, mixer);
        Ok(Self {
            music: sound.music.as_ref().map(music).transpose()?,
            voice: sound.voice.as_ref().map(speech).transpose()?,
            clips: sound.clips.iter().map(speech).collect::<Result<_, _>>()?,
            clip_starts: Vec::new(),
        })
    }

    pub(super) fn lengths(&self) -> VoiceLengths {
        VoiceLengths {
            whole: self.voice.as_ref().map(|voice| voice.seconds),
            clips: self.clips.iter().map(|clip| clip.seconds).collect(),
        }
    }

    /// Starts a step's clip at this sample. It cuts off one that is still being spoken.
    pub(super) fn start_clip(&mut self, clip: usize, sample: u64) {
        self.clip_starts.push(ClipStart { clip, sample });
    }

    /// Writes the clips into one track of so many samples.
    fn join_clips(&self, samples: u64, mixer: Mixer) -> Result<(), VideoError> {
        let failure = |cause| mixer.staging.failure(cause);
        let mut track = mixer.staging.create(STEP_VOICES)?;
        let ends = self.clip_starts.iter().skip(1).map(|next| next.sample).chain([samples]);
        for (start, end) in self.clip_starts.iter().zip(ends) {
            self.clips[start.clip].decode(end - start.sample, CLIP, VOICE_LOUDNESS, mixer)?;
            let mut clip = File::open(mixer.staging.folder().join(CLIP)).map_err(failure)?;
            track.set_len(start.sample * SAMPLE_BYTES).map_err(failure)?;
            track.seek(SeekFrom::End(0)).map_err(failure)?;
            io::copy(&mut clip, &mut track).map_err(failure)?;
        }
        track.set_len(samples * SAMPLE_BYTES).map_err(failure)
    }

    /// Mixes the user's sounds with the game's. `effects` is the options that read the game's
    /// sounds, which last for `samples`. Returns the options that read the result.
    pub(super) fn finish(
        self,
        effects: &str,
        samples: u64,
        mixer: Mixer,
    ) -> Result<String, VideoError> {
        self.join_clips(samples, mixer)?;
        let raw = raw_format();
        let seconds = samples as f64 / f64::from(SAMPLE_RATE);
        // Silence stands in for missing music or speech, so that one filter graph serves every
        // case.
        let silence = format!("-f lavfi -i anullsrc=r={SAMPLE_RATE}:cl=stereo");
        let music = if let Some(music) = &self.music {
            music.decode(samples, MUSIC, MUSIC_LOUDNESS, mixer)?;
            format!("-stream_loop -1 {raw} -i {MUSIC}")
        } else {
            silence.clone()
        };
        let voice = if let Some(voice) = &self.voice {
            voice.decode(samples, VOICE, VOICE_LOUDNESS, mixer)?;
            format!("{raw} -i {VOICE}")
        } else {
            silence
        };
        let fade_start = (seconds - FADE_OUT_SECONDS).max(0.0);
        let add = "amix=duration=first:normalize=0";
        // Inputs 0 and 1, the game's sounds and the music, are lowered while inputs 2 and 3, the
        // steps' clips and the voice, speak.
        let graph = format!(
            "[0]volume=0.5[effects];[1]afade=out:st={fade_start}:d={FADE_OUT_SECONDS}[music];\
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
