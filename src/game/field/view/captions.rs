//! A lane's frame and, when it is alone, its name, counters and harvest.

use super::{
    LaneParts, LaneView,
    layout::LaneLayout,
    orders_strip::{self, Comparison},
};
use crate::{
    farm::{Cell, Harvest, Line},
    game::{
        field::{
            FarmAction, Paddock,
            drone::{Flight, Orders},
            harvest::Reaping,
        },
        palette,
        stage::{
            Cut, Easel, Glyph, Guided, Layer, OnStage, Pen, Picture, Placing, Playback, eased,
        },
        words::{Words, grouped, say},
    },
    scene::{Clock, FarmView},
    script::{Rules, Sorter},
};
use bevy::prelude::*;

pub(super) fn draw(
    paddock: Single<(&Paddock, &Playback, &Children, Has<Guided>), With<OnStage>>,
    lanes: Query<LaneParts>,
    drones: Query<(&Flight, &Orders)>,
    mut easel: Easel,
) {
    let (paddock, playback, children, guided) = *paddock;
    let (pen, time) = (&mut easel.pen(Layer::Backdrop), playback.time());
    for lane in lanes.iter_many(children) {
        let layout = lane.layout;
        pen.layer = Layer::Backdrop;
        let hidden = Picture::soil_is_seamless(layout.grid.cell) && paddock.setup.rules.is_none();
        let rim = layout.window.min.x - layout.bed.min.x;
        pen.card_around(
            layout.bed,
            if hidden { layout.window } else { Rect::EMPTY },
            1.5 * rim,
            pen.colours.bed,
        );
        let followed =
            lane.fleet.0.get(&lane.cursor.followed).and_then(|&drone| drones.get(drone).ok());
        let comparison = followed.and_then(|(flight, orders)| {
            Comparison::of(flight, orders, lane.run, &lane.plot.farm, time)
        });
        pen.layer = Layer::Underfoot;
        for cell in comparison
            .iter()
            .filter(|_| lane.reaping.is_none())
            .flat_map(|comparison| comparison.cells)
        {
            ring(pen, layout, cell, 1.0, Srgba::WHITE);
        }
        pen.layer = Layer::Captions;
        if let Some(reaping) = lane.reaping {
            let closing = eased(reaping.aftermath());
            reaping.harvest.blockers.iter().for_each(|&cell| {
                ring(pen, layout, cell, 2.0 - closing, palette::ALARM.with_alpha(closing))
            });
        }
        if paddock.editing {
            editor(pen, *layout);
        }
        if paddock.is_race() {
            continue;
        }
        let mut title = layout.title;
        pen.write(
            status(pen.words, paddock, &lane, time, guided),
            title.cut_bottom(1.2 * pen.unit),
            pen.faint(0.95),
        );
        pen.write(lane.run.name(pen.words), title, pen.bold(1.7));
        match (lane.reaping, layout.orders) {
            (Some(reaping), None) => harvest(pen, reaping, layout.counters),
            _ => counters(pen, &lane, time),
        }
        match (lane.reaping, layout.orders, followed) {
            (Some(reaping), Some(area), _) => harvest(pen, reaping, area),
            // The queue would give away what the class is asked to predict.
            (None, Some(area), Some((_, orders))) if !playback.is_held() => {
                orders_strip::draw(pen, comparison, orders, paddock.largest(), area)
            }
            _ => {}
        }
    }
}

fn ring(pen: &mut Pen, layout: &LaneLayout, cell: Cell, scale: f32, colour: Srgba) {
    if layout.window.contains(layout.centre(cell)) {
        pen.glyph(
            Glyph::Ring,
            Placing::new(layout.centre(cell), layout.grid.cell + 2.0)
                .stretched(Vec2::splat(scale))
                .tinted(colour),
        );
    }
}

fn status(words: &Words, paddock: &Paddock, lane: &LaneView, time: f64, guided: bool) -> String {
    let (run, farm) = (lane.run, &lane.plot.farm);
    let (passes, ended) =
        (run.trace().passes_at(lane.plot.position), lane.cursor.is_at_end(run, time));
    let scripted = run.sorter.as_ref().is_some_and(Sorter::is_script);
    if paddock.editing {
        say!(words, "field-editing-advice")
    } else if let Some(visits) =
        lane.measures.visits.as_ref().filter(|_| paddock.view() == FarmView::Heat)
    {
        say!(words, "heat-scale", ticks = visits.most())
    } else if let Some(error) = run.error().filter(|_| ended) {
        say!(words, "script-failed", line = error.line())
    } else if let Some(rules) = run.rules {
        say!(
            words,
            if Rules::YIELD_FACTOR * farm.tally().harvested >= rules.goal() {
                "goal-reached"
            } else {
                "goal-is"
            },
            goal = rules.goal()
        )
    } else if run.is_planner() {
        match run.yardsticks.filter(|_| !guided || time > 0.0) {
            None => String::new(),
            Some(yardsticks) => say!(
                words,
                if yardsticks.cut_short { "plan-cut-short" } else { "plan-and-bound" },
                ticks = run.trace().tally().ticks,
                bound = yardsticks.lower_bound
            ),
        }
    } else if ended && scripted {
        say!(words, if run.sorts() { "script-sorted" } else { "script-unsorted" })
    } else if ended {
        say!(
            words,
            "sorted-in",
            passes = passes.len(),
            swapping = passes.iter().filter(|pass| pass.swapped).count()
        )
    } else if time == 0.0 && !lane.cursor.is_pinned() {
        if guided { String::new() } else { say!(words, "farm-advice") }
    } else {
        match passes.last().map(|pass| (pass.line, pass.number)) {
            Some((_, pass)) if farm.extent().height() == 1 => {
                say!(words, "pass-number", pass = pass)
            }
            Some((Line::Row(y), pass)) => say!(
                words,
                "pass-of-row",
                line = y + 1,
                lines = farm.extent().height(),
                pass = pass
            ),
            Some((Line::Column(x), pass)) => say!(
                words,
                "pass-of-column",
                line = x + 1,
                lines = farm.extent().width(),
                pass = pass
            ),
            None => say!(words, "drones-flying", drones = farm.drones().count()),
        }
    }
}

fn counters(pen: &mut Pen, lane: &LaneView, time: f64) {
    let (run, tally) = (lane.run, lane.plot.farm.tally());
    let game_ticks = match (run.clock, run.history()) {
        (_, Some(history)) if lane.cursor.is_pinned() => {
            lane.cursor.event.and_then(|event| history.event(event)).map(|line| line.game_ticks)
        }
        (Clock::GameTicks, _) => Some(run.ticks_by(time)),
        (_, history) => history.map(|history| {
            if time == 0.0 && !run.is_over_by(time) {
                0
            } else {
                history.game_ticks_at(lane.plot.position)
            }
        }),
    };
    let game_ticks = game_ticks
        .filter(|_| lane.layout.code.is_some() || run.clock == Clock::GameTicks)
        .map(|ticks| ("game-ticks", ticks));
    let counts: Vec<_> = match run.rules {
        Some(_) => game_ticks
            .into_iter()
            .chain([
                ("drones", lane.plot.farm.drones().count() as u64),
                ("cactus-gathered", Rules::YIELD_FACTOR * tally.harvested),
            ])
            .collect(),
        None => [("ticks", tally.ticks), ("moves", tally.moves), ("swaps", tally.swaps)]
            .into_iter()
            .chain(game_ticks)
            .collect(),
    };
    for (card, (name, count)) in
        lane.layout.counters.columns(counts.len(), 0.4 * pen.unit).zip(counts)
    {
        pen.counter(say!(pen.words, name), grouped(count), card);
    }
}

fn editor(pen: &mut Pen, layout: LaneLayout) {
    if let Some(pointer) = pen.pointer_in(layout.window) {
        ring(pen, &layout, layout.cell_at(pointer), 1.0, palette::GOLD);
    }
    pen.on_click(layout.window, move |click| {
        let cell = layout.cell_at(click.at);
        if click.secondary { FarmAction::Shrink(cell) } else { FarmAction::Grow(cell) }
    });
}

/// n² as far as the ripple has counted.
pub(super) fn harvest_sum(words: &Words, reaping: &Reaping) -> String {
    say!(
        words,
        "harvest-sum",
        cacti = reaping.counted(),
        amount = Harvest::amount_for(reaping.counted())
    )
}

fn harvest(pen: &mut Pen, reaping: &Reaping, area: Rect) {
    let ink = palette::ink_on(palette::GOLD);
    pen.card(area, 0.5 * pen.unit, palette::GOLD);
    let inside = area.padded(0.5 * pen.unit, 0.2 * pen.unit);
    let mut inside = inside.middle(inside.size().with_y(4.8 * pen.unit));
    let remark = match reaping.harvest.blockers.len() {
        0 => say!(pen.words, "harvest-whole", cacti = reaping.counted()),
        blockers => say!(pen.words, "harvest-stopped", blockers = blockers),
    };
    pen.write(
        remark,
        inside.cut_bottom(0.38 * inside.height()),
        pen.plain(1.0).coloured(ink).centred(),
    );
    pen.write(harvest_sum(pen.words, reaping), inside, pen.bold(2.2).coloured(ink).centred());
}
