//! A puzzle's name, goal, par and stars, and the one line that says what to do next.

use super::{
    Achievements, Challenge, PuzzleAction, Puzzles,
    hints::{Help, Way},
};
use crate::{
    farm::{Command, Direction},
    game::{
        field::Plot,
        palette,
        stage::{Cut, Easel, Glyph, Layer, OnStage, Pen, Placing, Playback, Screen, Stage},
        words::{Words, say},
    },
    puzzles::{Day, Kind, Puzzle, PuzzleId, Shared},
};
use bevy::prelude::*;

/// In units.
const HEADROOM: f32 = 5.8;
/// The first flights each teach one thing, in a line of their own.
const TAUGHT_FLIGHTS: usize = 5;

impl Kind {
    pub(in crate::game) fn message(self) -> &'static str {
        match self {
            Self::Slides => "kind-slides",
            Self::Flight => "kind-flight",
        }
    }
}

pub(in crate::game) fn name_of(challenge: &Challenge, words: &Words) -> String {
    let kind = say!(words, challenge.puzzle.kind().message());
    match &challenge.id {
        PuzzleId::Level { index, .. } => say!(words, "level-name", kind = kind, level = index + 1),
        PuzzleId::Daily { day, .. } => format!("{kind} · {day}"),
        PuzzleId::Code(_) => say!(words, "shared-name", kind = kind),
    }
}

/// A line to paste anywhere. It ends in a code that opens the same puzzle.
pub(in crate::game) fn share_text(
    challenge: &Challenge,
    achievements: &Achievements,
    words: &Words,
) -> String {
    let mut parts = vec![format!("Tilefarm · {}", name_of(challenge, words))];
    if let Some(steps) = challenge
        .solved_in
        .filter(|_| !challenge.demonstrated)
        .or(achievements.best_steps(&challenge.id))
    {
        let stars = "★".repeat(challenge.puzzle.stars(steps).into());
        parts.push(format!(
            "{stars:☆<3} {}",
            say!(words, "steps-against-par", steps = steps, par = challenge.puzzle.par())
        ));
    }
    if let PuzzleId::Daily { kind, .. } = challenge.id {
        parts.push(say!(words, "streak", days = achievements.streak(kind, Day::today())));
    }
    parts.push(Shared::Puzzle(challenge.puzzle.clone()).code());
    parts.join(" · ")
}

pub(super) fn keep_headroom(puzzles: Res<Puzzles>, screen: Res<Screen>, mut stage: ResMut<Stage>) {
    if *screen == Screen::Puzzles {
        stage.set_if_neq(Stage {
            headroom: if puzzles.challenge.is_some() { HEADROOM } else { 0.0 },
            ..*stage
        });
    }
}

pub(super) fn stars(pen: &mut Pen, earned: u8, area: Rect) {
    let side = area.height().min(area.width() / 3.0).floor();
    for (star, place) in (0..).zip(area.middle(vec2(3.0 * side, side)).columns(3, 0.0)) {
        let colour = if star < earned { palette::STAR } else { pen.colours.line };
        pen.glyph(Glyph::Star, Placing::new(place.center(), side).tinted(colour));
    }
}

pub(super) fn draw(
    show: Single<(&Playback, Option<&Children>), With<OnStage>>,
    plots: Query<&Plot>,
    (puzzles, achievements, screen, stage): (
        Res<Puzzles>,
        Res<Achievements>,
        Res<Screen>,
        Res<Stage>,
    ),
    mut easel: Easel,
) {
    let Some(challenge) = puzzles.challenge.as_ref().filter(|_| *screen == Screen::Puzzles) else {
        return;
    };
    let (pen, (playback, children)) = (&mut easel.pen(Layer::Captions), *show);
    let (unit, words, steps) = (pen.unit, pen.words, playback.done());
    let mut strip = stage.parts().0;
    strip.cut_bottom(0.6 * unit);
    let strip = strip.middle(vec2(54.0 * unit, strip.height()));
    let won = challenge.solved_in.filter(|_| !challenge.demonstrated);
    pen.card(
        strip,
        0.6 * unit,
        if won.is_some() { pen.colours.wash(palette::GOLD) } else { pen.colours.paper },
    );
    if won.is_some() {
        pen.on_click(strip, |_| PuzzleAction::Next);
    }
    let mut inside = strip.padded(0.9 * unit, 0.3 * unit);
    let mut top = inside.cut_top(1.9 * unit);
    let earned = won
        .or(achievements.best_steps(&challenge.id))
        .map_or(0, |steps| challenge.puzzle.stars(steps));
    stars(pen, earned, top.cut_right(5.4 * unit));
    let count = say!(words, "steps-against-par", steps = steps, par = challenge.puzzle.par());
    pen.write(
        count,
        top.cut_right(0.42 * top.width()).padded(0.5 * unit, 0.0),
        pen.bold(1.2).right(),
    );
    pen.write(name_of(challenge, words), top, pen.bold(1.2).coloured(pen.colours.accent));
    let sorted = children
        .and_then(|lanes| plots.get(*lanes.first()?).ok())
        .is_some_and(|plot| plot.farm.is_sorted());
    pen.paragraph(&advice(challenge, steps, sorted, words), inside, pen.plain(1.3).centred());
}

fn advice(challenge: &Challenge, steps: usize, sorted: bool, words: &Words) -> String {
    match (&challenge.puzzle, &challenge.help, challenge.solved_in) {
        _ if challenge.demonstrated => say!(words, "demonstrating"),
        (puzzle, _, Some(steps)) if steps <= puzzle.par().into() => say!(words, "solved-at-par"),
        (_, _, Some(_)) => say!(words, "solved-over-par"),
        (Puzzle::Flight(_), ..) if sorted => say!(words, "harvest-now"),
        (_, Help::Hint { way, .. }, _) => hint(way, words),
        (Puzzle::Slides(puzzle), ..) if steps >= puzzle.moves_allowed.into() => {
            say!(words, "out-of-slides")
        }
        (Puzzle::Slides(puzzle), ..) => say!(
            words,
            "slides-goal",
            target = puzzle.target.to_string(),
            left = usize::from(puzzle.moves_allowed) - steps
        ),
        (Puzzle::Flight(_), ..) => match challenge.id {
            PuzzleId::Level { index, .. } if index < TAUGHT_FLIGHTS => {
                say!(words, format!("flight-lesson-{}", index + 1))
            }
            _ => say!(words, "flight-goal"),
        },
    }
}

fn hint(way: &Way, words: &Words) -> String {
    let arrow = |direction| match direction {
        Direction::North => "↑",
        Direction::East => "→",
        Direction::South => "↓",
        Direction::West => "←",
    };
    let first = match way {
        Way::Slides(slides) => {
            slides.first().map(|slide| ("hint-slide", slide.on_a_field(), slides.len()))
        }
        Way::Flight(plan) => match plan.first() {
            Some(&Command::Move(direction)) => Some(("hint-move", direction, plan.len())),
            Some(&Command::Swap(direction)) => Some(("hint-swap", direction, plan.len())),
            _ => None,
        },
        Way::None => None,
    };
    first.map_or_else(
        || say!(words, "hint-none"),
        |(id, direction, left)| say!(words, id, arrow = arrow(direction), left = left),
    )
}
