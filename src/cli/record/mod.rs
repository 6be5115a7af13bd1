//! `tilefarm record`: a race, a solve, a game, a lesson or a scene as a video.

#[cfg(feature = "game")]
mod recording;
mod sorting;

use super::{Failure, lessons::LanguageArg};
use crate::{
    Seed,
    scene::{Colour, LONGEST_FILM_SECONDS, LaneLooks, Phrase},
    tiles::solver::{Limits, SequenceTable},
    video::{FrameRate, Resolution},
};
use std::{ops::Range, path::PathBuf};

const EXAMPLES: &str = "\
Examples:
  tilefarm record race --size 16 --strategy bubble,cocktail -o race.mp4
  tilefarm record race --strategy mine.py,cocktail --resolution 1080x1920 -o upright.mp4
  tilefarm record race --size 48x1 --strategy insertion,quicksort --reach anywhere -o crane.mp4
  tilefarm record race --picture photo.jpg --strategy cocktail --hide drone,queue -o photo.mp4
  tilefarm record sorts -o ten-sorts.mp4
  tilefarm record grid --preset shuffled,nearly-sorted,reversed -o inputs.mp4
  tilefarm record grid --preset shuffled --reach neighbours,anywhere -o machines.mp4
  tilefarm record solve board.txt --duration 10 -o solve.gif
  tilefarm record solve board.txt --players greedy,best -o duel.mp4
  tilefarm record game --players random,corner --names Luck,Plan --seed 1 -o game.mp4
  tilefarm record lesson turtle --lang ko -o turtle.webm
  tilefarm record lesson turtle --steps 3-4 --music music.wav -o part.mp4
  tilefarm record scene film.toml -o frames/";

/// Returns the heading of [`EXAMPLES`], and the examples for one subcommand of `record`.
fn examples_of(what: &str) -> String {
    // The third word of an example is its subcommand. The heading has no third word.
    let is_kept = |line: &&str| line.split_whitespace().nth(2).is_none_or(|word| word == what);
    EXAMPLES.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}

// The arguments of `record`, which are all under its own subcommands.
#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(subcommand)]
    subject: VideoSubject,
}

// The subcommands of `record`: the things that a video can show.
#[derive(Debug, clap::Subcommand)]
enum VideoSubject {
    /// One to six strategies sorting the same field
    #[command(after_help = examples_of("race"))]
    Race {
        #[command(flatten)]
        race: sorting::RaceArgs,
        #[command(flatten)]
        video: VideoArgs,
    },
    /// One sort after another, each on the same row
    #[command(after_help = examples_of("sorts"))]
    Sorts {
        #[command(flatten)]
        sorts: sorting::SortsArgs,
        #[command(flatten)]
        video: VideoArgs,
    },
    /// Strategies against kinds of input, or the drone against the crane, all at once
    #[command(after_help = examples_of("grid"))]
    Grid {
        #[command(flatten)]
        grid: sorting::GridArgs,
        #[command(flatten)]
        video: VideoArgs,
    },
    /// The solver's shortest way to the largest tile
    #[command(after_help = examples_of("solve"))]
    Solve {
        /// The board; `-` is standard input
        file: PathBuf,
        /// How many slides may be made
        #[arg(long, default_value_t = SequenceTable::MOVES, value_parser = clap::value_parser!(u8).range(..=i64::from(Limits::MAX_MOVES)))]
        moves: u8,
        /// Show these side by side: best, greedy
        #[arg(long, value_name = "A,B…", value_delimiter = ',')]
        players: Vec<String>,
        #[command(flatten)]
        lanes: LaneArgs,
        #[command(flatten)]
        video: VideoArgs,
    },
    /// One to six players of 2048, each with the same seed
    #[command(after_help = examples_of("game"))]
    Game {
        /// A player for each lane: random, corner, greedy, the coach as quick, standard or deep, or a bot's file
        #[arg(long, value_name = "A,B…", value_delimiter = ',')]
        #[arg(default_value = "random,corner,greedy,quick")]
        players: Vec<String>,
        /// The same seed gives the same games [default: a new one, which is shown]
        #[arg(long, value_name = "S", allow_negative_numbers = true)]
        seed: Option<Seed>,
        #[command(flatten)]
        lanes: LaneArgs,
        #[command(flatten)]
        video: VideoArgs,
    },
    /// A lesson, with its captions also as subtitles
    #[command(after_help = examples_of("lesson"))]
    Lesson {
        /// An id from `tilefarm lessons`, or a file
        id: PathBuf,
        #[command(flatten)]
        video: VideoArgs,
    },
    /// The steps of a scene file
    #[command(after_help = examples_of("scene"))]
    Scene {
        #[arg(value_name = "SCENE.toml")]
        file: PathBuf,
        #[command(flatten)]
        video: VideoArgs,
    },
}

// The options that name and colour the lanes of a race.
#[derive(Debug, clap::Args)]
struct LaneArgs {
    /// A name for each lane
    #[arg(long, value_name = "A,B…", value_delimiter = ',')]
    names: Vec<String>,
    /// A colour for each lane, by its name or as #rrggbb
    #[arg(long, alias = "colors", value_name = "A,B…", value_delimiter = ',')]
    colours: Vec<Colour>,
}

impl LaneArgs {
    /// Returns the names and colours, and refuses a list that does not have one for each lane.
    fn looks(self, lanes: usize) -> Result<LaneLooks, Failure> {
        for (option, given) in [("--names", self.names.len()), ("--colours", self.colours.len())] {
            if ![0, lanes].contains(&given) {
                let cause = format!("{option} needs one for each lane: {lanes}, not {given}");
                return Err(Failure::BadInput(cause));
            }
        }
        let names = self.names.iter().map(|name| Phrase::Any(name.trim().into())).collect();
        Ok(LaneLooks { names, colours: self.colours })
    }
}

// The options that every recording has: its file, its picture and its sound.
#[derive(Debug, clap::Args)]
struct VideoArgs {
    /// Where to write: .mp4, .webm, .gif, .png for the last frame, or DIR/ for every frame
    #[arg(short, long, value_name = "OUT", allow_hyphen_values = true)]
    output: PathBuf,
    /// Up to 3840x2160, either way up
    #[arg(long, value_name = "WxH", default_value = "1920x1080")]
    resolution: Resolution,
    /// Frames a second, up to 120
    #[arg(long, value_name = "N", default_value_t, allow_negative_numbers = true)]
    fps: FrameRate,
    /// The whole length [default: as long as it takes to follow]
    #[arg(long, value_name = "SECONDS", value_parser = parse_duration, allow_negative_numbers = true)]
    duration: Option<f64>,
    /// The title to show [default: one made for it]
    #[arg(long, allow_hyphen_values = true)]
    title: Option<String>,
    /// A sound file to loop behind the video. It is lowered under speech
    #[arg(long, value_name = "FILE")]
    music: Option<PathBuf>,
    /// A sound file of speech that starts with the video, which then lasts at least as long
    #[arg(long, value_name = "FILE", conflicts_with = "steps")]
    voice: Option<PathBuf>,
    /// Record only these steps, counted from 1
    #[arg(long, value_name = "N|A-B", value_parser = parse_steps, allow_hyphen_values = true)]
    steps: Option<Range<usize>>,
    /// Show each step's number beside its caption
    #[arg(long)]
    step_numbers: bool,
    /// Use the dark colours
    #[arg(long)]
    dark: bool,
    #[command(flatten)]
    language: LanguageArg,
    /// For the window: print thousandths done and any error or note, and give up when standard input closes
    #[arg(long, hide = true)]
    supervised: bool,
    /// For the benchmark: draw even the frames that have not changed
    #[arg(long, hide = true)]
    draw_every_frame: bool,
}

/// Reads `--steps`, which counts from 1, as a range of indices, which count from 0.
fn parse_steps(text: &str) -> Result<Range<usize>, &'static str> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    match [first, last].map(|number| number.trim().parse::<usize>()) {
        [Ok(first), Ok(last)] if (1..=last).contains(&first) => Ok(first - 1..last),
        _ => Err("expected a step such as 3, or a first and a last such as 3-5"),
    }
}

fn parse_duration(text: &str) -> Result<f64, String> {
    let seconds =
        text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= LONGEST_FILM_SECONDS);
    seconds.ok_or_else(|| {
        format!("a video lasts more than 0 and at most {LONGEST_FILM_SECONDS} seconds")
    })
}

#[cfg(not(feature = "game"))]
pub(super) fn run(_: Args) -> Result<(), Failure> {
    Err(Failure::without_game())
}

#[cfg(feature = "game")]
pub(super) use recording::run;
