use super::{Cue, Sound, Stereo, Synth, synth::CEILING};
use crate::Seed;

pub(super) const RATE: usize = 48_000;
const FRAME: usize = RATE / 60;
const EVERY_SOUND: [Sound; 9] = [
    Sound::Swap { size: 1.0 },
    Sound::Slide,
    Sound::Merge { exponent: 11 },
    Sound::Nudge,
    Sound::Harvest { share: 1.0 },
    Sound::Fanfare,
    Sound::Star(1),
    Sound::Star(3),
    Sound::Fail,
];

fn centred(sound: Sound) -> Cue {
    Cue { sound, pan: 0.0 }
}

/// Plays the cues of each frame, and then renders until all is silent.
fn perform(frames: impl IntoIterator<Item = Vec<Cue>>) -> Vec<Stereo> {
    let mut synth = Synth::new(RATE as u32);
    let mut frames = frames.into_iter().peekable();
    let mut audio = Vec::new();
    while frames.peek().is_some() || !synth.is_silent() {
        frames.next().into_iter().flatten().for_each(|cue| synth.play(cue));
        let mut block = [[1.0; 2]; FRAME];
        synth.render(&mut block);
        audio.extend(block);
        assert!(audio.len() < 10 * RATE, "it never falls silent");
    }
    audio
}

pub(super) fn alone(sound: Sound) -> Vec<Stereo> {
    perform([vec![centred(sound)]])
}

fn pan_of(lane: usize) -> f32 {
    lane as f32 * 0.32 - 0.8
}

/// Renders two seconds of six lanes that each swap 3,000 times a second.
fn six_busy_lanes() -> Vec<Stereo> {
    let mut rng = Seed(5).rng();
    let mut swap = |lane: usize| Cue {
        sound: Sound::Swap { size: rng.below(10) as f32 / 9.0 },
        pan: pan_of(lane),
    };
    perform((0..120).map(|_| (0..300).map(|nth| swap(nth / 50)).collect()))
}

pub(super) fn peak(audio: &[Stereo]) -> f32 {
    audio.as_flattened().iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

pub(super) fn decibels(audio: &[Stereo], channel: usize) -> f32 {
    let energy: f32 = audio.iter().map(|sample| sample[channel].powi(2)).sum();
    10.0 * (energy / audio.len() as f32).log10()
}

/// Measures clicks by the largest fourth difference, which cancels low tones and magnifies jumps.
pub(super) fn roughness(audio: &[Stereo]) -> f32 {
    let mut left: Vec<f32> = [0.0; 4].into_iter().chain(audio.iter().map(|both| both[0])).collect();
    for _ in 0..4 {
        left = left.windows(2).map(|pair| pair[1] - pair[0]).collect();
    }
    left.iter().fold(0.0, |most, difference| most.max(difference.abs()))
}

/// Measures the pitch by the upward zero crossings, once the overtones have faded.
fn hertz(audio: &[Stereo], rate: usize) -> f32 {
    let crossings: Vec<usize> =
        (rate / 10..rate / 2).filter(|&at| audio[at][0] < 0.0 && audio[at + 1][0] >= 0.0).collect();
    ((crossings.len() - 1) * rate) as f32 / (crossings.last().unwrap() - crossings[0]) as f32
}

#[test]
fn every_sound_starts_at_once_without_a_click_and_dies_away() {
    for sound in EVERY_SOUND {
        let audio = alone(sound);
        assert!(peak(&audio[..RATE / 100]) > 0.05, "{sound:?} is late or faint");
        assert!(peak(&audio) < 0.5, "{sound:?} needs the limiter");
        assert!(roughness(&audio) < 0.01, "{sound:?} clicks: {}", roughness(&audio));
        assert!(peak(&audio[audio.len() - FRAME..]) < 0.001, "{sound:?} is cut short");
    }
}

#[test]
fn the_ten_sizes_climb_the_pentatonic_scale() {
    let scale = [261.6, 293.7, 329.6, 392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0];
    for (size, expected) in scale.into_iter().enumerate() {
        let heard = hertz(&alone(Sound::Swap { size: size as f32 / 9.0 }), RATE);
        assert!((heard - expected).abs() < 0.5, "size {size} is {heard} Hz");
    }
}

#[test]
fn the_pitch_is_the_same_at_any_sample_rate() {
    for rate in [8_000, 44_100, 96_000] {
        let mut synth = Synth::new(rate as u32);
        let mut audio = vec![[0.0; 2]; rate];
        synth.play(centred(Sound::Swap { size: 4.0 / 9.0 }));
        synth.render(&mut audio);
        assert!((hertz(&audio, rate) - 440.0).abs() < 0.5, "at {rate}");
    }
}

#[test]
fn larger_tiles_merge_on_a_higher_note_over_a_fuller_and_deeper_chord() {
    let notes = |exponent| {
        let mut notes = Vec::new();
        Sound::Merge { exponent }.for_each_note(|note| notes.push(note.pitch.hertz()));
        notes
    };
    assert!((2..=13).map(notes).is_sorted_by(|small, large| small[0] * 1.1 < large[0]));
    let steps = [3, 4, 6, 8, 11];
    assert!(steps.map(notes).is_sorted_by(|small, large| small.last() > large.last()));
    let energies = steps.map(|exponent| {
        let audio = alone(Sound::Merge { exponent });
        decibels(&audio, 0) + 10.0 * (audio.len() as f32).log10()
    });
    assert!(energies.is_sorted() && energies[4] > energies[0] + 3.0, "{energies:?}");
}

#[test]
fn each_star_is_higher_and_a_failure_is_softer_than_any() {
    let stars = [1, 2, 3].map(|nth| alone(Sound::Star(nth)));
    assert!(stars.is_sorted_by(|one, next| hertz(one, RATE) * 1.1 < hertz(next, RATE)));
    assert!(stars.iter().all(|star| peak(star) > peak(&alone(Sound::Fail))));
    assert!(alone(Sound::Star(0)) == stars[0] && alone(Sound::Star(200)) == stars[2]);
}

#[test]
fn larger_harvests_run_longer() {
    let harvests = [0.0, 0.5, 1.0].map(|share| alone(Sound::Harvest { share }).len());
    assert!(harvests.is_sorted_by(|shorter, longer| shorter < longer));
}

#[test]
fn panning_moves_a_sound_and_keeps_its_power() {
    let at = |pan| perform([vec![Cue { sound: Sound::Slide, pan }]]);
    let left = at(-1.0);
    let middle = at(0.0);
    let right = at(1.0);
    assert!(decibels(&left, 1) < -100.0 && decibels(&right, 0) < -100.0);
    assert!((decibels(&left, 0) - decibels(&middle, 0) - 3.0).abs() < 0.1);
}

#[test]
fn six_busy_lanes_stay_even_and_smooth() {
    let audio = six_busy_lanes();
    for quarter_second in audio[..2 * RATE].chunks(RATE / 4) {
        for channel in 0..2 {
            let loudness = decibels(quarter_second, channel);
            assert!((-26.0..-15.0).contains(&loudness), "{loudness} dB");
        }
    }
    assert!(roughness(&audio) < 0.01, "{}", roughness(&audio));
}

#[test]
fn a_busy_lane_is_thinned_and_does_not_mute_a_quiet_one() {
    let swap = |pan| Cue { sound: Sound::Swap { size: 0.5 }, pan };
    let flood = [vec![swap(-1.0); 1_000], vec![swap(1.0)]].concat();
    let audio = perform([flood]);
    assert!(audio == perform([vec![swap(-1.0), swap(1.0)]]));
    assert!(decibels(&audio, 1) > decibels(&audio, 0) - 6.0);
}

#[test]
fn everything_everywhere_at_once_never_clips() {
    let everywhere = |sound| (-10..=10).map(move |tenths| Cue { sound, pan: tenths as f32 / 10.0 });
    let audio = perform(vec![EVERY_SOUND.into_iter().flat_map(everywhere).collect(); 10]);
    assert!((0.5..=CEILING).contains(&peak(&audio)), "{}", peak(&audio));
}

#[test]
fn six_harvests_in_unison_are_not_harsh() {
    let harvest = |lane| Cue { sound: Sound::Harvest { share: 1.0 }, pan: pan_of(lane) };
    let audio = perform([(0..6).map(harvest).collect()]);
    assert!(roughness(&audio) < 0.02, "{}", roughness(&audio));
}

#[test]
fn numbers_out_of_range_still_give_sound() {
    for wild in [f32::NAN, f32::INFINITY, -7.0] {
        let sounds = [
            Sound::Swap { size: wild },
            Sound::Harvest { share: wild },
            Sound::Merge { exponent: wild as u8 },
        ];
        let audio = perform([sounds.map(|sound| Cue { sound, pan: wild }).to_vec()]);
        assert!(audio.as_flattened().iter().all(|sample| sample.is_finite()));
        assert!(peak(&audio) > 0.1);
    }
}

#[test]
fn the_size_of_the_blocks_makes_no_difference() {
    let expected = alone(Sound::Fanfare);
    let mut synth = Synth::new(RATE as u32);
    let mut audio = vec![[0.0; 2]; expected.len()];
    synth.play(centred(Sound::Fanfare));
    audio.chunks_mut(333).for_each(|block| synth.render(block));
    assert!(audio == expected && synth.is_silent());
}
