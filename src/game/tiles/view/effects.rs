//! Short animations: a nudge, a score that floats up, and stars for a new best tile.

use crate::{
    game::{core::*, draw::*, tiles::*},
    tiles::Slide,
};
use bevy::prelude::*;
use std::f32::consts::TAU;

const NUDGE_SECONDS: f32 = 0.16;
const GAIN_SECONDS: f32 = 0.8;
const STARS_SECONDS: f32 = 1.2;
const STARS: u8 = 18;

/// Each with how far along it is, from 0 to 1.
#[derive(Component, Default)]
pub struct Effects {
    pub nudge: Option<(Slide, f32)>,
    pub gain: Option<(u64, f32)>,
    pub stars: Option<((), f32)>,
}

impl Effects {
    /// How far the tiles lean towards a wall that they could not move to, in cells.
    pub fn lean(&self) -> Vec2 {
        self.nudge.map_or(Vec2::ZERO, |(slide, progress)| {
            Vec2::from_angle(angle_of(slide)) * 0.05 * hump(progress)
        })
    }

    /// The part of the last gain that the score has yet to count up.
    pub fn uncounted(&self) -> u64 {
        self.gain
            .map_or(0, |(gain, progress)| (gain as f32 * (1.0 - 3.0 * progress).max(0.0)) as u64)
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
    let Effects { nudge, gain, stars } = &mut **effects;
    if advance_one(nudge, seconds / NUDGE_SECONDS)
        | advance_one(gain, seconds / GAIN_SECONDS)
        | advance_one(stars, seconds / STARS_SECONDS)
    {
        activity.redraw();
    }
}

pub(super) fn draw(parts: ActiveSession<BoardParts>, tiles: TileQuery, mut drawing: Drawing) {
    let BoardPartsItem { layout, effects, .. } = *parts;
    let painter = &mut drawing.painter(Layer::Overlay);
    if let Some((gain, progress)) = effects.gain {
        let rise = EaseFunction::QuadraticOut.sample_clamped(progress);
        let x = layout.counters.min.x - 4.4 * painter.unit;
        let y = layout.counters.max.y - (0.7 + 1.8 * rise) * painter.unit;
        let place = Rect::from_center_size(vec2(x, y), vec2(8.0, 2.0) * painter.unit);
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
