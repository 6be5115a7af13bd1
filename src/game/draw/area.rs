//! The part of the window that the panels leave for the picture.

use super::Cut;
use crate::game::core::Phase;
use bevy::prelude::*;

/// A video is upright, as for a phone, if it is more than this many times as high as it is wide.
const UPRIGHT_ASPECT: f32 = 1.6;
/// The unit is the largest at which the picture's longer side measures at least this many.
const UNITS_ON_LONGER_SIDE: f32 = 46.0;
/// The same for its shorter side.
const UNITS_ON_SHORTER_SIDE: f32 = 38.0;
/// A tall picture needs to be this many units wide to have things side by side.
const LEAST_WIDTH_SIDE_BY_SIDE: f32 = 44.0;

/// Where the picture goes in the window or the video, and how large its text is.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct PictureArea {
    pub rect: Rect,
    /// How far a video's frame reaches beyond `rect`: at the top left, and at the bottom right.
    pub bleed: [Vec2; 2],
    /// How many physical pixels make a logical one.
    pub scale: f32,
    /// The least size of plain text, in pixels.
    pub least_unit: f32,
    /// The least width and height of a control, in pixels. It is 0 unless a finger is used.
    pub least_target: f32,
    /// How many units are kept free at the top for a caption. Whoever needs the room sets this in
    /// every frame.
    pub banner_height: f32,
    /// Whether this is a video's step that has only a heading. Its text is larger, and there is
    /// less of it.
    pub fills_frame: bool,
}

impl Default for PictureArea {
    fn default() -> Self {
        Self { least_unit: Self::LEAST_UNIT_IN_A_WINDOW, ..Self::of_video(vec2(1280.0, 720.0)) }
    }
}

impl PictureArea {
    /// The least size of plain text in a window, in logical pixels.
    pub const LEAST_UNIT_IN_A_WINDOW: f32 = 13.0;

    /// The area of a video of this size. Text has no least size here, so a small video looks like a
    /// large one scaled down.
    pub fn of_video(size: Vec2) -> Self {
        // A phone's apps lay their own buttons and text over the edges of an upright video.
        let (min, max) = if size.y > UPRIGHT_ASPECT * size.x {
            (vec2(0.07, 0.09), vec2(0.93, 0.84))
        } else {
            (Vec2::ZERO, Vec2::ONE)
        };
        let rect = Rect::from_corners((min * size).round(), (max * size).round());
        let bleed = [rect.min, size - rect.max];
        Self {
            rect,
            bleed,
            scale: 1.0,
            least_unit: 1.0,
            least_target: 0.0,
            banner_height: 0.0,
            fills_frame: false,
        }
    }

    /// All that a backdrop must cover.
    pub fn frame(&self) -> Rect {
        let [before, after] = self.bleed;
        Rect { min: self.rect.min - before, max: self.rect.max + after }
    }

    /// The size of plain text. Everything around a board or field is measured in this unit.
    pub fn unit(&self) -> f32 {
        let size = self.rect.size();
        let usual = (size.max_element() / UNITS_ON_LONGER_SIDE)
            .min(size.min_element() / UNITS_ON_SHORTER_SIDE);
        let enlargement = if self.fills_frame { 1.25 } else { 1.0 };
        (usual * enlargement).max(self.least_unit).round()
    }

    /// The scale as a whole number: how many of the picture's pixels span one on a desktop.
    pub fn density(&self) -> u8 {
        self.scale.round().max(1.0) as u8
    }

    /// Whether the picture has no room for things side by side, as on a phone held upright.
    pub fn is_narrow(&self) -> bool {
        self.rect.width() < LEAST_WIDTH_SIDE_BY_SIDE * self.unit()
            && self.rect.width() < self.rect.height()
    }

    /// Returns the banner, and the room under it.
    pub fn split(&self) -> (Rect, Rect) {
        // What the frame has beyond `rect` is margin enough.
        let [before, after] = self.bleed.map(|bleed| (self.unit() - bleed).max(Vec2::ZERO));
        let mut room = Rect { min: self.rect.min + before, max: self.rect.max - after };
        room.min = room.min.min(room.max);
        let banner = room.cut_top(self.banner_height * self.unit());
        (banner, room)
    }

    /// The area to draw in: inside the margin, and under the banner.
    pub fn room(&self) -> Rect {
        self.split().1
    }
}

pub(super) fn plugin(app: &mut App) {
    let clear_banner = |mut area: ResMut<PictureArea>| area.banner_height = 0.0;
    app.init_resource::<PictureArea>().add_systems(Update, clear_banner.in_set(Phase::Input));
}
