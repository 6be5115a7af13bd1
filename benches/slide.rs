//! How long a slide in 2048 takes with its save, in a new game and in long ones.
//!
//! A slide is a whole frame of the game without its rendering, and then the writing of both copies of
//! `games.json`. The games take turns, so that a busy machine slows all of them alike.

use std::{error::Error, time::Instant};
use tilefarm::{HeadlessGame, tiles::Slide};

const LENGTHS: [usize; 3] = [20, 20_000, 200_000];
const SLIDES: usize = 400;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let mut games = LENGTHS
        .map(|length| HeadlessGame::of_long_game(length, &folder.path().join(length.to_string())));
    let mut times = LENGTHS.map(|_| Vec::new());
    for slide in Slide::ALL.into_iter().cycle().take(SLIDES) {
        for (game, times) in games.iter_mut().zip(&mut times) {
            let start = Instant::now();
            game.slide_and_save(slide);
            times.push(start.elapsed());
        }
    }
    let medians = times.map(|mut times| *times.select_nth_unstable(SLIDES / 2).1);
    for (length, median) in LENGTHS.into_iter().zip(medians) {
        let ratio = median.div_duration_f64(medians[0]);
        println!("after {length:>6} slides: median {median:.2?}, ratio {ratio:.2}");
    }
    Ok(())
}
