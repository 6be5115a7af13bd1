//! A lane's frame, name, counters and harvest.

use super::{
    FarmAction, Paddock,
    drone::{Fleet, Flight, Orders},
    harvest::Reaping,
    lane::Plot,
    layout::LaneLayout,
    orders_strip::{self, Comparison},
    run::Run,
};
use crate::{
    farm::{Harvest, Line},
    game::{
        Phase, palette,
        stage::{Cut, Easel, Glyph, Layer, OnStage, Pen, Placing, Playback, eased},
        words::{grouped, say},
    },
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw.in_set(Phase::Draw).before(super::drone_sprites::place_drones));
}

fn draw(
    paddock: Single<(&Paddock, &Playback, &Children), With<OnStage>>,
    lanes: Query<(&Run, &Plot, &Fleet, &LaneLayout, Option<&Reaping>)>,
    drones: Query<(&Flight, &Orders)>,
    mut easel: Easel,
) {
    let (paddock, playback, children) = *paddock;
    let pen = &mut easel.pen(Layer::Backdrop);
    for (run, plot, fleet, layout, reaping) in lanes.iter_many(children) {
        pen.layer = Layer::Backdrop;
        pen.card(layout.bed, 0.6 * pen.unit, pen.colours.bed);
        pen.layer = Layer::Captions;
        let mut title = layout.title;
        pen.write(
            status(pen, paddock, run, plot, playback),
            title.cut_bottom(1.2 * pen.unit),
            pen.faint(0.95),
        );
        pen.write(
            say!(pen.words, format!("strategy-{}", run.strategy.name())),
            title,
            pen.bold(1.7),
        );
        counters(pen, plot, layout.counters);
        if paddock.editing {
            editor(pen, *layout);
        }
        if let Some(reaping) = reaping {
            harvest(pen, reaping, layout);
        } else if let Some((flight, orders)) = drones.iter_many(fleet.0.values()).next() {
            let comparison = Comparison::of(flight, orders, run, &plot.farm, playback.time());
            comparison.iter().for_each(|comparison| comparison.mark_on_field(pen, layout));
            pen.layer = Layer::Captions;
            orders_strip::draw(pen, comparison, orders, paddock.largest(), layout.orders);
        }
    }
}

fn status(pen: &Pen, paddock: &Paddock, run: &Run, plot: &Plot, playback: &Playback) -> String {
    let (words, passes) = (pen.words, run.trace().passes_at(plot.position));
    if paddock.editing {
        say!(words, "field-editing-advice")
    } else if run.is_over_by(playback.time()) {
        say!(
            words,
            "sorted-in",
            passes = passes.len(),
            swapping = passes.iter().filter(|pass| pass.swapped).count()
        )
    } else if let Some(pass) = passes.last().filter(|_| playback.time() > 0.0) {
        let extent = plot.farm.extent();
        match pass.line {
            Line::Row(y) => say!(
                words,
                "pass-of-row",
                line = y + 1,
                lines = extent.height(),
                pass = pass.number
            ),
            Line::Column(x) => say!(
                words,
                "pass-of-column",
                line = x + 1,
                lines = extent.width(),
                pass = pass.number
            ),
        }
    } else {
        say!(words, "farm-advice")
    }
}

fn counters(pen: &mut Pen, plot: &Plot, area: Rect) {
    let tally = plot.farm.tally();
    let counts = [("ticks", tally.ticks), ("moves", tally.moves), ("swaps", tally.swaps)];
    for (card, (name, count)) in area.columns(counts.len(), 0.4 * pen.unit).zip(counts) {
        pen.counter(say!(pen.words, name), grouped(count), card);
    }
}

fn editor(pen: &mut Pen, layout: LaneLayout) {
    let grid = layout.grid;
    if let Some(pointer) = pen.pointer_in(grid.area()) {
        pen.glyph(
            Glyph::Ring,
            Placing::new(grid.centre(grid.place_at(pointer)), grid.cell).tinted(palette::GOLD),
        );
    }
    pen.on_click(grid.area(), move |click| {
        let cell = layout.cell_at(click.at);
        if click.secondary { FarmAction::Shrink(cell) } else { FarmAction::Grow(cell) }
    });
}

/// n² counts up with the ripple, and then rings close on the cacti that stopped it.
fn harvest(pen: &mut Pen, reaping: &Reaping, layout: &LaneLayout) {
    let (blockers, closing) = (&reaping.harvest.blockers, eased(reaping.aftermath()));
    for &cell in blockers {
        let ring = Placing::new(layout.centre(cell), layout.grid.cell + 2.0)
            .stretched(Vec2::splat(2.0 - closing));
        pen.glyph(Glyph::Ring, ring.tinted(palette::ALARM.with_alpha(closing)));
    }
    let (counted, ink) = (reaping.counted(), palette::ink_on(palette::GOLD));
    pen.card(layout.orders, 0.5 * pen.unit, palette::GOLD);
    let mut inside = layout
        .orders
        .inflate(-0.2 * pen.unit)
        .middle(layout.orders.size().with_y(4.8 * pen.unit) - pen.unit * Vec2::X);
    let remark = match blockers.len() {
        0 => say!(pen.words, "harvest-whole", cacti = counted),
        blockers => say!(pen.words, "harvest-stopped", blockers = blockers),
    };
    pen.write(
        remark,
        inside.cut_bottom(0.38 * inside.height()),
        pen.plain(1.0).coloured(ink).centred(),
    );
    let sum =
        say!(pen.words, "harvest-sum", cacti = counted, amount = Harvest::amount_for(counted));
    pen.write(sum, inside, pen.bold(2.2).coloured(ink).centred());
}
