//! A puzzle's name, goal, par and stars, and the one line that says what to do next.

use super::{
    OpenPuzzle, PuzzleProgress, Trail, direction_of,
    hints::{Help, Solution},
    trails,
};
use crate::{
    farm::{Command, Direction},
    game::{core::*, draw::*},
    puzzles::{Day, Puzzle, PuzzleId, Shared},
};
use bevy::prelude::*;

/// The height of the banner above the puzzle, in units.
const BANNER_HEIGHT: f32 = 5.8;
/// The banner's greatest width, in units.
pub(super) const BANNER_WIDTH: f32 = 54.0;
/// The height of one of the banner's lines, in units.
const ROW_HEIGHT: f32 = 1.9;
/// Each of the first so many flight levels teaches one thing, and has its own line of advice.
const TAUGHT_FLIGHTS: usize = 5;

pub fn name_of(open: &OpenPuzzle, language: Language) -> String {
    let kind = say!(language, Trail::Puzzles(open.puzzle.kind()).name_id());
    match &open.id {
        PuzzleId::Level { index, .. } => say!(language, "level-name", kind, level = index + 1),
        PuzzleId::Daily { day, .. } => format!("{kind} · {day}"),
        PuzzleId::Code(_) => say!(language, "shared-name", kind),
    }
}

/// Returns a line to paste anywhere. It ends in a code that opens the same puzzle.
pub fn share_text(open: &OpenPuzzle, progress: &PuzzleProgress, language: Language) -> String {
    let mut parts = vec![format!("Tilefarm · {}", name_of(open, language))];
    // A solution with help is not shared, so the best one without help stands in for it.
    let unhelped_steps = if open.is_helped { None } else { open.solved_in };
    if let Some(steps) = unhelped_steps.or(progress.best_steps(&open.id)) {
        let stars = "★".repeat(open.puzzle.stars(steps).into());
        let result = say!(language, "steps-against-par", steps, par = open.puzzle.par());
        parts.push(format!("{stars:☆<3} {result}"));
    }
    parts.extend(streak_text(open, progress, language));
    parts.push(Shared::Puzzle(open.puzzle.clone()).code());
    parts.join(" · ")
}

/// Says how many days in a row this kind of daily has been solved. Only a daily has a streak.
pub(super) fn streak_text(
    open: &OpenPuzzle,
    progress: &PuzzleProgress,
    language: Language,
) -> Option<String> {
    let PuzzleId::Daily { kind, .. } = open.id else { return None };
    Some(say!(language, "streak", days = progress.streak(kind, Day::today())))
}

/// Reserves the banner. A narrow picture needs another line, for the count of steps.
pub(super) fn make_room(_: Single<&OpenPuzzle>, mut area: ResMut<PictureArea>) {
    area.banner_height = BANNER_HEIGHT + if area.is_narrow() { ROW_HEIGHT } else { 0.0 };
}

pub(super) fn draw(
    session: ActiveSession<(&OpenPuzzle, &Playback)>,
    progress: Res<PuzzleProgress>,
    mut drawing: Drawing,
) {
    let (open, playback) = *session;
    let (mut strip, _) = drawing.area.split();
    let is_narrow = drawing.area.is_narrow();
    let painter = &mut drawing.painter(Layer::Captions);
    let unit = painter.unit;
    let language = painter.language();
    let steps = playback.done();

    strip.cut_bottom(0.6 * unit);
    let strip = strip.middle(vec2(BANNER_WIDTH * unit, strip.height()));
    painter.card(strip, 0.6 * unit, painter.colours.paper);
    let mut inside = strip.padded(0.9 * unit, 0.3 * unit);
    let mut top = inside.cut_top(ROW_HEIGHT * unit);
    let stars = trails::puzzle_stars(&open.id, &open.puzzle, &progress);
    painter.stars(stars, top.cut_right(5.4 * unit));
    let count = say!(language, "steps-against-par", steps, par = open.puzzle.par());
    if is_narrow {
        painter.write(count, inside.cut_top(ROW_HEIGHT * unit), painter.bold(1.2));
    } else {
        let place = top.cut_right(0.42 * top.width()).padded(0.5 * unit, 0.0);
        painter.write(count, place, painter.bold(1.2).right());
    }
    painter.write(name_of(open, language), top, painter.bold(1.2).coloured(painter.colours.accent));
    painter.paragraph(&advice(open, steps, language), inside, painter.plain(1.3).centred());
}

/// Returns the line that says what to do next, after so many steps.
fn advice(open: &OpenPuzzle, steps: usize, language: Language) -> String {
    if open.demonstration.is_some() {
        return say!(language, "demonstrating");
    }
    if open.solved_in.is_some() {
        return say!(language, "solved");
    }
    match (&open.puzzle, &open.help) {
        (Puzzle::Flight(_), _) if open.is_sorted => say!(language, "harvest-now"),
        (_, Help::Hint(solution)) => hint(&open.puzzle, solution, language),
        (Puzzle::Slides(puzzle), _) => {
            match usize::from(puzzle.moves_allowed).saturating_sub(steps) {
                0 => say!(language, "out-of-slides"),
                left => say!(language, "slides-goal", target = puzzle.target.to_string(), left),
            }
        }
        (Puzzle::Flight(_), _) => match open.id {
            PuzzleId::Level { index, .. } if index < TAUGHT_FLIGHTS => {
                say!(language, format!("flight-lesson-{}", index + 1))
            }
            _ => say!(language, "flight-goal"),
        },
    }
}

/// Puts a solution's first step into words, with the number of steps that are left.
fn hint(puzzle: &Puzzle, solution: &Solution, language: Language) -> String {
    let arrow = |direction| match direction {
        Direction::North => "↑",
        Direction::East => "→",
        Direction::South => "↓",
        Direction::West => "←",
    };
    let first = match solution {
        Solution::Slides(slides) => {
            slides.first().map(|slide| ("hint-slide", direction_of(*slide), slides.len()))
        }
        Solution::Flight(plan) => match plan.first() {
            Some(&Command::Move(direction)) => Some(("hint-move", direction, plan.len())),
            Some(&Command::Swap(direction)) => Some(("hint-swap", direction, plan.len())),
            _ => None,
        },
        Solution::None => None,
    };
    let target = match puzzle {
        Puzzle::Slides(puzzle) => puzzle.target.to_string(),
        Puzzle::Flight(_) => String::new(),
    };
    match first {
        Some((id, direction, left)) => say!(language, id, arrow = arrow(direction), left, target),
        None => say!(language, "hint-none"),
    }
}
