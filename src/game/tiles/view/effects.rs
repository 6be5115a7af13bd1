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
/// How many stars fly out from a best tile.
const STARS: u8 = 18;
const MERGE_SECONDS: f32 = 0.55;
/// The share of [`MERGE_SECONDS`] in which the tiles are still sliding.
const BEFORE_MERGE: f32 = 0.18;
/// A drag moves the tiles by at most this many cells before it is let go.
const PREVIEW_CELLS: f32 = 0.8;
/// A merge bursts if its [`force_of`] is above this, which is from 16 on.
const FORCE_TO_BURST: f32 = 0.15;
/// A burst has sparks for its force above this.
const FORCE_TO_SPARK: f32 = 0.2;
/// A merge shakes the board by its force above this, which is from 128 on.
const FORCE_TO_SHAKE: f32 = 0.5;
/// The score counts up this many times as fast as its gain floats away.
const COUNTING_SPEED: f32 = 3.0;

/// The animations under way on a board. Each but the preview is paired with how far along it is,
/// from 0 to 1.
#[derive(Component, Default)]
pub struct Effects {
    /// The slide that was refused.
    pub nudge: Option<(Slide, f32)>,
    /// The points that are floating up from the score.
    pub gain: Option<(u64, f32)>,
    /// The stars that fly out from the largest tile.
    pub stars: Option<((), f32)>,
    /// Where each merge of the last slide was, and the tile that it made.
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
        let mut strongest = 0.0f32;
        for (_, tile, progress) in self.merging() {
            let strength = 0.05 * (force_of(tile) - FORCE_TO_SHAKE).max(0.0);
            let fading = (1.0 - progress).powi(2);
            let shake = strength * fading * (28.0 * progress).sin();
            if shake.abs() > strongest.abs() {
                strongest = shake;
            }
        }
        nudge + Vec2::Y * strongest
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
        let Some((gain, progress)) = self.gain else { return 0 };
        let share_left = (1.0 - COUNTING_SPEED * progress).max(0.0);
        (gain as f32 * share_left) as u64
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

/// Previews the slide that a drag would make. A preview stays through the slide that it becomes, so
/// that no tile jumps back first.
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

/// Draws a ring and sparks round each merge that is large enough.
fn bursts(painter: &mut Painter, effects: &Effects, layout: &BoardLayout) {
    for (spot, tile, progress) in
        effects.merging().filter(|&(_, tile, _)| force_of(tile) > FORCE_TO_BURST)
    {
        let force = force_of(tile);
        let centre = layout.centre(spot);
        let flown = EaseFunction::CubicOut.sample_clamped(progress);
        let colour = palette::tile_colour(tile).lighter(0.12).with_alpha(1.0 - progress);
        let ring = Placement::new(centre, layout.tile_side())
            .stretched(Vec2::splat(1.0 + 0.7 * force * flown));
        painter.glyph(Glyph::Ring, ring.tinted(colour));
        let sparks = (20.0 * (force - FORCE_TO_SPARK)).max(0.0) as u8;
        for spark in 0..sparks {
            let way = Vec2::from_angle(TAU * (f32::from(spark) + 0.5) / f32::from(sparks));
            let far = 0.55 + (0.3 + 0.2 * f32::from(spark % 2)) * (0.5 + force) * flown;
            let dot =
                Placement::new(centre + way * far * layout.tile_side(), 0.1 * layout.tile_side());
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
    let seconds = if settings.reduced_motion { f32::INFINITY } else { time.delta_secs() };
    let Effects { nudge, gain, stars, merges, .. } = &mut **effects;
    // An effect that ends in this frame still needs a frame drawn without it.
    if nudge.is_some() || gain.is_some() || merges.is_some() || stars.is_some() {
        activity.redraw();
    }
    advance_one(nudge, seconds / NUDGE_SECONDS);
    advance_one(gain, seconds / GAIN_SECONDS);
    advance_one(merges, seconds / MERGE_SECONDS);
    advance_one(stars, seconds / STARS_SECONDS);
}

/// Adds `step` to an effect's progress, and ends the effect when that reaches 1.
fn advance_one<T>(effect: &mut Option<(T, f32)>, step: f32) {
    let Some((_, progress)) = effect else { return };
    // An effect's first frame may follow a long sleep, which must not count.
    let is_first_frame = *progress == 0.0;
    *progress += if is_first_frame && step.is_finite() { f32::EPSILON } else { step };
    if *progress >= 1.0 {
        *effect = None;
    }
}

pub(super) fn draw(parts: ActiveSession<BoardParts>, tiles: TileQuery, mut drawing: Drawing) {
    let BoardPartsItem { layout, effects, .. } = *parts;
    let painter = &mut drawing.painter(Layer::Overlay);
    bursts(painter, effects, layout);
    if let (Some((gain, progress)), Some(start)) = (effects.gain, layout.gain) {
        let rise = EaseFunction::QuadraticOut.sample_clamped(progress);
        let centre = start - Vec2::Y * 1.8 * rise * painter.unit;
        let place = Rect::around(centre, vec2(super::layout::GAIN_WIDTH, 2.0) * painter.unit);
        let colour = painter.colours.accent.with_alpha(1.0 - progress.powi(3));
        painter.write(
            format!("+{}", grouped(gain)),
            place,
            painter.bold(1.4).coloured(colour).right(),
        );
    }
    let Some(((), progress)) = effects.stars else { return };
    let board = parts.board(&tiles);
    let Some((spot, _)) = board.tiles().find(|&(_, tile)| Some(tile) == board.largest()) else {
        return;
    };
    let flown = EaseFunction::CubicOut.sample_clamped(progress);
    let reach = layout.tile_side().max(4.0 * painter.unit);
    for star in 0..STARS {
        let way = Vec2::from_angle(TAU * f32::from(star) / f32::from(STARS));
        let far = 0.9 + 0.25 * f32::from(star % 3);
        let offset = way * far * flown + Vec2::Y * 0.35 * progress * progress;
        let colour = [palette::GOLD, palette::DRONE, Srgba::WHITE][usize::from(star % 3)];
        let placement = Placement::new(layout.centre(spot) + offset * reach, 0.22 * reach);
        let placement =
            placement.stretched(Vec2::splat(1.0 - 0.5 * progress)).turned(4.0 * progress);
        painter.glyph(Glyph::Star, placement.tinted(colour.with_alpha(1.0 - progress.powi(3))));
    }
}
