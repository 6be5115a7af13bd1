//! The card for a pass. It takes the place of the task, so that the solved field stays in view.

use super::{CampaignRequest, OpenLevel, chart};
use crate::{
    game::{
        core::*,
        draw::*,
        modes::trails::{self, MOST_STARS},
        ui::Overlay,
    },
    pack::{Level, Pass, Reward},
    script::GAME_TICKS_PER_SECOND,
    store::Campaign,
};
use bevy::prelude::*;

/// The heights of the card's parts, in units.
const HEADING_HEIGHT: f32 = 3.0;
const SCORE_HEIGHT: f32 = 1.7;
const REMARK_HEIGHT: f32 = 3.0;
const ENDING_HEIGHT: f32 = 4.4;
/// The card's padding and the gap under it together, in units.
const MARGINS: f32 = 2.0;
/// The height of what every card has, in units: a heading, two scores and a remark.
const USUAL_HEIGHT: f32 = HEADING_HEIGHT + 2.0 * SCORE_HEIGHT + REMARK_HEIGHT + MARGINS;

/// One of the level's scores, as the card lists it.
struct Score {
    /// The text id of its name.
    name: &'static str,
    this_run: String,
    own_best: Option<String>,
    best_known: Option<String>,
    /// The glyph on its mark.
    mark: Glyph,
    has_mark: bool,
}

/// Returns the height that the card needs, in units.
pub(super) fn height(open: &OpenLevel, language: Language) -> f32 {
    let points_height = if open.level.points_goal().is_some() { SCORE_HEIGHT } else { 0.0 };
    USUAL_HEIGHT
        + points_height
        + if ending(open, language).is_some() { ENDING_HEIGHT } else { 0.0 }
}

/// Writes a level's ticks as a bare number. A level that farms from bare grass is scored in the
/// game's seconds.
pub(super) fn ticks_text(level: &Level, ticks: u64) -> String {
    if level.rules().is_some() {
        format!("{:.2}", ticks as f64 / GAME_TICKS_PER_SECOND as f64)
    } else {
        grouped(ticks)
    }
}

/// Returns the words that close the chapter, if this pass has completed it.
fn ending(open: &OpenLevel, language: Language) -> Option<&str> {
    if !open.completes_chapter {
        return None;
    }
    let chapter = open.level.pack().chapter_of(open.level.index())?;
    Some(chapter.file.ending.as_ref()?.get(language))
}

/// Shows the card in `area`, with the stars that have come so far.
pub(super) fn show(
    overlay: &mut Overlay,
    open: &OpenLevel,
    progress: &Campaign,
    pass: Pass,
    stars: Stars,
    mut area: Rect,
) {
    let unit = overlay.unit;
    overlay.make_menu();
    area.cut_bottom(0.6 * unit);
    let mut inside = overlay.slab(area, overlay.colours.paper).padded(0.9 * unit, 0.5 * unit);
    if let Some(words) = ending(open, overlay.language()) {
        let place = inside.cut_bottom(ENDING_HEIGHT * unit).padded(0.0, 0.2 * unit);
        overlay.card(place, 0.5 * unit, overlay.colours.wash(palette::GOLD));
        overlay.paragraph(
            words,
            place.padded(0.6 * unit, 0.1 * unit),
            overlay.plain(1.1).centred(),
        );
    }
    let bars = chart::bars(overlay, open, pass.ticks);
    if !bars.is_empty() && !overlay.area.is_narrow() {
        let place = inside.with_gap(Rect::cut_right, 0.4 * inside.width(), unit);
        chart::draw(overlay, open, bars, place);
    }

    let mut top = inside.cut_top(HEADING_HEIGHT * unit);
    overlay.stars(stars, top.with_gap(Rect::cut_left, 7.2 * unit, 0.6 * unit));
    let style = overlay.bold(1.6).coloured(overlay.colours.accent);
    overlay.write(say!(overlay, heading(open, progress, pass)), top, style);
    for score in points(open, progress, pass).into_iter().chain(scores(open, progress, pass)) {
        show_score(overlay, score, inside.cut_top(SCORE_HEIGHT * unit));
    }
    overlay.paragraph(&remark(overlay, &open.level, pass), inside, overlay.plain(1.0));
}

/// Returns the text id of the card's heading.
fn heading(open: &OpenLevel, progress: &Campaign, pass: Pass) -> &'static str {
    let pack = open.level.pack();
    let is_all_solved = || pack.levels().all(|level| progress.level(&level.key()).is_solved());
    if open.completes_chapter && is_all_solved() {
        "pack-done"
    } else if open.record(progress).solution_shown {
        "solved-with-help"
    } else if open.completes_chapter {
        "chapter-done"
    } else if pass.stars == MOST_STARS && open.level.example_field().is_some() {
        "level-mastered"
    } else {
        "solved"
    }
}

/// Returns a bot's mean score, which stands above the usual two.
fn points(open: &OpenLevel, progress: &Campaign, pass: Pass) -> Option<Score> {
    let points = pass.points?;
    let own_best = open.record(progress).most_points().filter(|&best| best > points.mean);
    Some(Score {
        name: "score-points",
        this_run: points.to_string(),
        own_best: own_best.map(grouped),
        best_known: None,
        mark: Glyph::Star,
        has_mark: false,
    })
}

fn scores(open: &OpenLevel, progress: &Campaign, pass: Pass) -> [Score; 2] {
    let level = &open.level;
    let record = open.record(progress);
    let marks = if open.is_on_loan() { default() } else { trails::level_marks(level, progress) };
    // The records are for scripts with the level's idea.
    let best = if pass.is_capped { None } else { level.file.best };
    let written = |ticks| ticks_text(level, ticks);
    let ticks_name = if level.rules().is_some() {
        "score-seconds"
    } else if level.example_field().is_some() {
        "score-ticks"
    } else if pass.points.is_some() {
        "score-slide-ticks"
    } else {
        "score-game-ticks"
    };
    let ticks = Score {
        name: ticks_name,
        this_run: written(pass.ticks),
        own_best: record.fewest_ticks().filter(|&best| best < pass.ticks).map(written),
        best_known: best.map(|best| written(best.ticks)),
        mark: Glyph::Bolt,
        has_mark: marks.ticks,
    };
    let size = Score {
        name: "score-size",
        this_run: grouped(pass.size),
        own_best: record.smallest_size().filter(|&best| best < pass.size).map(grouped),
        best_known: best.map(|best| grouped(best.size)),
        mark: Glyph::Brackets,
        has_mark: marks.size,
    };
    [ticks, size]
}

/// Shows a score on one line: its mark, its name and value, and the bests that it is up against.
fn show_score(overlay: &mut Overlay, score: Score, mut line: Rect) {
    let unit = overlay.unit;
    if score.best_known.is_some() {
        let place = line.with_gap(Rect::cut_left, 1.3 * unit, 0.3 * unit);
        overlay.mark(score.mark, score.has_mark, place);
    }
    let own = format!("{}: {}", say!(overlay, score.name), score.this_run);
    let style = overlay.bold(1.1);
    let width = style.width_of(&own).min(0.55 * line.width());
    overlay.write(own, line.with_gap(Rect::cut_left, width + 1.0, 0.7 * unit), style);
    let own_best = score.own_best.map(|best| say!(overlay, "score-own-best", best));
    let best_known = score.best_known.map(|best| say!(overlay, "score-best-known", best));
    let others = Vec::from_iter(own_best.into_iter().chain(best_known));
    overlay.write(others.join(" · "), line, overlay.faint(1.0));
}

/// Says what the third star needs if the script lacks it, and else how the script was tried.
fn remark(overlay: &Overlay, level: &Level, pass: Pass) -> String {
    let third_star = if pass.is_capped { level.file.third_star.as_ref() } else { None };
    if let Some((goal, points)) = level.points_goal().zip(pass.points)
        && points.mean < goal.three
    {
        say!(overlay, "third-star-points", points = goal.three)
    } else if let Some(text) = third_star.and_then(|star| star.text.as_ref()) {
        text.get(overlay.language()).replace('`', "")
    } else if let Some(size) = third_star.and_then(|star| star.size) {
        say!(overlay, "third-star-size", size)
    } else if let Some(par) = level.file.par
        && pass.ticks > par.three
    {
        say!(overlay, "third-star-ticks", ticks = ticks_text(level, par.three))
    } else if level.rules().is_some() {
        say!(overlay, "passed-runs", count = pass.cases)
    } else if pass.points.is_some() {
        say!(overlay, "passed-games", count = pass.cases)
    } else if level.function().is_some() {
        say!(overlay, "passed-calls", count = pass.cases)
    } else {
        say!(overlay, "passed-fields", count = pass.cases)
    }
}

/// Shows the buttons that stay, use the player's function, and go on.
pub(super) fn show_buttons(overlay: &mut Overlay, open: &OpenLevel, pass: Pass, footer: Rect) {
    let stay = if pass.stars < MOST_STARS { "improve" } else { "stay" };
    let mut buttons = vec![(stay, CampaignRequest::Rewind.into())];
    match open.level.file.reward {
        Some(Reward::Play) => buttons.push(("play-own-slide", CampaignRequest::UseFunction.into())),
        Some(Reward::Tree) => {
            buttons.push(("watch-own-search", CampaignRequest::UseFunction.into()))
        }
        None => {}
    }
    let goes_on = open.way_back.is_none() && open.level.next().is_some();
    buttons.push((if goes_on { "next-level" } else { "level-done" }, CampaignRequest::Next.into()));
    let size = vec2(13.0 * buttons.len() as f32, 3.0) * overlay.unit;
    // The buttons take the place of the harvest's counter, which must not show between them.
    overlay.card(footer.inflate(1.0), 0.6 * overlay.unit, overlay.colours.paper);
    overlay.buttons(buttons, footer.middle(size));
}
