//! How a learner did, after the last step.

use super::{ScenePlayer, SceneRequest};
use crate::{
    game::{core::*, draw::*},
    scene::markup,
};
use bevy::prelude::*;
use std::sync::Arc;

/// With more questions than this, only the missed ones are listed.
const MOST_LISTED: usize = 7;

pub(super) fn draw(player: Res<ScenePlayer>, mut drawing: Drawing) {
    let Some(scene) = player.scene.as_ref().filter(|scene| player.step == scene.steps.len()) else {
        return;
    };
    let room = drawing.area.room();
    let painter = &mut drawing.painter(Layer::Captions);
    let unit = painter.unit;
    let language = painter.language();
    let replies = &player.replies.all;
    let all = scene.steps.iter().filter(|step| step.quiz.is_some()).count();
    let right = replies.values().filter(|reply| reply.was_right == Some(true)).count();
    let listed =
        replies.iter().filter(|(_, it)| replies.len() <= MOST_LISTED || it.was_right != Some(true));
    let listed: Vec<_> = listed.take(MOST_LISTED).collect();

    let mut inside = painter.modal(room, vec2(48.0, 13.0 + 3.6 * listed.len() as f32), 1.0);
    painter.write(
        scene.title.get(language),
        inside.cut_top(1.8 * unit),
        painter.faint(1.2).centred(),
    );
    let score = say!(painter, "lesson-score", right, all);
    painter.write(score, inside.cut_top(4.2 * unit), painter.bold(2.6).centred());
    let again = SceneRequest::Begin(Arc::clone(scene));
    let buttons = vec![("lesson-again", again.into()), ("lesson-done", SceneRequest::End.into())];
    painter.buttons(buttons, inside.with_gap(Rect::cut_bottom, 3.0 * unit, unit));
    for ((&index, reply), row) in
        listed.iter().copied().zip(Cut::rows(inside, listed.len(), 0.4 * unit))
    {
        let (id, colour) = match reply.was_right {
            Some(true) => ("lesson-right", painter.colours.good),
            Some(false) => ("lesson-missed", painter.colours.bad),
            None => ("lesson-skipped", painter.colours.faint_ink),
        };
        let text = markup::plain(reply.question.text.get(language)).replace('\n', " ");
        let names = (&*format!("question-{}", index + 1), &*text);
        let is_lit = painter.control(names, row, Weight::Plain, SceneRequest::GoTo(index));
        let mut face =
            painter.slab(row, painter.colours.raised, is_lit).padded(0.6 * unit, 0.1 * unit);
        painter.write(
            say!(painter, id),
            face.cut_left(5.4 * unit),
            painter.bold(1.1).coloured(colour),
        );
        painter.paragraph(&text, face, painter.plain(1.05));
    }
}
