use super::{
    composer::{BAR_STEPS, Note, PHRASE_BARS},
    *,
};
use crate::sound::{
    Sound,
    tests::{RATE, alone, decibels, peak, roughness},
};
use std::{collections::BTreeSet, f32::consts::TAU};

const PENTATONIC: [u8; 5] = [0, 2, 4, 7, 9];
const F: u8 = 5;

fn render(rate: usize, seed: u64, seconds: usize) -> Vec<Stereo> {
    let mut audio = vec![[1.0; 2]; rate * seconds];
    Music::new(rate as u32, Seed(seed)).render(&mut audio);
    audio
}

/// Returns an hour of phrases, each as its notes with their steps.
fn an_hour(seed: u64) -> Vec<Vec<(usize, Note)>> {
    let mut composer = Composer::new(Seed(seed));
    let phrase = |_| {
        let mut notes = Vec::new();
        (0..PHRASE_BARS * BAR_STEPS).for_each(|at| composer.step(|note| notes.push((at, note))));
        notes
    };
    (0..225).map(phrase).collect()
}

fn keys(phrase: &[(usize, Note)], instrument: Instrument) -> Vec<(usize, u8)> {
    let played = phrase.iter().filter(|(_, note)| note.instrument == instrument);
    played.map(|(step, note)| (*step, note.key)).collect()
}

#[test]
fn it_fades_in_never_clicks_and_stays_well_under_the_effects() {
    let audio = render(RATE, 1, 36);
    assert!(peak(&audio[..RATE / 4]) < 0.002);
    assert!(roughness(&audio) < 0.001, "{}", roughness(&audio));
    let swap = alone(Sound::Swap { size: 0.5 });
    assert!(peak(&audio) < peak(&swap), "{} {}", peak(&audio), peak(&swap));
    assert!(decibels(&audio, 0) < decibels(&swap[..RATE / 10], 0) - 10.0);
}

#[test]
fn minutes_of_it_stay_even_and_centred() {
    let rate = 4_000;
    let audio = render(rate, 2, 240);
    assert!(peak(&audio) < 0.2, "{}", peak(&audio));
    for bar in audio.chunks(4 * rate).skip(1) {
        assert!((-42.0..-27.0).contains(&decibels(bar, 0)), "{}", decibels(bar, 0));
    }
    assert!((decibels(&audio, 0) - decibels(&audio, 1)).abs() < 1.5);
}

#[test]
fn every_note_is_on_the_scale_of_the_effects_but_for_a_low_f() {
    for (_, note) in an_hour(3).concat() {
        let is_low_f = note.key % 12 == F && note.key < 48;
        assert!(PENTATONIC.contains(&(note.key % 12)) || is_low_f, "{note:?}");
    }
}

#[test]
fn a_pluck_sounds_at_its_pitch_at_any_sample_rate() {
    for rate in [8_000, 44_100] {
        let note =
            Note { instrument: Instrument::Pluck, key: 69, level: 1.0, pan: 0.0, delay: 0.0 };
        let mut audio = vec![[0.0; 2]; rate];
        Tone::new(note, rate as f32).add_to(&mut audio);
        let strength = |hertz: f32| {
            let wave = |at: usize| (TAU * hertz * at as f32 / rate as f32).sin();
            audio.iter().enumerate().map(|(at, both)| both[0] * wave(at)).sum::<f32>().abs()
        };
        assert!(strength(440.0) > 10.0 * strength(438.0).max(strength(442.0)), "at {rate}");
    }
}

#[test]
fn an_hour_has_changing_chords_rests_and_many_different_tunes() {
    let hour = an_hour(4);
    let chords = hour.iter().map(|phrase| keys(phrase, Instrument::Pad));
    assert!(chords.is_sorted_by(|one, next| one != next));
    let plucks: Vec<_> = hour.iter().map(|phrase| keys(phrase, Instrument::Pluck)).collect();
    assert!((20..70).contains(&plucks.iter().filter(|phrase| phrase.is_empty()).count()));
    assert!(plucks.is_sorted_by(|one, next| one != next));
    assert!(BTreeSet::from_iter(&plucks).len() > 120);
}

#[test]
fn only_the_seed_decides_the_music() {
    let rate = 2_000;
    let expected = render(2_000, 5, 20);
    let mut music = Music::new(rate, Seed(5));
    let mut audio = vec![[0.0; 2]; expected.len()];
    audio.chunks_mut(333).for_each(|block| music.render(block));
    assert!(audio == expected && audio != render(2_000, 6, 20));
}

#[test]
fn an_absurd_sample_rate_gives_silence() {
    let mut audio = [[1.0; 2]; 100];
    Music::new(0, Seed(7)).render(&mut audio);
    assert_eq!(peak(&audio), 0.0);
}
