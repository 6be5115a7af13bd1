//! How long the scrub bar takes on the largest field, and how much memory the run needs.
//!
//! A seek is a whole frame of the game without its rendering: the farm, every entity and every
//! sprite. The baseline only replays the same commands from the start, and touches no entity.

use peak_alloc::PeakAlloc;
use std::{error::Error, hint::black_box, time::Instant};
use tilefarm::{
    HeadlessGame, Seed,
    farm::{Extent, Preset, Strategy},
};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const SEEKS: usize = 200;

/// Times `work` at each place, and returns the median and the worst time, in milliseconds.
fn time_each(places: &[usize], mut work: impl FnMut(usize)) -> (f64, f64) {
    let mut times = Vec::new();
    for &place in places {
        let start = Instant::now();
        work(place);
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    (times[times.len() / 2], times[times.len() - 1])
}

fn main() -> Result<(), Box<dyn Error>> {
    for (preset, strategy) in
        [(Preset::Random, Strategy::Bubble), (Preset::Reversed, Strategy::BubbleCocktail)]
    {
        HEAP.reset_peak_usage();
        let mut game =
            HeadlessGame::of_farm(preset.field(Extent::new(128, 128)?, Seed(1)), strategy);
        let length = game.length();
        // A stride that shares no factor with the count visits every place, in jumps both ways.
        let places: Vec<usize> =
            (0..SEEKS).map(|seek| length * (seek * 77 % SEEKS + 1) / SEEKS).collect();
        let (median, worst) = time_each(&places, |place| game.seek(place));
        let (replay_median, replay_worst) =
            time_each(&places, |place| _ = black_box(game.replay_from_the_start(place)));
        println!("{} on a {} 128×128 field: {length} commands", strategy.name(), preset.name());
        println!("  seek                   median {median:6.1} ms, worst {worst:6.1} ms");
        println!(
            "  replay from the start  median {replay_median:6.1} ms, worst {replay_worst:6.1} ms"
        );
        println!("  ratio of the medians   {:.2}", median / replay_median);
        println!("  peak heap              {:.0} MiB", HEAP.peak_usage_as_mb());
    }
    Ok(())
}
