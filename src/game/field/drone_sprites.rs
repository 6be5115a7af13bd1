//! Placing the drones, with their rotors and shadows and the marks that lead the eye to them.

use super::{
    drone::{Fleet, Flight},
    layout::LaneLayout,
    run::Run,
};
use crate::{
    farm::{Command, Direction},
    game::{
        Phase, palette,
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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_drones.in_set(Phase::Draw));
}

pub(super) fn place_drones(
    paddock: Single<(&Playback, &Children), With<OnStage>>,
    lanes: Query<(&Run, &Fleet, &LaneLayout)>,
    mut drones: Query<(&Flight, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut gallery: Gallery,
    mut easel: Easel,
) {
    let (playback, children) = *paddock;
    let pen = &mut easel.pen(Layer::Drone);
    for (run, fleet, layout) in lanes.iter_many(children) {
        let alone =
            drones.iter_many(fleet.0.values()).filter(|(flight, ..)| flight.cell.is_some()).count()
                == 1;
        let cell = layout.grid.cell;
        let least = if alone {
            (4.0 * cell).clamp(2.4 * pen.unit, 3.4 * pen.unit)
        } else {
            1.5 * cell.min(1.5 * pen.unit)
        };
        let side = (0.72 * cell).max(least).max((1.2 * cell).min(4.4 * pen.unit)).round();
        let spin = playback.time().min(run.duration()).rem_euclid(1024.0) as f32;
        let mut drones = drones.iter_many_mut(fleet.0.values());
        while let Some((flight, mut sprite, mut transform, mut visibility)) = drones.fetch_next() {
            let poses = poses(flight, run, layout, playback.time());
            visibility.set_if_neq(if poses.is_empty() {
                Visibility::Hidden
            } else {
                Visibility::Inherited
            });
            for (copy, pose) in poses.iter().enumerate() {
                let body = Placing::new(pose.ground - Vec2::Y * (0.4 * cell + 0.22 * side), side)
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
                ground_marks(pen, pose, layout, alone);
            }
        }
    }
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

/// A shadow and a frame on the drone's cell. A lone drone also has notches on the field's rim.
fn ground_marks(pen: &mut Pen, pose: &Pose, layout: &LaneLayout, alone: bool) {
    let (cell, colour) = (layout.grid.cell, palette::DRONE.with_alpha(pose.opacity));
    pen.layer = Layer::Underfoot;
    let shadow =
        Placing::new(pose.ground + Vec2::Y * 0.34 * cell, 0.8 * cell).stretched(vec2(1.0, 0.3));
    pen.glyph(Glyph::Disc, shadow.tinted(palette::SHADOW.with_alpha(0.22 * pose.opacity)));
    pen.glyph(Glyph::Ring, Placing::new(pose.ground, cell + 2.0).tinted(colour));
    let (bed, field) = (layout.bed, layout.grid.area());
    if alone && cell < 2.0 * pen.unit && field.contains(pose.ground) {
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
