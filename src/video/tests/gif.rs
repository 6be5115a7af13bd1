use super::*;
use ::gif::{ColorOutput, DecodeOptions, Repeat};
use tempfile::tempdir;

/// One frame of a GIF, as a viewer shows it.
struct Seen {
    picture: Vec<Rgb>,
    delay: u64,
    patch_area: usize,
}

fn watch(rate: u32, frames: impl IntoIterator<Item = Frame>) -> Vec<Seen> {
    let folder = tempdir().unwrap();
    let path = folder.path().join("clip.gif");
    record(output(&path, rate), frames);
    let mut options = DecodeOptions::new();
    options.set_color_output(ColorOutput::RGBA);
    let mut decoder = options.read_info(fs::File::open(path).unwrap()).unwrap();
    let mut picture = vec![Rgb::default(); SIDE * SIDE];
    let mut seen = Vec::new();
    while let Some(patch) = decoder.read_next_frame().unwrap() {
        let [left, top, width] = [patch.left, patch.top, patch.width].map(usize::from);
        let (pixels, _) = patch.buffer.as_chunks();
        for (at, &[red, green, blue, alpha]) in pixels.iter().enumerate() {
            if alpha != 0 {
                picture[(top + at / width) * SIDE + left + at % width] = [red, green, blue];
            }
        }
        let delay = patch.delay.into();
        let patch_area = pixels.len();
        seen.push(Seen { picture: picture.clone(), delay, patch_area });
    }
    assert_eq!(decoder.repeat(), Repeat::Infinite);
    seen
}

fn delays(seen: &[Seen]) -> Vec<u64> {
    seen.iter().map(|seen| seen.delay).collect()
}

fn square_at(left: usize) -> Frame {
    let inside = |x, y| (left..left + 8).contains(&x) && (60..68).contains(&y);
    drawn(|x, y| if inside(x, y) { [46, 125, 50] } else { SAND })
}

#[test]
fn few_colours_are_exact_and_only_what_changed_is_stored() {
    let frames: Vec<_> = (0..5).map(|step| square_at(10 + 2 * step)).collect();
    let seen = watch(25, frames.clone());
    assert_eq!(delays(&seen), [4; 5]);
    assert!(seen.iter().zip(&frames).all(|(seen, frame)| seen.picture == colours_of(frame)));
    assert!(seen[1..].iter().all(|seen| seen.patch_area == 10 * 8));
}

#[test]
fn an_unchanged_picture_lengthens_the_delay() {
    let frames = [vec![square_at(0); 3], vec![square_at(9), square_at(9)]].concat();
    assert_eq!(delays(&watch(10, frames)), [30, 20]);
}

#[test]
fn the_total_time_is_true_and_the_last_picture_is_kept_at_any_rate() {
    let frames: Vec<_> = (0..13).map(square_at).collect();
    for rate in [1, 7, 24, 30, 50, 51, 60, 90, 120] {
        for count in [11, 12, 13] {
            let seen = watch(rate, frames[..count].to_vec());
            let expected = (count as f64 * 100.0 / f64::from(rate)).round() as u64;
            assert_eq!(delays(&seen).iter().sum::<u64>(), expected, "{count} at {rate}");
            assert!(seen.iter().all(|seen| seen.delay >= 2), "{count} at {rate}");
            assert!(rate > 50 || seen.len() == count, "{count} at {rate}");
            assert!(seen.last().unwrap().picture == colours_of(&frames[count - 1]));
        }
    }
}

#[test]
fn the_shortest_and_the_longest_holds_fit_a_delay() {
    assert_eq!(delays(&watch(120, [filled(SAND)])), [2]);
    assert_eq!(delays(&watch(1, vec![filled(SAND); 700])), [35_000, 35_000]);
}

#[test]
fn among_thousands_of_colours_flat_ones_stay_exact_and_still_ones_stay_still() {
    let scene = |step: usize| {
        drawn(move |x, y| match y {
            0..32 => [x as u8 * 2, y as u8 * 8, 90],
            32..64 => [(x + 40 * step) as u8, 30, y as u8 * 3],
            _ => [200 + (x / 16) as u8, 180 + step as u8, 120],
        })
    };
    let seen = watch(10, (0..3).map(scene));
    for (step, Seen { picture, .. }) in seen.iter().enumerate() {
        let truth = colours_of(&scene(step));
        assert!(picture[..32 * SIDE] == seen[0].picture[..32 * SIDE]);
        assert!(picture[64 * SIDE..] == truth[64 * SIDE..]);
        let errors = picture.iter().zip(truth).map(|(&seen, truth)| levels_apart(seen, truth));
        assert!(errors.max().unwrap() <= 20);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn a_rate_that_a_gif_cannot_show_is_noted() {
    let folder = tempdir().unwrap();
    let notes = |rate| Recorder::open(output(&folder.path().join("a.gif"), rate)).unwrap().notes();
    assert!(notes(50).is_empty());
    assert!(notes(60)[0].contains("at most 50 frames a second"));
}
