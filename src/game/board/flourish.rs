//! What passes in a moment: a nudge, a score that floats up, stars for a new best tile.

use super::{Table, layout::TableLayout};
use crate::{
    game::{
        Phase, palette,
        preferences::Preferences,
        stage::{Awake, Easel, Glyph, Layer, OnStage, Placing, Playback, hump},
        words::grouped,
    },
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
pub(super) struct Flourishes {
    pub(super) nudge: Option<(Slide, f32)>,
    pub(super) gain: Option<(u64, f32)>,
    pub(super) stars: Option<((), f32)>,
}

impl Flourishes {
    /// How far the tiles lean towards a wall that they could not move to, in cells.
    pub(super) fn lean(&self) -> Vec2 {
        self.nudge.map_or(Vec2::ZERO, |(slide, progress)| {
            Vec2::from_angle(super::captions::heading(slide)) * 0.05 * hump(progress)
        })
    }

    /// The part of the last gain that the score has yet to count up.
    pub(super) fn uncounted(&self) -> u64 {
        self.gain
            .map_or(0, |(gain, progress)| (gain as f32 * (1.0 - 3.0 * progress).max(0.0)) as u64)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (pass.in_set(Phase::Layout), draw.in_set(Phase::Draw).after(super::captions::draw)),
    );
}

fn pass(
    mut flourishes: Single<&mut Flourishes, With<OnStage>>,
    time: Res<Time>,
    settings: Res<Preferences>,
    mut awake: ResMut<Awake>,
) {
    fn go_on<T>(flourish: &mut Option<(T, f32)>, by: f32) -> bool {
        // Its first frame may follow a long sleep, which must not count.
        flourish.iter_mut().for_each(|(_, progress)| {
            *progress += if *progress == 0.0 && by.is_finite() { f32::EPSILON } else { by }
        });
        flourish.take_if(|&mut (_, progress)| progress >= 1.0).is_some() || flourish.is_some()
    }
    let seconds = if settings.reduced_motion { f32::INFINITY } else { time.delta_secs() };
    let Flourishes { nudge, gain, stars } = &mut **flourishes;
    if go_on(nudge, seconds / NUDGE_SECONDS)
        | go_on(gain, seconds / GAIN_SECONDS)
        | go_on(stars, seconds / STARS_SECONDS)
    {
        awake.stay();
    }
}

fn draw(
    table: Single<(&Table, &TableLayout, &Playback, &Flourishes), With<OnStage>>,
    mut easel: Easel,
) {
    let (table, layout, playback, flourishes) = *table;
    let pen = &mut easel.pen(Layer::Overlay);
    if let Some((gain, progress)) = flourishes.gain {
        let rise = EaseFunction::QuadraticOut.sample_clamped(progress);
        let foot = vec2(
            layout.counters.min.x - 4.4 * pen.unit,
            layout.counters.max.y - (0.7 + 1.8 * rise) * pen.unit,
        );
        let place = Rect::from_center_size(foot, vec2(8.0, 2.0) * pen.unit);
        pen.write(
            format!("+{}", grouped(gain)),
            place,
            pen.bold(1.4).coloured(pen.colours.accent.with_alpha(1.0 - progress.powi(3))).right(),
        );
    }
    let board = table.game.board(playback.done());
    let best = board.tiles().find(|&(_, tile)| Some(tile) == board.largest());
    if let Some(((), progress)) = flourishes.stars
        && let Some((spot, _)) = best
    {
        let (flown, reach) =
            (EaseFunction::CubicOut.sample_clamped(progress), layout.tile().max(4.0 * pen.unit));
        for star in 0..STARS {
            let (way, far) = (
                Vec2::from_angle(TAU * f32::from(star) / f32::from(STARS)),
                0.9 + 0.25 * f32::from(star % 3),
            );
            let centre = layout.rest(spot)
                + (way * far * flown + Vec2::Y * 0.35 * progress * progress) * reach;
            let colour = [palette::GOLD, palette::DRONE, Srgba::WHITE][usize::from(star % 3)]
                .with_alpha(1.0 - progress.powi(3));
            pen.glyph(
                Glyph::Star,
                Placing::new(centre, 0.22 * reach)
                    .stretched(Vec2::splat(1.0 - 0.5 * progress))
                    .turned(4.0 * progress)
                    .tinted(colour),
            );
        }
    }
}
