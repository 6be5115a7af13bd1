//! Each screen, rendered and held against its snapshot in `tests/snapshots`: the whole window, and
//! the picture alone as a video shows it.
//!
//! After a change that is meant, run the test with `TILEFARM_UPDATE_SNAPSHOTS=1`, and look at the
//! new files before you commit them.

use super::*;
use crate::{
    farm::{Extent, Preset, Reach, Strategy},
    game::{
        modes::{bots::BotRequest, pack_editor},
        platform::record::OffscreenRenderer,
        ui,
    },
    puzzles::{Kind, PuzzleId},
    scene::{FarmSetup, FarmView, TileView},
    script::{Example, Rules, Sorter},
    tiles::{Side, Slide},
    video::Resolution,
};
use bevy::{app::Plugins, time::TimeUpdateStrategy};
use std::{fs::File, io::BufReader, path::Path, time::Duration};

const PICTURE: Resolution = Resolution { width: 800, height: 450 };
const WINDOW: Resolution = Resolution { width: 1120, height: 630 };
/// Graphics drivers round differently, so a pixel may be off by this much in any channel,
const MOST_ERROR: u8 = 24;
/// and this many pixels by more. One wrong digit is more than that.
const MOST_WRONG_PIXELS: usize = 20;

fn wrong_pixels(one: &[u8], other: &[u8]) -> usize {
    let differs = |(one, other): &(&[u8], &[u8])| {
        one.iter().zip(*other).any(|(a, b)| a.abs_diff(*b) > MOST_ERROR)
    };
    one.chunks(4).zip(other.chunks(4)).filter(differs).count() + one.len().abs_diff(other.len())
}

fn read_png(path: &Path) -> Option<Vec<u8>> {
    let mut reader = png::Decoder::new(BufReader::new(File::open(path).ok()?)).read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok().map(|_| pixels)
}

fn write_png(path: &Path, size: Resolution, pixels: &[u8]) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), size.width, size.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    encoder.write_header().unwrap().write_image_data(pixels).unwrap();
}

/// Carries the requests out one by one, lets every animation end, and returns the pixels.
fn picture_after(renderer: &mut OffscreenRenderer, requests: Vec<AnyRequest>) -> Vec<u8> {
    let app = &mut renderer.app;
    for request in requests {
        app.world_mut().resource_mut::<Requests>().send(request);
        app.update();
        while app.world().resource::<Activity>().is_working() {
            app.update();
        }
    }
    // A panel takes a few frames to find its size.
    (0..6).for_each(|_| app.update());
    let frame = renderer.request_frame().unwrap();
    crate::threads::block_on(renderer.wait_for_frame(frame)).unwrap().to_vec()
}

/// Goes through the screens in turn. Each has the name of its snapshot, and the requests that lead to it from the last.
fn assert_snapshots<M>(
    game: impl Plugins<M>,
    folder: &str,
    size: Resolution,
    screens: Vec<(&str, Vec<AnyRequest>)>,
) {
    let mut renderer = OffscreenRenderer::new(game, size).unwrap();
    let long_frames = TimeUpdateStrategy::ManualDuration(Duration::from_secs(60));
    renderer
        .app
        .insert_resource(Launch::new(classic::SCREEN, Seed(1)))
        .insert_resource(long_frames);
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut changed = Vec::new();
    for (name, requests) in screens {
        let pixels = picture_after(&mut renderer, requests);
        let file = format!("snapshots/{folder}/{name}.png");
        let snapshot = root.join("tests").join(&file);
        if std::env::var_os("TILEFARM_UPDATE_SNAPSHOTS").is_some() {
            write_png(&snapshot, size, &pixels);
        }
        let wrong = wrong_pixels(&read_png(&snapshot).unwrap_or_default(), &pixels);
        if wrong > MOST_WRONG_PIXELS {
            write_png(&root.join("target").join(&file), size, &pixels);
            changed.push(format!("{wrong} pixels differ in target/{file}"));
        }
    }
    assert_eq!(changed, [""; 0]);
}

fn dark_korean() -> Vec<AnyRequest> {
    requests![PreferenceRequest::Dark(true), PreferenceRequest::Language(Language::Korean)]
}

fn slides_round(rounds: usize) -> Vec<AnyRequest> {
    Slide::ALL.repeat(rounds).into_iter().map(|slide| ClassicRequest::Slide(slide).into()).collect()
}

#[test]
fn every_picture_that_a_video_can_show_looks_as_its_snapshot_does() {
    use PlaybackRequest::{Seek, ToEnd};
    let launch = Launch::new(classic::SCREEN, Seed(1));
    let race = FarmSetup { trials: 20, ..FarmSetup::new(launch.series, launch.racers) };
    let large =
        FieldSpec { extent: Extent::clamped(20, 20), preset: Preset::Random, seed: Seed(1) };
    let row = FieldSpec { extent: Extent::clamped(7, 1), ..large };
    let shuffled = FieldSpec { extent: Extent::clamped(40, 1), preset: Preset::Shuffled, ..large };
    let choose = |strategy| LaneRequest::Choose(Sorter::BuiltIn(strategy));
    let long_row = requests![
        choose(Strategy::Quicksort),
        LaneRequest::SetReach(Reach::Anywhere),
        ViewRequest::Show(None),
        FieldRequest::Generate(shuffled)
    ];
    let screens = vec![
        ("solver", requests![solver::SCREEN, SolverRequest::Solve, ToEnd]),
        ("solver-map", requests![SolverRequest::SetView(TileView::Map)]),
        ("farm", requests![farm::SCREEN, Seek(40.0)]),
        ("farm-harvest", requests![ViewRequest::Show(Some(FarmView::Field)), ToEnd]),
        ("race", requests![race::SCREEN, Seek(700.0)]),
        ("run-many", requests![RaceRequest::RunMany(race.into())]),
        ("one-row", requests![farm::SCREEN, FieldRequest::Generate(row), Seek(6.0)]),
        ("large-farm", requests![farm::SCREEN, FieldRequest::Generate(large), Seek(3000.0)]),
        ("large-farm-close-up", requests![ViewRequest::ToggleCloseUp]),
        ("bars", [long_row, requests![Seek(150.0)]].concat()),
        (
            "spare-row",
            requests![choose(Strategy::MergeSort), PlaybackRequest::ToStart, Seek(400.0)],
        ),
        ("search", requests![Open(SCENES[2].clone()), SceneRequest::GoTo(10), ToEnd]),
        ("lesson", requests![Open(SCENES[5].clone()), SceneRequest::GoTo(2), ToEnd]),
        ("lesson-dark-korean", dark_korean()),
    ];
    assert_snapshots(crate::game::plugin, "picture", PICTURE, screens);
}

#[test]
fn every_screen_looks_with_its_panels_as_its_snapshot_does() {
    use PlaybackRequest::{Seek, ToEnd};
    let level = |kind, index| PuzzleRequest::Open(PuzzleId::Level { kind, index });
    let small_game = requests![ClassicRequest::SetSide(Side::clamped(3), Seed(2))];
    let swap = PuzzleRequest::Push(Slide::Right);
    let screens = vec![
        ("classic", slides_round(8)),
        ("classic-ending", [small_game, slides_round(20)].concat()),
        ("solver", requests![solver::SCREEN, SolverRequest::Solve, ToEnd]),
        ("home", requests![HOME]),
        ("tutorial", requests![TutorialStep::Cacti]),
        ("campaign", requests![Open(campaign_level("first-harvest")), CampaignRequest::Run, ToEnd]),
        ("campaign-map", requests![Open(Trail::Campaign)]),
        ("campaign-map-last-chapter", requests![map::Turn::To(usize::MAX)]),
        ("level-map", requests![Open(Trail::Puzzles(Kind::Slides))]),
        ("puzzle-slides", requests![level(Kind::Slides, 12), PuzzleRequest::Hint]),
        ("puzzle-flight", requests![level(Kind::Flight, 12)]),
        ("puzzle-solved", requests![level(Kind::Flight, 0), swap, HarvestRequest]),
        ("farm", requests![farm::SCREEN, Seek(40.0)]),
        ("editor", requests![ScriptRequest::EditRunning]),
        (
            "best-times",
            requests![ScriptRequest::Example(Example::FullField, Rules::CactusSingle), ToEnd],
        ),
        ("race", requests![race::SCREEN, Seek(700.0)]),
        ("lesson-list", requests![lessons::SCREEN]),
        ("question", requests![Open(SCENES[5].clone()), QuizRequest::Type('3')]),
        ("level-editor", requests![pack_editor::SCREEN, pack_editor::PackRequest::CopyExample]),
        ("bot-level", requests![Open(campaign_level("any-slide")), CampaignRequest::Run]),
        ("bots", requests![BotRequest::SetGames(10), BotRequest::Write, ToEnd]),
        ("home-dark-korean", [requests![HOME], dark_korean()].concat()),
    ];
    // With no window, nothing else declares what a screen reader sends.
    let screen_reader = |app: &mut App| _ = app.add_message::<bevy::a11y::ActionRequest>();
    assert_snapshots(
        (crate::game::plugin, screen_reader, ui::window_plugin),
        "window",
        WINDOW,
        screens,
    );
}
