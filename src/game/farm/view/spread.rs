//! A chart with a band for each lane, and in it a dot for each trial.

use crate::{
    Seed,
    game::{core::*, draw::*},
    scene::{FarmSetup, FarmView, Subject},
};
use bevy::{math::FloatOrd, prelude::*};

/// With more trials than this, the dots between the extremes are thinned.
const MOST_DOTS: usize = 600;
/// This many dots at each end of a band are never thinned.
const EXTREME_DOTS: usize = 20;
/// The pointer picks a dot that is nearer than this, in units.
const POINTER_REACH: f32 = 1.5;

/// One lane's row of the chart: its name, and its result in each trial.
#[derive(Default)]
pub(super) struct Band {
    pub(super) lane: usize,
    pub(super) name: String,
    pub(super) summary: String,
    /// What went wrong, which is shown in place of the dots, with the seed that a click opens.
    pub(super) problem: Option<(Seed, String)>,
    /// The seed and the result of each trial.
    pub(super) values: Vec<(Seed, f64)>,
    pub(super) mean: f64,
    /// The mean's margin of error, or 0.
    pub(super) margin: f64,
}

/// One trial of one lane, as it is drawn.
#[derive(Clone, Copy)]
struct Dot {
    centre: Vec2,
    lane: usize,
    seed: Seed,
    value: f64,
}

/// Draws the bands. `tip` words the seed and the value of the dot under the pointer.
pub(super) fn draw(
    painter: &mut Painter,
    setup: &FarmSetup,
    bands: Vec<Band>,
    tip: impl Fn(Language, Seed, f64) -> String,
    area: Rect,
) {
    let trials = bands.iter().flat_map(|band| &band.values);
    let most = trials.fold(1.0, |most, (_, value)| value.max(most));
    let unit = painter.unit;
    let values = Rect::new(0.0, 0.0, 1.04 * most as f32, 1.0);
    let chart = Chart::draw_x_axis(painter, area.padded(0.4 * unit, 0.0), values);
    let x_of = |value: f64| chart.at(vec2(value as f32, 0.0)).x;
    let mut dots = Vec::new();
    let mut places = vec![Rect::default(); bands.len()];
    for (mut row, mut band) in Cut::rows(chart.area, bands.len(), 0.0).zip(bands) {
        let colour = palette::lane(&setup.looks, band.lane);
        row = row.middle(vec2(row.width(), 8.0 * unit));
        places[band.lane] = row;
        let mut label = row.cut_top((1.5 * unit).min(0.5 * row.height()));
        painter.fill(label.cut_left(0.3 * unit), colour);
        painter.fill(label, painter.colours.paper);
        label.cut_left(0.3 * unit);
        let name_area = painter.write(band.name, label, painter.bold(1.1));
        label.min.x = name_area.max.x + 0.6 * unit;
        painter.write(band.summary, label, painter.faint(0.95));
        if let Some((seed, text)) = &band.problem {
            painter.fill(row, painter.colours.paper);
            let style = painter.bold(0.95).coloured(painter.colours.bad);
            painter.paragraph(text, row.padded(0.6 * unit, 0.0), style);
            open_on_click(painter, setup, band.lane, *seed, row);
            continue;
        }

        let row = row.padded(0.0, 0.14 * row.height());
        let count = band.values.len();
        band.values.sort_by(|(_, one), (_, other)| one.total_cmp(other));
        let stride = count.div_ceil(MOST_DOTS).max(1);
        for (rank, &(seed, value)) in band.values.iter().enumerate() {
            let is_extreme = rank < EXTREME_DOTS || rank + EXTREME_DOTS >= count;
            if !rank.is_multiple_of(stride) && !is_extreme {
                continue;
            }
            // The golden ratio spreads the dots evenly. A seed's dot is as high in every band.
            let height = ((seed.0 % 10_000) as f64 * 0.618_033_988_75).fract() as f32;
            let centre = vec2(x_of(value), row.min.y + height * row.height());
            painter.dot(centre, 0.42 * unit, colour.with_alpha(0.6));
            dots.push(Dot { centre, lane: band.lane, seed, value });
        }
        let mean = x_of(band.mean);
        let top = row.min.y - 2.0;
        painter.fill(Rect::new(mean - 1.0, top, mean + 1.0, row.max.y + 2.0), painter.colours.ink);
        if band.margin > 0.0 {
            let [low, high] = [-band.margin, band.margin]
                .map(|off| x_of(band.mean + off).clamp(row.min.x, row.max.x));
            painter.fill(Rect::new(low, top - 2.0, high, top), painter.colours.ink);
        }
    }
    painter.pointable.lanes.extend(places);
    let Some(pointer) = painter.pointer_in(chart.area) else { return };
    let nearest = dots.iter().min_by_key(|dot| FloatOrd(dot.centre.distance(pointer)));
    if let Some(&Dot { centre, lane, seed, value }) = nearest
        && centre.distance(pointer) < POINTER_REACH * unit
    {
        for same_field in dots.iter().filter(|other| other.seed == seed) {
            painter.dot(same_field.centre, 0.7 * unit, painter.colours.ink);
        }
        let dot = Rect::around(centre, Vec2::splat(unit));
        painter.hotspots.tip = Some((tip(painter.language(), seed, value), dot));
        open_on_click(painter, setup, lane, seed, chart.area);
    }
}

/// Makes a click in `area` open the race of that seed. Scripts that farm cannot race, so for
/// them it opens `lane` alone.
fn open_on_click(painter: &mut Painter, setup: &FarmSetup, lane: usize, seed: Seed, area: Rect) {
    let mut shown = FarmSetup { view: FarmView::Field, ..setup.clone() };
    shown.series.seed = seed;
    if setup.rules.is_some() {
        shown.sorters = vec![setup.sorters[lane].clone()];
        shown.looks = default();
    }
    painter.hotspots.on_click(area, move |_| Open(Subject::from(shown.clone())));
}
