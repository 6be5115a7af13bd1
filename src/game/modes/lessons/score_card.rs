//! How a learner did on the questions and the levels, after the last step.

use crate::{
    game::{
        core::*,
        draw::*,
        modes::{homework::AskToHandIn, trails::level_stars},
        platform::CampaignProgress,
        scene::{ScenePlayer, SceneRequest},
        ui::{Overlay, OverlayContext, Ui, Weight},
    },
    scene::{Scene, markup},
    store::Campaign,
};
use bevy::prelude::*;
use std::sync::Arc;

/// With more questions and levels than this, only those that went badly are listed.
const MOST_LISTED: usize = 7;

/// One line of the card, which leads back to its step.
struct Row {
    step: usize,
    text: String,
    mark: Mark,
}

/// How a question or a level went.
#[derive(Clone, Copy, PartialEq)]
enum Mark {
    /// Whether the first guess was right, if there was one.
    Question(Option<bool>),
    Level(Stars),
}

impl Mark {
    fn is_success(self) -> bool {
        match self {
            Self::Question(was_right) => was_right == Some(true),
            Self::Level(stars) => stars != Stars::default(),
        }
    }
}

/// Returns a row for each question that the learner has seen, and for each level.
fn rows(scene: &Scene, player: &ScenePlayer, progress: &Campaign, language: Language) -> Vec<Row> {
    let mut rows = Vec::new();
    for (index, step) in scene.steps.iter().enumerate() {
        if let Some(reply) = player.replies.all.get(&index) {
            let text = markup::plain(reply.question.get(language)).replace('\n', " ");
            rows.push(Row { step: index, text, mark: Mark::Question(reply.was_right) });
        } else if let Some(level) = &step.level {
            let mark = Mark::Level(level_stars(level, progress));
            rows.push(Row { step: index, text: level.title(language).into(), mark });
        }
    }
    rows
}

/// Says how many of the scene's questions were right, and how many of its levels are solved.
fn headline(scene: &Scene, rows: &[Row], language: Language) -> String {
    let questions = scene.steps.iter().filter(|step| step.quiz.is_some()).count();
    let levels = scene.steps.iter().filter(|step| step.level.is_some()).count();
    let right = rows.iter().filter(|row| row.mark == Mark::Question(Some(true))).count();
    let solved = rows.iter().filter(|row| row.mark.is_success()).count() - right;
    let mut parts = Vec::new();
    if questions > 0 {
        parts.push(say!(language, "lesson-score", right, all = questions));
    }
    if levels > 0 {
        parts.push(say!(language, "lesson-solved", solved, all = levels));
    }
    parts.join(" · ")
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    player: Res<ScenePlayer>,
    progress: Res<CampaignProgress>,
) {
    let Some(scene) = player.scene.as_ref() else { return };
    let is_past_last_step = player.step == scene.steps.len();
    if !is_past_last_step {
        return;
    }
    let overlay = &mut context.on(ui);
    let room = overlay.area.room();
    let unit = overlay.unit;
    let language = overlay.language();
    let mut rows = rows(scene, &player, &progress, language);
    let score = headline(scene, &rows, language);
    if rows.len() > MOST_LISTED {
        rows.retain(|row| !row.mark.is_success());
        rows.truncate(MOST_LISTED);
    }

    let mut inside = overlay.prompt(room, vec2(48.0, 13.0 + 3.6 * rows.len() as f32), 1.0);
    overlay.write(
        scene.title.get(language),
        inside.cut_top(1.8 * unit),
        overlay.faint(1.2).centred(),
    );
    overlay.paragraph(&score, inside.cut_top(4.2 * unit), overlay.bold(2.6).centred());
    let again = SceneRequest::Begin(Arc::clone(scene));
    let hand_in = AskToHandIn::Lesson(Arc::clone(scene));
    let buttons = vec![
        ("lesson-again", again.into()),
        ("hand-in", hand_in.into()),
        ("lesson-done", SceneRequest::End.into()),
    ];
    overlay.buttons(buttons, inside.with_gap(Rect::cut_bottom, 3.0 * unit, unit));
    for (row, area) in rows.iter().zip(Cut::rows(inside, rows.len(), 0.4 * unit)) {
        show_row(overlay, row, area);
    }
}

fn show_row(overlay: &mut Overlay, row: &Row, area: Rect) {
    let unit = overlay.unit;
    let colours = overlay.colours;
    let id = format!("question-{}", row.step + 1);
    let go_to = SceneRequest::GoTo(row.step);
    let face = overlay.slab_button((&id, &row.text), area, Weight::Plain, colours.raised, go_to);
    let mut face = face.padded(0.6 * unit, 0.1 * unit);
    let mut left = face.cut_left(5.4 * unit);
    overlay.paragraph(&row.text, face, overlay.plain(1.05));
    let (id, colour) = match row.mark {
        Mark::Level(stars) => return overlay.stars(stars, left.cut_left(4.5 * unit)),
        Mark::Question(Some(true)) => ("lesson-right", colours.good),
        Mark::Question(Some(false)) => ("lesson-missed", colours.bad),
        Mark::Question(None) => ("lesson-skipped", colours.faint_ink),
    };
    overlay.write(say!(overlay, id), left, overlay.bold(1.1).coloured(colour));
}
