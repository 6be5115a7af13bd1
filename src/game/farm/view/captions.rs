//! The desert, a lane's frame and, when it is alone, its name, counters and harvest.

use super::{
    FarmOnScreen, LaneView,
    field_marks::ring,
    harvest,
    queue::{self, Comparison},
};
use crate::{
    farm::{Line, Reach},
    game::{core::*, draw::*, farm::*},
    message::Explain,
    scene::{Clock, FarmPart, FarmView},
    script::{Rules, Sorter, Verdict},
};
use bevy::prelude::*;

/// The desert's sand begins this share of the way down the picture.
const SKYLINE_SHARE: f32 = 0.44;

pub(super) fn draw(farm: FarmOnScreen, mut drawing: Drawing) {
    let whole = drawing.area.frame();
    let painter = &mut drawing.painter(Layer::Backdrop);
    painter.plain_of_sand(whole, whole.min.y + SKYLINE_SHARE * whole.height());
    for lane in farm.lanes() {
        let layout = lane.layout;
        painter.layer = Layer::Backdrop;
        painter.pointable.grids.push((layout.grid, layout.window));
        let parts =
            layout.figure.into_iter().chain(layout.code).chain([layout.title, layout.counters]);
        let shown_parts = parts.filter(|part| !part.is_empty());
        let whole = shown_parts.fold(layout.frame, |all, part| all.union(part));
        painter.pointable.lanes.push(whole);
        if let Some(card) = layout.card {
            painter.card(card, 0.7 * painter.unit, painter.colours.paper);
        }
        let followed = farm.drone(&lane, lane.cursor.followed);
        let comparison = followed.as_ref().and_then(|drone| Comparison::of(drone, &lane, &farm));
        if !layout.has_only_bars {
            frame_and_rings(painter, &lane, comparison.as_ref());
        }
        painter.layer = Layer::Captions;
        let counter = layout.queue.unwrap_or(layout.counters);
        // Among other lanes, the crop would fly over names and counts.
        let shows_cacti = !layout.has_only_bars && farm.session.farm.view() != FarmView::Colours;
        if shows_cacti && layout.stage.is_none() {
            harvest::flights(painter, &lane, |cell| farm.size_at(&lane, cell), counter.center());
        }
        match (farm.session.layout, lane.harvesting) {
            (FarmLayout::Single, _) => name_and_counters(painter, &farm, &lane, comparison),
            (FarmLayout::Bare, Some(harvesting)) => harvest::counter(painter, harvesting, counter),
            _ => {}
        }
    }
}

/// Draws a field's frame, and rings round the cacti that are compared or that stop a harvest.
fn frame_and_rings(painter: &mut Painter, lane: &LaneView, comparison: Option<&Comparison>) {
    let layout = lane.layout;
    let rim = layout.window.min.x - layout.frame.min.x;
    // The bed is raised, so its front shows under the frame.
    let mut front = layout.frame;
    front.min.y = layout.window.max.y - 2.0 * rim;
    front.max.y += 0.7 * rim;
    painter.card(front, 1.5 * rim, palette::side_of(painter.colours.frame));
    painter.card_around(layout.frame, layout.window, 1.5 * rim, painter.colours.frame);
    if let Some(harvesting) = lane.harvesting {
        painter.layer = Layer::Captions;
        let closing = eased(harvesting.ending());
        let scale = if layout.stage.is_some() { 1.0 } else { 2.0 - closing };
        for &cell in &harvesting.harvest.blockers {
            ring(painter, layout, cell, scale, palette::ALARM.with_alpha(closing));
        }
    } else if let Some(comparison) = comparison
        && !layout.hides_drone
    {
        painter.layer = Layer::UnderPieces;
        for cell in comparison.cells {
            ring(painter, layout, cell, 1.0, Srgba::WHITE);
        }
    }
}

/// Draws all that stands around a lane that has the picture to itself.
fn name_and_counters(
    painter: &mut Painter,
    farm: &FarmOnScreen,
    lane: &LaneView,
    comparison: Option<Comparison>,
) {
    let time = farm.session.playback.time();
    let layout = lane.layout;
    let followed = farm.drone(lane, lane.cursor.followed);

    let mut title = layout.title;
    let status = status(painter.language(), farm, lane);
    painter.write(status, title.cut_bottom(1.2 * painter.unit), painter.plain(0.95));
    painter.write(lane.run.name(painter.language()), title, painter.bold(1.7));
    let verdict = lane.run.verdict(time, is_at_goal(lane));
    match (lane.harvesting, layout.queue) {
        (Some(harvesting), None) => harvest::counter(painter, harvesting, layout.counters),
        // With no place for the queue, the verdict takes that of the counters.
        (None, None) if verdict.is_some() => {}
        _ if farm.shows(FarmPart::Counters) => counters(painter, farm, lane),
        _ => {}
    }
    match (lane.harvesting, layout.queue, followed) {
        (None, area, _) if let Some(verdict) = verdict => {
            leaderboard(painter, verdict, area.unwrap_or(layout.counters))
        }
        (Some(harvesting), Some(area), _) => harvest::counter(painter, harvesting, area),
        // The queue would give away the next commands.
        (None, Some(area), Some(drone)) if !farm.session.hides_what_comes_next => {
            queue::draw(painter, lane, comparison, drone.queue, area)
        }
        _ => {}
    }
}

/// Whether a script that farms has gathered as much as its rules ask for.
fn is_at_goal(lane: &LaneView) -> bool {
    let gathered = Rules::YIELD_FACTOR * lane.state.tally.harvested;
    lane.run.rules.is_some_and(|rules| gathered >= rules.goal())
}

/// Draws a card that says what the real leaderboard would make of the run.
fn leaderboard(painter: &mut Painter, verdict: Verdict, area: Rect) {
    let is_good = matches!(verdict, Verdict::Accepted { .. } | Verdict::Simulated { .. });
    let fill = if is_good { palette::GOLD } else { painter.colours.wash(palette::ALARM) };
    painter.card(area, 0.5 * painter.unit, fill);
    let text = verdict.message().as_sentence(painter.language());
    painter.paragraph(
        &text,
        area.padded(0.6 * painter.unit, 0.2 * painter.unit),
        painter.bold(1.2).on(fill),
    );
}

/// Returns the line under a lane's name: advice, what the drone is doing, or how the run ended.
fn status(language: Language, farm: &FarmOnScreen, lane: &LaneView) -> String {
    let (session, playback) = farm.parts();
    let gives_advice = farm.session.gives_advice;
    let run = lane.run;
    let extent = lane.state.extent;
    let time = playback.time();
    let passes = lane.passes_begun(time);
    let ended = lane.cursor.is_at_end(run, time);
    let scripted = run.sorter.as_ref().is_some_and(Sorter::is_script);
    let counts_passes = matches!(run.sorter, Some(Sorter::BuiltIn(it)) if it.works_in_passes());
    if farm.session.is_editing {
        say!(language, "field-editing-advice")
    } else if session.view() == FarmView::Heat
        && let Some(visits) = &lane.chart_data.visits
    {
        say!(language, "heat-scale", ticks = visits.most())
    } else if ended && let Some(error) = run.error() {
        say!(language, "script-failed", line = error.line())
    } else if let Some(rules) = run.rules {
        let id = if is_at_goal(lane) { "goal-reached" } else { "goal-is" };
        say!(language, id, goal = rules.goal())
    } else if run.is_planner() {
        if farm.session.holds_back_result && !ended {
            return String::new();
        }
        let Some(bounds) = run.bounds() else { return String::new() };
        let id = if bounds.cut_short { "plan-cut-short" } else { "plan-and-bound" };
        say!(language, id, ticks = run.trace().tally().ticks, bound = bounds.lower_bound)
    } else if ended && scripted {
        say!(language, if run.sorts() { "script-sorted" } else { "script-unsorted" })
    } else if ended && !counts_passes {
        say!(language, "lane-sorted")
    } else if ended {
        let swapping = passes.iter().filter(|pass| pass.swapped).count();
        say!(language, "sorted-in", passes = passes.len(), swapping)
    } else if time == 0.0 && scripted && playback.is_playing() && gives_advice {
        say!(language, "script-computing")
    } else if time == 0.0 && !lane.cursor.is_pinned() {
        if gives_advice { say!(language, "farm-advice") } else { String::new() }
    } else {
        match passes.last().map(|pass| (pass.line, pass.number)) {
            Some(_) if extent.height() == 1 && !counts_passes => String::new(),
            Some((Line::Row(y), _)) if !counts_passes => {
                say!(language, "at-row", line = y + 1, lines = extent.height())
            }
            Some((Line::Column(x), _)) if !counts_passes => {
                say!(language, "at-column", line = x + 1, lines = extent.width())
            }
            Some((_, pass)) if extent.height() == 1 => say!(language, "pass-number", pass),
            Some((Line::Row(y), pass)) => {
                say!(language, "pass-of-row", line = y + 1, lines = extent.height(), pass)
            }
            Some((Line::Column(x), pass)) => {
                say!(language, "pass-of-column", line = x + 1, lines = extent.width(), pass)
            }
            None if run.reach == Reach::Anywhere => say!(language, "crane-at-work"),
            None => say!(language, "drones-flying", drones = farm.drones_flying(lane)),
        }
    }
}

/// The count on the real game's clock. It is shown for a run that plays on that clock, and for a
/// script where the mode asks for it.
fn game_ticks(farm: &FarmOnScreen, lane: &LaneView) -> Option<u64> {
    let time = farm.session.playback.time();
    let run = lane.run;
    let is_script = run.sorter.as_ref().is_some_and(Sorter::is_script);
    let is_asked_for = is_script && farm.session.counts_game_ticks;
    if !is_asked_for && run.clock != Clock::GameTicks {
        return None;
    }
    if run.history().is_some() && lane.cursor.is_pinned() {
        return lane.cursor.line(run).map(|line| line.game_ticks);
    }
    if run.clock == Clock::GameTicks {
        return Some(run.ticks_by(time));
    }
    let history = run.history()?;
    let is_at_start = time == 0.0 && !run.is_over_by(time);
    Some(if is_at_start { 0 } else { history.game_ticks_at(lane.state.steps_done) })
}

/// Draws a card for each count: those of sorting, or those of farming.
fn counters(painter: &mut Painter, farm: &FarmOnScreen, lane: &LaneView) {
    let run = lane.run;
    let tally = lane.state.tally;
    let game_ticks = game_ticks(farm, lane).map(|ticks| ("game-ticks", ticks));
    let besides_swaps = match run.reach {
        Reach::Neighbours => ("moves", tally.moves),
        Reach::Anywhere => ("comparisons", lane.comparisons().unwrap_or_default()),
    };
    let sorting = [besides_swaps, ("swaps", tally.swaps), ("ticks", tally.ticks)];
    let gathered = Rules::YIELD_FACTOR * tally.harvested;
    let farming = [("drones", farm.drones_flying(lane) as u64), ("cactus-gathered", gathered)];
    let counts: Vec<_> = match run.rules {
        Some(_) => game_ticks.into_iter().chain(farming).collect(),
        None => sorting.into_iter().chain(game_ticks).collect(),
    };
    // With one drone or a crane the counters read as a sum, which says what a tick is.
    let is_sum = run.rules.is_none() && tally.ticks == besides_swaps.1 + tally.swaps;
    let gap = if run.rules.is_none() { 1.0 } else { 0.4 } * painter.unit;
    let signs: &[&str] = if is_sum { &["+", "="] } else { &[] };
    let cards = lane.layout.counters.columns(counts.len(), gap);
    for (index, (card, (name, count))) in cards.zip(counts).enumerate() {
        painter.counter(say!(painter, name), grouped(count), card);
        if let Some(&sign) = signs.get(index) {
            let beside = Rect::new(card.max.x, card.min.y, card.max.x + gap, card.max.y);
            painter.write(sign, beside, painter.plain(1.1).centred());
        }
        if name.ends_with("ticks") && painter.pointer_in(card).is_some() {
            painter.hotspots.tip = Some((say!(painter, format!("{name}-explained")), card));
        }
    }
}
