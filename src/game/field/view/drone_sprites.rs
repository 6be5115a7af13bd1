//! Placing the drones, with their rotors and shadows and the marks that lead the eye to them.

use super::{LaneParts, layout::LaneLayout};
use crate::{
    farm::{Command, Direction},
    game::{
        field::{
            CodeAction, Paddock, Run,
            drone::{Drone, Flight},
        },
        palette,
        stage::{
            Easel, Gallery, Glyph, Layer, OnStage, Pen, Picture, Placing, Playback, eased, hump,
        },
    },
};
use bevy::prelude::*;

impl Direction {
    /// One cell this way, on screen.
    pub(super) fn on_screen(self) -> Vec2 {
        let (east, north) = self.offset();
        vec2(east.into(), -f32::from(north))
    }
}

/// A drone over a point on the ground.
struct Pose {
    ground: Vec2,
    tilt: f32,
    opacity: f32,
}

pub(super) fn place(
    paddock: Single<(&Paddock, &Playback, &Children), With<OnStage>>,
    lanes: Query<LaneParts>,
    mut drones: Query<(&Drone, &Flight, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut gallery: Gallery,
    mut easel: Easel,
) {
    let (paddock, playback, children) = *paddock;
    let pen = &mut easel.pen(Layer::Drone);
    for lane in lanes.iter_many(children) {
        let (layout, cell) = (lane.layout, lane.layout.grid.cell);
        let alone = lane.plot.farm.drones().nth(1).is_none();
        let spin = playback.time().min(lane.run.duration()).rem_euclid(1024.0) as f32;
        let mut drones = drones.iter_many_mut(lane.fleet.0.values());
        while let Some((&Drone(id), flight, mut sprite, mut transform, mut visibility)) =
            drones.fetch_next()
        {
            let followed = id == lane.cursor.followed;
            let side = drone_side(cell, layout.window.size().max_element(), followed);
            let mut poses = poses(flight, lane.run, layout, playback.time());
            poses.retain(|pose| layout.window.inflate(0.6 * cell).contains(pose.ground));
            visibility.set_if_neq(if poses.is_empty() {
                Visibility::Hidden
            } else {
                Visibility::Inherited
            });
            for (copy, pose) in poses.iter().enumerate() {
                let body = Placing::new(pose.ground - Vec2::Y * (0.4 * cell + 0.2 * side), side)
                    .turned(pose.tilt)
                    .tinted(Srgba::WHITE.with_alpha(pose.opacity));
                pen.layer = Layer::Drone;
                match copy {
                    0 => gallery.dress(
                        (&mut sprite, &mut transform),
                        Picture::Drone,
                        body,
                        Layer::Drone,
                    ),
                    _ => pen.picture(Picture::Drone, body),
                }
                rotors(pen, body, spin);
                ground_marks(pen, pose, layout, followed);
                if !alone && !paddock.is_race() && !paddock.editing {
                    let target = Rect::from_center_size(body.centre, Vec2::splat(0.7 * side))
                        .union_point(pose.ground + 0.5 * cell * Vec2::Y);
                    pen.on_click(target, move |_| CodeAction::Follow(id));
                }
            }
        }
    }
}

/// Smaller than a large cell, so as not to hide it, and larger than a small one, so as to be found.
fn drone_side(cell: f32, field: f32, followed: bool) -> f32 {
    let easy_to_find = (field * if followed { 0.115 } else { 0.05 }).min(6.0 * cell);
    (0.72 * cell).max((1.2 * cell).min(0.16 * field).min(84.0)).max(easy_to_find).round()
}

/// Two poses while the drone leaves one edge and enters at the other.
fn poses(flight: &Flight, run: &Run, layout: &LaneLayout, time: f64) -> Vec<Pose> {
    let Some(here) = flight.cell.map(|cell| layout.centre(cell)) else { return Vec::new() };
    let under_way =
        flight.under_way(run, time).map(|(step, from, progress)| (step.command, from, progress));
    let Some((Command::Move(direction), from, progress)) = under_way else {
        return vec![Pose { ground: here, tilt: 0.0, opacity: 1.0 }];
    };
    let (from, stride, gone) =
        (layout.centre(from), direction.on_screen() * layout.grid.cell, eased(progress));
    let tilt = 0.22 * direction.on_screen().x * hump(progress);
    let entering = Pose { ground: here - stride * (1.0 - gone), tilt, opacity: 1.0 };
    if (from + stride).distance(here) < 0.5 {
        vec![entering]
    } else {
        vec![
            Pose { opacity: gone, ..entering },
            Pose { ground: from + stride * gone, tilt, opacity: 1.0 - gone },
        ]
    }
}

fn rotors(pen: &mut Pen, body: Placing, spin: f32) {
    pen.layer = Layer::Rotors;
    for (hub, phase) in [(vec2(-0.33, -0.15), 0.0), (vec2(0.33, -0.15), 0.5)] {
        let centre = body.centre + Vec2::from_angle(body.angle).rotate(hub * body.side);
        let span = 0.55 + 0.45 * (spin * 23.0 + phase).cos().abs();
        pen.picture(
            Picture::Rotor,
            Placing { centre, side: 0.46 * body.side, ..body }.stretched(vec2(span, 1.0)),
        );
    }
}

/// A shadow and a frame on the drone's cell. The followed drone also has notches on the field's rim.
fn ground_marks(pen: &mut Pen, pose: &Pose, layout: &LaneLayout, followed: bool) {
    let (cell, colour) = (layout.grid.cell, palette::DRONE.with_alpha(pose.opacity));
    pen.layer = Layer::Underfoot;
    let shadow =
        Placing::new(pose.ground + Vec2::Y * 0.34 * cell, 0.8 * cell).stretched(vec2(1.0, 0.3));
    pen.glyph(Glyph::Disc, shadow.tinted(palette::SHADOW.with_alpha(0.22 * pose.opacity)));
    pen.glyph(Glyph::Ring, Placing::new(pose.ground, cell + 2.0).tinted(colour));
    let (bed, field) = (layout.bed, layout.window);
    if followed && field.size().max_element() > 12.0 * cell && field.contains(pose.ground) {
        let (near, far) = (pose.ground - cell / 2.0, pose.ground + cell / 2.0);
        for notch in [
            Rect::new(bed.min.x, near.y, field.min.x, far.y),
            Rect::new(field.max.x, near.y, bed.max.x, far.y),
            Rect::new(near.x, bed.min.y, far.x, field.min.y),
            Rect::new(near.x, field.max.y, far.x, bed.max.y),
        ] {
            pen.card(notch, 0.0, colour);
        }
    }
}
