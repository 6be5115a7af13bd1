//! Short animations: a nudge, the preview of a drag, merges, a rising score and stars for a best tile.

use crate::{
    game::{core::*, draw::*, tiles::*},
    tiles::{Slide, Spot, Tile},
};
use bevy::prelude::*;
use std::f32::consts::TAU;

const NUDGE_SECONDS: f32 = 0.16;
const GAIN_SECONDS: f32 = 0.8;
const STARS_SECONDS: f32 = 1.2;
const STARS: u8 = 18;
const MERGE_SECONDS: f32 = 0.55;
/// The share of that in which the tiles are still sliding.
const BEFORE_MERGE: f32 = 0.18;
/// A drag moves the tiles by at most this many cells before it is let go.
const PREVIEW_CELLS: f32 = 0.8;

/// Each with how far along it is, from 0 to 1.
#[derive(Component, Default)]
pub struct Effects {
    pub nudge: Option<(Slide, f32)>,
    pub gain: Option<(u64, f32)>,
    pub stars: Option<((), f32)>,
    pub merges: Option<(Vec<(Spot, Tile)>, f32)>,
    /// The slide that a drag would make, and how many cells it has moved the tiles.
    pub preview: Option<(Slide, f32)>,
}

impl Effects {
    /// How far the tiles lean towards a wall that they could not move to, or shake at a large
    /// merge, in cells.
    pub fn lean(&self) -> Vec2 {
        let nudge = self.nudge.map_or(Vec2::ZERO, |(slide, progress)| {
            Vec2::from_angle(angle_of(slide)) * 0.05 * hump(progress)
        });
        let shake = self.merging().fold(0.0f32, |most, (_, tile, progress)| {
            let shake = 0.05
                * (force_of(tile) - 0.5).max(0.0)
                * (1.0 - progress).powi(2)
                * (28.0 * progress).sin();
            if shake.abs() > most.abs() { shake } else { most }
        });
        nudge + Vec2::Y * shake
    }

    /// The merges whose tiles have met, each with how far its burst has come.
    fn merging(&self) -> impl Iterator<Item = (Spot, Tile, f32)> {
        let met = self.merges.iter().filter(|(_, progress)| *progress > BEFORE_MERGE);
        met.flat_map(|(merges, progress)| {
            merges.iter().map(move |&(spot, tile)| {
                (spot, tile, (progress - BEFORE_MERGE) / (1.0 - BEFORE_MERGE))
            })
        })
    }

    /// The part of the last gain that the score has yet to count up.
    pub fn uncounted(&self) -> u64 {
        self.gain
            .map_or(0, |(gain, progress)| (gain as f32 * (1.0 - 3.0 * progress).max(0.0)) as u64)
    }
}

/// How much a merge into this tile is felt: 0 for a 4, and 1 from 2048 on.
pub(super) fn force_of(tile: Tile) -> f32 {
    ((f32::from(tile.exponent()) - 2.0) / 9.0).clamp(0.0, 1.0)
}

pub(super) fn start_nudge(session: ActiveSession<(&mut Nudge, &mut Effects)>) {
    let (mut nudge, mut effects) = session.into_inner();
    if let Some(slide) = nudge.0.take() {
        effects.nudge = Some((slide, 0.0));
    }
}

/// A preview stays through the slide that it becomes, so that no tile jumps back first.
pub(super) fn follow_drag(
    session: ActiveSession<(&mut Effects, &BoardLayout, &Playback)>,
    pointer: Res<Pointer>,
) {
    let (mut effects, layout, playback) = session.into_inner();
    if playback.progress() >= 1.0 {
        effects.preview = pointer
            .drag
            .map(|(slide, pixels)| (slide, (pixels / layout.grid.cell).min(PREVIEW_CELLS)));
    }
}

fn bursts(painter: &mut Painter, effects: &Effects, layout: &BoardLayout) {
    for (spot, tile, progress) in effects.merging().filter(|&(_, tile, _)| force_of(tile) > 0.15) {
        let force = force_of(tile);
        let centre = layout.centre(spot);
        let flown = EaseFunction::CubicOut.sample_clamped(progress);
        let colour = palette::tile_colour(tile).lighter(0.12).with_alpha(1.0 - progress);
        let ring =
            Placement::new(centre, layout.tile()).stretched(Vec2::splat(1.0 + 0.7 * force * flown));
        painter.glyph(Glyph::Ring, ring.tinted(colour));
        let sparks = (20.0 * (force - 0.2)).max(0.0) as u8;
        for spark in 0..sparks {
            let way = Vec2::from_angle(TAU * (f32::from(spark) + 0.5) / f32::from(sparks));
            let far = 0.55 + (0.3 + 0.2 * f32::from(spark % 2)) * (0.5 + force) * flown;
            let dot = Placement::new(centre + way * far * layout.tile(), 0.1 * layout.tile());
            painter.glyph(
                Glyph::Disc,
                dot.stretched(Vec2::splat(1.0 - progress)).tinted(colour.with_alpha(1.0)),
            );
        }
    }
}

pub(super) fn advance(
    mut effects: ActiveSession<&mut Effects>,
    time: Res<Time>,
    settings: Res<Preferences>,
    mut activity: ResMut<Activity>,
) {
    fn advance_one<T>(effect: &mut Option<(T, f32)>, by: f32) -> bool {
        // Its first frame may follow a long sleep, which must not count.
        effect.iter_mut().for_each(|(_, progress)| {
            *progress += if *progress == 0.0 && by.is_finite() { f32::EPSILON } else { by }
        });
        effect.take_if(|&mut (_, progress)| progress >= 1.0).is_some() || effect.is_some()
    }
    let seconds = if settings.reduced_motion { f32::INFINITY } else { time.delta_secs() };
    let Effects { nudge, gain, stars, merges, .. } = &mut **effects;
    if advance_one(nudge, seconds / NUDGE_SECONDS)
        | advance_one(gain, seconds / GAIN_SECONDS)
        | advance_one(merges, seconds / MERGE_SECONDS)
        | advance_one(stars, seconds / STARS_SECONDS)
    {
        activity.redraw();
    }
}

pub(super) fn draw(parts: ActiveSession<BoardParts>, tiles: TileQuery, mut drawing: Drawing) {
    let BoardPartsItem { layout, effects, .. } = *parts;
    let painter = &mut drawing.painter(Layer::Overlay);
    bursts(painter, effects, layout);
    if let (Some((gain, progress)), Some(start)) = (effects.gain, layout.gain) {
        let rise = EaseFunction::QuadraticOut.sample_clamped(progress);
        let centre = start - Vec2::Y * 1.8 * rise * painter.unit;
        let place = Rect::from_center_size(centre, vec2(8.0, 2.0) * painter.unit);
        let colour = painter.colours.accent.with_alpha(1.0 - progress.powi(3));
        painter.write(
            format!("+{}", grouped(gain)),
            place,
            painter.bold(1.4).coloured(colour).right(),
        );
    }
    let Some(((), progress)) = effects.stars else { return };
    let board = parts.board(&tiles);
    let Some((spot, _)) = board.tiles().find(|it| Some(it.1) == board.largest()) else { return };
    let flown = EaseFunction::CubicOut.sample_clamped(progress);
    let reach = layout.tile().max(4.0 * painter.unit);
    for star in 0..STARS {
        let way = Vec2::from_angle(TAU * f32::from(star) / f32::from(STARS));
        let far = 0.9 + 0.25 * f32::from(star % 3);
        let offset = way * far * flown + Vec2::Y * 0.35 * progress * progress;
        let colour = [palette::GOLD, palette::DRONE, Srgba::WHITE][usize::from(star % 3)];
        let star = Placement::new(layout.centre(spot) + offset * reach, 0.22 * reach);
        let star = star.stretched(Vec2::splat(1.0 - 0.5 * progress)).turned(4.0 * progress);
        painter.glyph(Glyph::Star, star.tinted(colour.with_alpha(1.0 - progress.powi(3))));
    }
}
