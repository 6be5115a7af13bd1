//! What drawing a race adds to the cost of recording.
//!
//! Each case is the whole `record` command, in turn, several times over. The baseline is an empty
//! scene. In both, every frame is drawn, read back and encoded, even if nothing in it has changed.

use std::{error::Error, path::Path, process::Command, time::Instant};

const ROUNDS: usize = 3;
const SECONDS: u32 = 20;
const FRAMES: u32 = 30 * SECONDS;

const RACE: &str = "race --size 32 --seed 1 --strategy bubble,cocktail";
const SIX: &str = "race --size 32 --seed 1 --strategy bubble,cocktail,bubble-cocktail,cocktail-bounded,insertion,insertion-2d";
const EMPTY: &str = "scene empty.toml";

fn seconds(folder: &Path, what: &str, resolution: &str) -> Result<f64, Box<dyn Error>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefarm"));
    command.current_dir(folder).arg("record").args(what.split(' ')).arg("--draw-every-frame");
    command.args(["--resolution", resolution, "--duration", &SECONDS.to_string(), "-o", "out.mp4"]);
    let start = Instant::now();
    let output = command.output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    Ok(start.elapsed().as_secs_f64())
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    std::fs::write(
        folder.path().join("empty.toml"),
        "version = 1\ntitle = ''\n[[step]]\nheading = ''\n",
    )?;
    for (name, race, resolution) in
        [("two lanes", RACE, "1280x720"), ("six lanes", SIX, "1920x1080")]
    {
        let mut times = [Vec::new(), Vec::new()];
        for _ in 0..ROUNDS {
            for (what, times) in [race, EMPTY].into_iter().zip(&mut times) {
                times.push(seconds(folder.path(), what, resolution)?);
            }
        }
        let [race, empty] = times.map(|mut times| {
            times.sort_by(f64::total_cmp);
            1e3 * times[ROUNDS / 2] / f64::from(FRAMES)
        });
        println!(
            "{name} of 32×32 at {resolution}: {race:.1} ms a frame, an empty scene {empty:.1}, ratio {:.2}",
            race / empty
        );
    }
    Ok(())
}
