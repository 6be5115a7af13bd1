//! Placing the drones, with their rotors and the marks that lead the eye to them.

use super::{DronePartsItem, FarmOnScreen, LaneLayout, sprites::has_sprites};
use crate::{
    farm::{Command, Direction, Step},
    game::{core::ActiveSession, draw::*, farm::*},
};
use bevy::prelude::*;

/// The rotors' time wraps round at this many units, so that it stays precise as an `f32`.
const SPIN_PERIOD: f64 = 1024.0;
/// The width and the height of a drone with its rotors, in sides of its picture.
const DRONE_SHAPE: Vec2 = vec2(1.12, 0.6);
/// A field more than this many cells across gets notches on its rim, in line with the drone.
const CELLS_WITHOUT_NOTCHES: f32 = 12.0;

impl Direction {
    /// One cell this way, on screen.
    pub fn on_screen(self) -> Vec2 {
        let (east, north) = self.offset();
        vec2(east.into(), -f32::from(north))
    }
}

/// Marks a session in which a click on one of several drones chooses it as the one to follow.
#[derive(Component)]
pub struct ClickToFollow;

/// A drone over a point on the ground.
struct Pose {
    ground: Vec2,
    tilt: f32,
    opacity: f32,
}

pub(super) fn place(
    farm: FarmOnScreen,
    hides_cacti: ActiveSession<Has<HiddenCacti>>,
    mut bodies: Query<(&mut Sprite, &mut Transform, &mut Visibility), With<Drone>>,
    mut sprites: SpriteCache,
    mut drawing: Drawing,
) {
    let playback = farm.session.playback;
    let painter = &mut drawing.painter(Layer::Drone);
    let on_bare_ground = *hides_cacti;
    for lane in farm.lanes() {
        let layout = lane.layout;
        let cell = lane.layout.grid.cell;
        let alone = farm.drones_flying(&lane) < 2;
        let spin = playback.time().min(lane.run.duration()).rem_euclid(SPIN_PERIOD) as f32;
        for (drone, &entity) in farm.drones(&lane).zip(lane.state.drones.values()) {
            let Ok((sprite, transform, mut visibility)) = bodies.get_mut(entity) else { continue };
            let mut own_sprite = Some((sprite, transform));
            let Drone(id) = *drone.id;
            let followed = id == lane.cursor.followed;
            let side = drone_side(layout, followed);
            let height = if on_bare_ground { 0.1 * cell } else { hovering_height(layout, side) };
            let mut poses = poses(&drone, lane.run, layout, playback.time());
            poses.retain(|pose| layout.window.inflate(0.6 * cell).contains(pose.ground));
            if drone.is_crane || layout.hides_drone {
                poses.clear();
            }
            let is_seen = !poses.is_empty();
            visibility.set_if_neq(if is_seen { Visibility::Inherited } else { Visibility::Hidden });
            for pose in &poses {
                let centre =
                    layout.kept_on_stage(pose.ground - height * Vec2::Y, side * DRONE_SHAPE);
                let body = Placement::new(centre, side)
                    .turned(pose.tilt)
                    .tinted(Srgba::WHITE.with_alpha(pose.opacity));
                painter.layer = Layer::Drone;
                // The drone's entity shows its first pose, and the canvas any second one.
                match own_sprite.take() {
                    Some(sprite) => sprites.show(sprite, Picture::Drone, body, Layer::Drone),
                    None => painter.picture(Picture::Drone, body),
                }
                painter.layer = Layer::Rotors;
                painter.rotors(body, spin);
                if !layout.has_only_bars {
                    ground_marks(painter, pose, height, layout, followed);
                }
                if !alone && farm.session.follows_on_click {
                    let target = Rect::around(body.centre, Vec2::splat(0.7 * side))
                        .union_point(pose.ground + 0.5 * cell * Vec2::Y);
                    painter.hotspots.on_click(target, move |_| FollowRequest::Drone(id));
                }
            }
        }
    }
}

/// Returns a drone's size in pixels. It keeps within a large cell, and must be easy to find among
/// small ones.
fn drone_side(layout: &LaneLayout, followed: bool) -> f32 {
    let cell = layout.grid.cell;
    if layout.has_only_bars {
        return (layout.sky / DRONE_SHAPE.y).round();
    }
    if layout.extent.height() == 1 && has_numerals(cell) {
        return (0.9 * cell).round();
    }
    if has_numerals(cell) {
        return (0.66 * cell).max(cell.min(44.0)).round();
    }
    let share_of_field = if followed { 0.08 } else { 0.045 };
    let easy_to_find = (layout.window.size().max_element() * share_of_field).min(6.0 * cell);
    easy_to_find.max(cell).round()
}

fn has_numerals(cell: f32) -> bool {
    cell >= f32::from(NUMERAL_CELL)
}

/// How far a drone hangs above the middle of its cell, in pixels. Among rows it keeps to the top of
/// its own cell, where it hides no numeral. Above a single row or a tiny cell it stands clear.
fn hovering_height(layout: &LaneLayout, side: f32) -> f32 {
    let cell = layout.grid.cell;
    if layout.has_only_bars {
        (cell - layout.sky) / 2.0
    } else if layout.extent.height() > 1 && has_numerals(cell) {
        0.52 * cell - 0.2 * side
    } else {
        (0.5 + layout.overhang) * cell + 0.24 * side
    }
}

/// Returns where to draw a drone. It has no pose while it is not flying, and two while it leaves
/// one edge and enters at the other.
fn poses(drone: &DronePartsItem, run: &Run, layout: &LaneLayout, time: f64) -> Vec<Pose> {
    let Some(here) = drone.position.0.map(|cell| layout.centre(cell)) else { return Vec::new() };
    let under_way = drone.last.under_way(run, time);
    let Some((Step { command: Command::Move(direction), .. }, from, progress)) = under_way else {
        return vec![Pose { ground: here, tilt: 0.0, opacity: 1.0 }];
    };
    let from = layout.centre(from);
    let stride = direction.on_screen() * layout.grid.cell;
    let gone = eased(progress);
    let tilt = 0.22 * direction.on_screen().x * hump(progress);
    let entering = Pose { ground: here - stride * (1.0 - gone), tilt, opacity: 1.0 };
    let stays_on_field = (from + stride).distance(here) < 0.5;
    if stays_on_field {
        vec![entering]
    } else {
        let leaving = Pose { ground: from + stride * gone, tilt, opacity: 1.0 - gone };
        vec![Pose { opacity: gone, ..entering }, leaving]
    }
}

/// Draws a frame on the drone's cell, and a beam down to it from `height`. The followed drone also
/// has notches on the field's rim.
fn ground_marks(
    painter: &mut Painter,
    pose: &Pose,
    height: f32,
    layout: &LaneLayout,
    followed: bool,
) {
    let cell = layout.grid.cell;
    let pose = Pose { ground: layout.kept_on_stage(pose.ground, Vec2::splat(cell)), ..*pose };
    let colour = palette::DRONE.with_alpha(pose.opacity);
    painter.layer = Layer::UnderPieces;
    let light =
        Placement::new(pose.ground, cell).tinted(Srgba::WHITE.with_alpha(0.3 * pose.opacity));
    // The light cannot go under a cactus that is painted into the soil.
    if has_sprites(layout.extent) {
        painter.glyph(Glyph::Square, light);
        let beam = Placement::new(pose.ground + Vec2::Y * (0.5 * cell - height) / 2.0, cell);
        let beam = beam.stretched(vec2(1.0, 0.5 + height / cell));
        painter.glyph(Glyph::Beam, beam.tinted(colour.with_alpha(0.35 * pose.opacity)));
    }
    painter.glyph(Glyph::Ring, Placement::new(pose.ground, cell + 2.0).tinted(colour));
    let frame = layout.frame;
    let field = layout.window;
    if followed
        && field.size().max_element() > CELLS_WITHOUT_NOTCHES * cell
        && field.contains(pose.ground)
    {
        let near = pose.ground - cell / 2.0;
        let far = pose.ground + cell / 2.0;
        for notch in [
            Rect::new(frame.min.x, near.y, field.min.x, far.y),
            Rect::new(field.max.x, near.y, frame.max.x, far.y),
            Rect::new(near.x, frame.min.y, far.x, field.min.y),
            Rect::new(near.x, field.max.y, far.x, frame.max.y),
        ] {
            painter.fill(notch, colour);
        }
    }
}
