//! What a film of sorting shows: grids, pictures, hidden parts, and nothing over anything else.

use super::*;
use crate::{game::scene::Audience, scene::Scene};

impl HeadlessGame {
    /// Opens a film of one step with these keys, in a frame of this size.
    fn film(keys: &str, size: Vec2) -> Self {
        let toml = format!("version = 1\ntitle = 'Film'\n[[step]]\n{keys}");
        let (scene, _) = Scene::read("film", &toml, None).unwrap().for_video(None);
        let mut game = Self::on(lessons::SCREEN);
        game.0.insert_resource(Audience::Film { step_numbers: false });
        game.0.insert_resource(PictureArea::of_video(size));
        game.act(SceneRequest::Begin(scene.into()));
        game.wait_for_work();
        game
    }

    fn move_playhead(&mut self, time: f64) {
        let world = self.0.world_mut();
        let mut playback = world.query_filtered::<&mut Playback, With<Active>>().single_mut(world);
        playback.as_mut().unwrap().move_for_recorder(time);
        self.frames(1);
    }

    /// Returns the place of each drone and cactus that is drawn, with its lane.
    fn sprites_of_lanes(&mut self) -> Vec<(Entity, Rect)> {
        let sprites =
            self.all::<(&Sprite, &Transform, &Visibility, &ChildOf, Has<Drone>, Has<Cactus>)>();
        let shown = sprites.filter(|&(_, transform, visibility, _, is_drone, is_cactus)| {
            (is_drone || is_cactus) && transform.scale.x > 0.0 && visibility != Visibility::Hidden
        });
        let shown = Vec::from_iter(shown.map(|(sprite, transform, _, lane, is_drone, _)| {
            (sprite.image.id(), *transform, lane.parent(), is_drone)
        }));
        let images = self.0.world().resource::<Assets<Image>>();
        let place = |(image, transform, lane, is_drone): (_, Transform, _, _)| {
            // A drone fills only the middle of its picture.
            let shape = if is_drone { vec2(1.0, 0.55) } else { transform.scale.truncate() };
            let centre = transform.translation.truncate() * vec2(1.0, -1.0);
            (lane, Rect::around(centre, shape * images.get(image).unwrap().size_f32()))
        };
        shown.into_iter().map(place).collect()
    }

    /// No drone or cactus lies over a word or a badge, or reaches into another lane.
    #[track_caller]
    fn assert_lanes_keep_apart(&mut self, context: &str) {
        let frames =
            Vec::from_iter(self.all::<(Entity, &LaneLayout)>().map(|(lane, it)| (lane, it.frame)));
        let titles = Vec::from_iter(self.all::<&LaneLayout>().map(|layout| layout.title));
        let words = Vec::from_iter(self.texts().into_iter().map(|(_, area)| area));
        let sprites = self.sprites_of_lanes();
        assert!(!sprites.is_empty());
        for (lane, sprite) in sprites {
            let others = frames.iter().filter(|&&(other, _)| other != lane).map(|(_, frame)| frame);
            let is_covered = |area: &&Rect| area.intersect(sprite).size().min_element() > 1.5;
            let covered = others.chain(&titles).chain(&words).find(is_covered);
            assert_eq!(covered, None, "{context}: {sprite:?}");
        }
    }
}

#[test]
fn no_drone_hop_or_swap_reaches_another_lane_or_any_words() {
    let lanes = "strategies = ['bubble', 'cocktail', 'odd-even']";
    for field in ["size = 3", "size = '6x1'", "size = '24x1'", "size = 14"] {
        for size in [vec2(800.0, 450.0), vec2(1080.0, 1920.0), vec2(720.0, 720.0)] {
            let mut game = HeadlessGame::film(&format!("{field}\n{lanes}"), size);
            for quarter in 0..120 {
                game.move_playhead(f64::from(quarter) / 4.0);
                game.assert_lanes_keep_apart(&format!("{field} in {size} at {quarter}"));
            }
            game.move_playhead(f64::MAX);
            for frame in 0..90 {
                game.frames(1);
                game.assert_lanes_keep_apart(&format!("{field} in {size}, {frame} after the end"));
            }
            game.assert_legible(&format!("{field} in {size}"));
        }
    }
}

#[test]
fn a_grid_has_a_lane_for_each_strategy_and_column_and_each_column_its_counts() {
    let keys = "size = '8x1'\npreset = ['sorted', 'reversed']\nreach = ['anywhere']\n\
                strategies = ['insertion', 'selection']";
    let mut game = HeadlessGame::film(keys, vec2(1280.0, 720.0));
    game.move_playhead(f64::MAX);
    // Insertion compares 7 pairs of a sorted row. On a reversed one it swaps all 28 pairs too.
    game.assert_says("Sorted Reversed Insertion Selection");
    game.assert_says(" 7 28 ");
    game.assert_says(" 32");
    assert_eq!((game.all::<&Lane>().count(), game.all::<&Sweep>().count()), (4, 4));
    game.assert_legible("a grid");
}

#[test]
fn a_grids_file_opens_as_a_scene_and_is_tried_as_a_race() {
    let mut game = HeadlessGame::on(HOME);
    let step = "size = '8x1'\nreach = ['anywhere', 'neighbours']\nstrategies = ['bubble', 'shell']";
    game.act(Import::Text(format!("version = 1\ntitle = 'x'\n[[step]]\n{step}")));
    game.wait_for_work();
    game.assert_says("Crane Drone Bubble Shell");
    let subject = game.0.world().resource::<ScenePlayer>().shown().unwrap().subject_to_try();
    game.act(Open(subject.unwrap()));
    game.wait_for_work();
    assert_eq!((game.screen(), game.setup().column_count()), (race::SCREEN, 1));
}

#[test]
fn hidden_parts_are_left_out() {
    let race = "size = 4\nstrategies = ['bubble', 'cocktail']";
    for (hide, is_shown) in [("[]", true), ("['chart', 'counters', 'drone', 'harvest']", false)] {
        let mut game = HeadlessGame::film(&format!("{race}\nhide = {hide}"), vec2(2560.0, 720.0));
        game.move_playhead(5.0);
        let words = game.captions().join(" ");
        assert_eq!(words.contains("Pairs out of order"), is_shown, "{words}");
        assert_eq!(words.to_lowercase().contains("comparisons"), is_shown, "{words}");
        let drones = game.all::<(&Drone, &Visibility)>();
        assert_eq!(drones.filter(|(_, it)| **it != Visibility::Hidden).count() > 0, is_shown);
        game.move_playhead(f64::MAX);
        assert_eq!(game.harvested().is_some(), is_shown);
    }
}

#[test]
fn a_harvest_never_says_that_it_is_nothing_while_it_gathers() {
    let mut game = HeadlessGame::film("size = 3", vec2(1280.0, 720.0));
    game.move_playhead(f64::MAX);
    game.assert_says("1 × 1 = 1");
    game.rest();
    game.assert_says("9 × 9 = 81");
}

#[test]
fn a_picture_is_whole_just_when_the_field_is_sorted_and_stays_out_of_a_link() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("photo.png");
    let photo =
        image::RgbaImage::from_fn(6, 4, |x, y| image::Rgba([40 * x as u8, 60 * y as u8, 7, 255]));
    photo.save(&path).unwrap();
    let keys = format!("size = '6x4'\npreset = 'shuffled'\npicture = '{}'", path.display());
    let mut game = HeadlessGame::film(&keys, vec2(1280.0, 720.0));
    let pixels = |game: &mut HeadlessGame| {
        let image = game.all::<(&Sprite, &GridImage)>().next().unwrap().0.image.id();
        game.0.world().resource::<Assets<Image>>().get(image).unwrap().data.clone().unwrap()
    };
    assert_ne!(pixels(&mut game), *photo);
    game.move_playhead(f64::MAX);
    assert_eq!(pixels(&mut game), *photo);
    let scene = game.0.world().resource::<ScenePlayer>().scene.clone().unwrap();
    let shared = scene.without_files().to_toml().unwrap();
    assert!(!shared.contains("photo") && shared.contains("show = \"colours\""), "{shared}");

    std::fs::remove_file(&path).unwrap();
    assert!(HeadlessGame::film(&keys, vec2(1280.0, 720.0)).problem().contains("photo.png"));
}
