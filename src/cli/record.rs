//! `tilefarm record`: a race, a solve, a lesson or a scene as a video.

use super::{
    Failure,
    field_args::FieldArgs,
    lessons::LanguageArg,
    sorter::{EffortArg, SorterName},
};
use crate::{
    scene::LONGEST_FILM_SECONDS,
    tiles::solver::{Limits, SequenceTable},
    video::{FrameRate, Resolution},
};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  tilefarm record race --size 16 --strategy bubble,cocktail -o race.mp4
  tilefarm record race --strategy mine.py,cocktail --resolution 1080x1920 -o upright.mp4
  tilefarm record solve board.txt --duration 10 -o solve.gif
  tilefarm record lesson turtle --lang ko -o turtle.webm
  tilefarm record scene film.toml -o frames/";

fn examples_of(what: &str) -> String {
    let is_kept = |line: &&str| line.split_whitespace().nth(2).is_none_or(|word| word == what);
    EXAMPLES.lines().filter(is_kept).collect::<Vec<_>>().join("\n")
}

#[derive(Debug, clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {
    #[command(subcommand)]
    what: What,
}

#[derive(Debug, clap::Subcommand)]
enum What {
    /// One to six strategies sorting the same field
    #[command(after_help = examples_of("race"))]
    Race {
        #[command(flatten)]
        field: FieldArgs,
        #[arg(
            long = "strategy",
            value_name = "A[,B…]",
            value_delimiter = ',',
            default_value = "bubble,cocktail"
        )]
        #[arg(help = SorterName::help("A strategy for each lane"))]
        sorters: Vec<SorterName>,
        #[command(flatten)]
        effort: EffortArg,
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
    #[arg(long, value_name = "SECONDS", value_parser = seconds, allow_negative_numbers = true)]
    duration: Option<f64>,
    /// The title to show [default: one made for it]
    #[arg(long, allow_hyphen_values = true)]
    title: Option<String>,
    /// Use the dark colours
    #[arg(long)]
    dark: bool,
    #[command(flatten)]
    language: LanguageArg,
    /// For the window: print thousandths done and any error, and give up when standard input closes
    #[arg(long, hide = true)]
    supervised: bool,
    /// For the benchmark: draw even the frames that have not changed
    #[arg(long, hide = true)]
    draw_every_frame: bool,
}

fn seconds(text: &str) -> Result<f64, String> {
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

#[cfg(feature = "game")]
mod recording {
    use super::{Args, Failure, SorterName, VideoArgs, What};
    use crate::{
        cli::{lessons, output},
        files,
        game::{self, RecordError, RecordingOptions},
        message::Explain,
        scene::{FarmSetup, MOST_LANES, Scene, Slides, Subject, TileSetup, TileStart},
        script::Sorter,
        video::{Interrupt, Output},
    };
    use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

    pub(in crate::cli) fn run(args: Args) -> Result<(), Failure> {
        let of = |subject: Subject, video: &VideoArgs| {
            Scene::of(subject.title(video.language.or_system_language()), subject)
        };
        let (mut scene, video) = match args.what {
            What::Race { sorters, .. } if sorters.len() > MOST_LANES => {
                return Err(Failure::BadInput(format!(
                    "a race has at most {MOST_LANES} lanes, not {}",
                    sorters.len()
                )));
            }
            What::Race { field, sorters, effort, video } => {
                let sorters = SorterName::load_all(&sorters, effort)?;
                let series = field.series(sorters.iter().any(Sorter::is_script))?;
                (of(FarmSetup::new(series, sorters).into(), &video), video)
            }
            What::Solve { file, moves, video } => {
                let start = TileStart::Board(output::noted(files::open_board(&file)?));
                let setup =
                    TileSetup { start, slides: Slides::Best, moves, view: Default::default() };
                (of(setup.into(), &video), video)
            }
            What::Lesson { id, video } => (lessons::find(&id)?, video),
            What::Scene { file, video } => (
                Scene::open(&file).inspect_err(|error| tell_window(video.supervised, error))?,
                video,
            ),
        };
        if let Some(title) = &video.title {
            scene.set_title(title.clone());
        }
        if video.supervised {
            scene.forget_source();
        } else {
            scene.notes().iter().for_each(output::note);
        }
        record(scene, video)
    }

    /// The window says the cause in whichever language it has by then.
    fn tell_window(supervised: bool, error: &impl Explain) {
        if supervised {
            _ = output::json(&error.message());
        }
    }

    fn record(scene: Scene, video: VideoArgs) -> Result<(), Failure> {
        let refusal = |error: RecordError| {
            tell_window(video.supervised, &error);
            if error.is_bad_input() {
                Failure::BadInput(error.to_string())
            } else {
                Failure::Other(error.to_string())
            }
        };
        let interrupt = Interrupt::on_ctrl_c().map_err(|error| refusal(error.into()))?;
        if video.supervised {
            let interrupt = interrupt.clone();
            std::thread::spawn(move || {
                _ = std::io::copy(&mut std::io::stdin(), &mut std::io::sink());
                interrupt.raise();
            });
        }
        let language = video.language.or_system_language();
        let output = Output {
            path: video.output,
            resolution: video.resolution,
            rate: video.fps,
            title: scene.title.get(language).into(),
        };
        let options = RecordingOptions {
            scene,
            output,
            seconds: video.duration,
            language,
            dark: video.dark,
            draw_every_frame: video.draw_every_frame,
        };
        let thousandths = AtomicU16::new(0);
        let report = |fraction: f32| {
            let done = (1000.0 * fraction) as u16;
            if thousandths.swap(done, Relaxed) != done && video.supervised {
                _ = output::line(done);
            }
        };
        let status = || (f32::from(thousandths.load(Relaxed)) / 1000.0, String::new());
        let written = output::with_progress(status, || {
            game::record(
                game::picture::plugin,
                options,
                &interrupt,
                |note| output::note(note),
                report,
            )
        })
        .map_err(refusal)?;
        written.iter().try_for_each(|path| output::line(files::display_name(path)))
    }
}
