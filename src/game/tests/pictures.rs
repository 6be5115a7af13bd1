//! Each screen's picture, rendered and held against its snapshot in `tests/snapshots`.
//!
//! After a change that is meant, run the test with `TILEFARM_UPDATE_SNAPSHOTS=1`, and look at the
//! new files before you commit them.

use super::*;
use crate::{
    farm::{Extent, Preset},
    game::platform::record::OffscreenRenderer,
    puzzles::{Kind, PuzzleId},
    scene::{FarmSetup, FarmView, TileView},
    tiles::Slide,
    video::Resolution,
};
use bevy::time::TimeUpdateStrategy;
use std::{fs::File, io::BufReader, path::Path, time::Duration};

const SIZE: Resolution = Resolution { width: 800, height: 450 };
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

fn write_png(path: &Path, pixels: &[u8]) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), SIZE.width, SIZE.height);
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
    (0..4).for_each(|_| app.update());
    let frame = renderer.request_frame().unwrap();
    renderer.wait_for_frame(frame).unwrap().to_vec()
}

#[test]
fn every_screen_looks_as_its_snapshot_does() {
    use PlaybackRequest::{Seek, ToEnd};
    let launch = Launch::new(classic::SCREEN, Seed(1));
    let race =
        FarmSetup { trials: 20, ..FarmSetup::new(launch.series.clone(), launch.racers.clone()) };
    let mut renderer = OffscreenRenderer::new(crate::game::plugin, SIZE).unwrap();
    let long_frames = TimeUpdateStrategy::ManualDuration(Duration::from_secs(60));
    renderer.app.insert_resource(launch).insert_resource(long_frames);

    let slides = Slide::ALL.repeat(8).into_iter().map(|slide| ClassicRequest::Slide(slide).into());
    let level = |kind| PuzzleRequest::Open(PuzzleId::Level { kind, index: 12 });
    let large =
        FieldSpec { extent: Extent::clamped(20, 20), preset: Preset::Random, seed: Seed(1) };
    let dark_korean =
        requests![PreferenceRequest::Dark(true), PreferenceRequest::Language(Language::Korean)];
    let screens = [
        ("classic", slides.collect()),
        ("solver", requests![solver::SCREEN, SolverRequest::Solve, ToEnd]),
        ("solver-map", requests![SolverRequest::SetView(TileView::Map)]),
        ("home", requests![HOME]),
        ("tutorial", requests![TutorialStep::Cacti]),
        ("campaign", requests![Open(CampaignLevel("first-harvest")), CampaignRequest::Run, ToEnd]),
        ("campaign-map", requests![Open(Trail::Campaign)]),
        ("level-map", requests![Open(Trail::Puzzles(Kind::Slides))]),
        ("puzzle-slides", requests![level(Kind::Slides)]),
        ("puzzle-flight", requests![level(Kind::Flight)]),
        ("farm", requests![farm::SCREEN, Seek(40.0)]),
        ("farm-harvest", requests![FarmRequest::SetView(Some(FarmView::Field)), ToEnd]),
        ("race", requests![race::SCREEN, Seek(700.0)]),
        ("run-many", requests![RaceRequest::RunMany(race.into())]),
        ("large-farm", requests![farm::SCREEN, FarmRequest::Generate(large), Seek(3000.0)]),
        ("large-farm-close-up", requests![FarmRequest::ToggleCloseUp]),
        ("lesson-list", requests![lessons::SCREEN]),
        ("search", requests![Open(SCENES[2].clone()), SceneRequest::GoTo(10), ToEnd]),
        ("lesson", requests![Open(SCENES[5].clone()), SceneRequest::GoTo(2), ToEnd]),
        ("lesson-dark-korean", dark_korean),
    ];
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut changed = Vec::new();
    for (name, requests) in screens {
        let pixels = picture_after(&mut renderer, requests);
        let file = format!("snapshots/{name}.png");
        let snapshot = root.join("tests").join(&file);
        if std::env::var_os("TILEFARM_UPDATE_SNAPSHOTS").is_some() {
            write_png(&snapshot, &pixels);
        }
        let wrong = wrong_pixels(&read_png(&snapshot).unwrap_or_default(), &pixels);
        if wrong > MOST_WRONG_PIXELS {
            write_png(&root.join("target").join(&file), &pixels);
            changed.push(format!("{wrong} pixels differ in target/{file}"));
        }
    }
    assert_eq!(changed, [""; 0]);
}
