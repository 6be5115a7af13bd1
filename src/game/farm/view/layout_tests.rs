//! The layouts of several lanes, in pictures of any size.

use super::{LaneLayout, film_layout, grid, race_layout, race_layout::LaneContents};
use crate::{
    Seed,
    farm::{
        Extent, Preset,
        trials::{Series, Source},
    },
    game::draw::PictureArea,
    scene::{FarmPart, FarmSetup, FarmView, MOST_LANES},
};
use bevy::prelude::*;
use proptest::prelude::*;

/// A video of any size that can be recorded.
fn any_video() -> impl Strategy<Value = PictureArea> {
    let size =
        |(width, height): (u16, u16)| PictureArea::of_video(vec2(width.into(), height.into()));
    prop_oneof![(128..1000u16, 128..1000u16), (128..3840u16, 128..2160u16)].prop_map(size)
}

/// A video, or the picture in a window.
fn any_picture() -> impl Strategy<Value = PictureArea> {
    let window = (500..1700u16, 420..1000u16).prop_map(|(width, height)| PictureArea {
        rect: Rect::new(0.0, 0.0, width.into(), height.into()),
        ..default()
    });
    prop_oneof![2 => any_video(), 1 => window]
}

fn any_contents() -> impl Strategy<Value = LaneContents> {
    let width = prop_oneof![1..=128u8, 1..=8u8, Just(128)];
    let height = prop_oneof![1..=128u8, 1..=8u8, Just(1), Just(128)];
    let view = prop::sample::select(&FarmView::ALL[..6]);
    let hidden = prop::sample::subsequence(&FarmPart::ALL, 0..=2);
    (width, height, view, hidden, any::<bool>()).prop_map(
        |(width, height, view, hidden, has_code)| {
            let source = Source::Preset(Preset::Random, Extent::clamped(width, height));
            let setup = FarmSetup::new(Series { source, seed: Seed(1) }, Vec::new());
            LaneContents::of(&FarmSetup { view, hidden, ..setup }, has_code)
        },
    )
}

/// Returns the parts of a lane that must not overlap. The stage holds the frame, the drones and
/// all else that moves.
fn parts_of(lane: &LaneLayout) -> impl Iterator<Item = Rect> + use<> {
    let figure = if lane.has_only_bars { None } else { lane.figure };
    let stage = lane.stage.unwrap().union(lane.frame);
    [lane.title, lane.counters, stage].into_iter().chain(lane.code).chain(figure)
}

fn check_apart(parts: &[Rect], room: Rect) -> Result<(), TestCaseError> {
    // Edges are rounded to whole pixels.
    let room = room.inflate(1.0);
    for (place, part) in parts.iter().enumerate() {
        prop_assert_eq!(room.union(*part), room, "part {} is {:?}", place, part);
        let overlaps = |other: &&Rect| other.intersect(*part).size().min_element() > 1.0;
        prop_assert_eq!(parts[..place].iter().find(overlaps), None, "part {} is {:?}", place, part);
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, failure_persistence: None, ..default() })]

    #[test]
    fn no_part_of_a_race_lies_over_another_or_outside_its_room(
        lanes in 2..=MOST_LANES,
        contents in any_contents(),
        picture in any_picture(),
        banner_height in prop_oneof![Just(0.0f32), Just(3.4), Just(10.2)],
        fills_frame in any::<bool>(),
    ) {
        let picture = PictureArea { banner_height, fills_frame, ..picture };
        let arrange = if fills_frame { film_layout::arrange } else { race_layout::arrange };
        let (layouts, scoreboard) = arrange(&picture, contents, lanes);
        prop_assert_eq!(layouts.len(), lanes);
        let parts = layouts.iter().flat_map(parts_of).chain([scoreboard.chart, scoreboard.results]);
        check_apart(&Vec::from_iter(parts), picture.room())?;
    }

    #[test]
    fn a_films_lanes_take_half_of_any_frame(
        lanes in prop::sample::select(&[2, 3, 4, 6][..]),
        contents in any_contents(),
        video in any_video(),
    ) {
        let video = PictureArea { fills_frame: true, ..video };
        // This is the height of a heading that a result can replace.
        let banner_height = if video.is_narrow() { 7.2 } else { 4.6 };
        let (layouts, _) = film_layout::arrange(&PictureArea { banner_height, ..video }, contents, lanes);
        let cards: f32 = layouts.iter().map(|lane| lane.card.unwrap().size().element_product()).sum();
        let share = cards / video.frame().size().element_product();
        prop_assert!(share >= 0.5, "{share}");
    }

    #[test]
    fn no_lane_of_a_grid_lies_over_another_or_over_a_title(
        rows in 1..=12usize,
        columns in 2..=14usize,
        contents in any_contents(),
        picture in any_picture(),
    ) {
        let (layouts, titles) = grid::arrange(&picture, contents, rows, columns);
        prop_assert_eq!(layouts.len(), rows * columns);
        let frames = layouts.iter().map(|lane| lane.frame);
        let parts = frames.chain(titles.rows).chain(titles.columns).chain([titles.corner]);
        check_apart(&Vec::from_iter(parts), picture.room())?;
    }
}
