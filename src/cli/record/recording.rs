//! Makes the scene that the arguments ask for, and records it.

use super::{Args, Failure, LaneArgs, VideoArgs, VideoSubject};
use crate::{
    cli::{autoplay::find_player, field_args::seed_or_fresh, lessons, output},
    files,
    game::{self, RecordError, RecordingOptions},
    interrupt::Interrupt,
    message::{Explain, Message},
    scene::{ContestSetup, Scene, Slides, Step, Subject, TileSetup, TileStart},
    threads,
    tiles::{Side, solver::SequenceTable},
    video::{Output, UserSounds, VideoError},
};
use std::sync::atomic::{AtomicU16, Ordering::Relaxed};

pub(in crate::cli) fn run(args: Args) -> Result<(), Failure> {
    let scene_of = |subject: Subject, video: &VideoArgs| {
        Scene::of(subject.title(video.language.or_system_language()), subject)
    };
    let (mut scene, video) = match args.subject {
        VideoSubject::Race { race, video } => (scene_of(race.setup()?.into(), &video), video),
        VideoSubject::Sorts { sorts, video } => {
            (sorts.scene(video.title.clone(), video.language.or_system_language())?, video)
        }
        VideoSubject::Grid { grid, video } => (scene_of(grid.setup()?.into(), &video), video),
        VideoSubject::Solve { file, moves, players, lanes, video } => {
            let start = TileStart::Board(output::print_notes(files::open_board(&file)?));
            if players.is_empty() && !(lanes.names.is_empty() && lanes.colours.is_empty()) {
                return Err(Failure::BadInput("--names and --colours need --players".into()));
            }
            let subject = if players.is_empty() {
                TileSetup { start, slides: Slides::Best, moves, view: Default::default() }.into()
            } else {
                contest(start, &players, moves, lanes)?
            };
            (scene_of(subject, &video), video)
        }
        VideoSubject::Game { players, seed, lanes, video } => {
            let seed = seed_or_fresh(seed);
            let start = TileStart::Classic(Side::CLASSIC, seed);
            let subject = contest(start, &players, SequenceTable::MOVES, lanes)?;
            (scene_of(subject, &video), video)
        }
        VideoSubject::Lesson { id, video } => (lessons::find(&id)?, video),
        VideoSubject::Scene { file, video } => {
            let scene =
                Scene::open(&file).inspect_err(|error| tell_window(video.supervised, error))?;
            (scene, video)
        }
    };
    if let Some(steps) = video.steps.as_ref().filter(|steps| steps.end > scene.steps.len()) {
        let last = steps.end;
        let all = scene.steps.len();
        return Err(Failure::BadInput(format!("there is no step {last}: the last is {all}")));
    }
    if let Some(title) = &video.title {
        scene.set_title(title.clone());
    }
    if video.supervised {
        scene.forget_source();
    } else {
        scene.notes().iter().for_each(output::note);
    }
    // Every clip and picture is marked as an input, so that the recording cannot overwrite it. That
    // of a step which is left out is never opened, and would not be marked otherwise.
    for path in scene.steps.iter().flat_map(Step::files) {
        files::inputs::remember(path);
    }
    record(scene, video)
}

/// Makes a step in which the players with these names play side by side.
fn contest(
    start: TileStart,
    names: &[String],
    moves: u8,
    lanes: LaneArgs,
) -> Result<Subject, Failure> {
    let refusal = |cause: Message| Failure::BadInput(cause.to_string());
    let known = ContestSetup::contestants(&start);
    let players = names.iter().map(|name| find_player(name.trim().as_ref(), known));
    let players = players.collect::<Result<_, _>>()?;
    let setup = ContestSetup::new(start, players, moves).map_err(refusal)?;
    Ok(ContestSetup { looks: lanes.looks(names.len())?, ..setup }.into())
}

/// Prints an error as JSON for the window that started this recording, if one did. The window then
/// says it in whichever language it has by then.
fn tell_window(supervised: bool, error: &impl Explain) {
    if supervised {
        _ = output::json(&error.message());
    }
}

/// Records the scene, and prints the names of the files that were written.
fn record(scene: Scene, video: VideoArgs) -> Result<(), Failure> {
    let refusal = |error: RecordError| {
        tell_window(video.supervised, &error);
        if error.is_bad_input() {
            Failure::BadInput(error.to_string())
        } else {
            Failure::Other(error.to_string())
        }
    };
    let interrupt =
        Interrupt::on_ctrl_c().map_err(|error| refusal(VideoError::Start(error).into()))?;
    if video.supervised {
        // The window cancels a recording by closing this process's standard input.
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
        sound: UserSounds { music: video.music, voice: video.voice, clips: Vec::new() },
    };
    let options = RecordingOptions {
        scene,
        output,
        steps: video.steps,
        step_numbers: video.step_numbers,
        seconds: video.duration,
        language,
        dark: video.dark,
        draw_every_frame: video.draw_every_frame,
    };
    let thousandths = AtomicU16::new(0);
    let report = |fraction: f32| {
        let done = (1000.0 * fraction) as u16;
        let done_before = thousandths.swap(done, Relaxed);
        if done != done_before && video.supervised {
            _ = output::line(done);
        }
    };
    let status = || (f32::from(thousandths.load(Relaxed)) / 1000.0, String::new());
    let written = output::with_progress(status, || {
        let note = |note: &str| output::note(note);
        threads::block_on(game::record(game::picture::plugin, options, &interrupt, note, report))
    })
    .map_err(refusal)?;
    if let Some(note) = &written.note {
        output::note(note);
        if video.supervised {
            output::json(note)?;
        }
    }
    written.files.iter().try_for_each(|path| output::line(files::display_name(path)))
}
