//! How a learner did, after the last step.

use crate::{
    game::{
        core::*,
        draw::*,
        scene::{ScenePlayer, SceneRequest},
        ui::{OverlayContext, Ui, Weight},
    },
    scene::markup,
};
use bevy::prelude::*;
use std::sync::Arc;

/// With more questions than this, only the missed ones are listed.
const MOST_LISTED: usize = 7;

pub(super) fn show(InMut(ui): InMut<Ui>, mut context: OverlayContext, player: Res<ScenePlayer>) {
    let Some(scene) = player.scene.as_ref() else { return };
    let is_past_last_step = player.step == scene.steps.len();
    if !is_past_last_step {
        return;
    }
    let overlay = &mut context.on(ui);
    let room = overlay.area.room();
    let unit = overlay.unit;
    let language = overlay.language();
    let replies = &player.replies.all;
    let all = scene.steps.iter().filter(|step| step.quiz.is_some()).count();
    let right = replies.values().filter(|reply| reply.was_right == Some(true)).count();
    let lists_all = replies.len() <= MOST_LISTED;
    let listed = replies.iter().filter(|(_, reply)| lists_all || reply.was_right != Some(true));
    let listed: Vec<_> = listed.take(MOST_LISTED).collect();

    let mut inside = overlay.prompt(room, vec2(48.0, 13.0 + 3.6 * listed.len() as f32), 1.0);
    overlay.write(
        scene.title.get(language),
        inside.cut_top(1.8 * unit),
        overlay.faint(1.2).centred(),
    );
    let score = say!(overlay, "lesson-score", right, all);
    overlay.write(score, inside.cut_top(4.2 * unit), overlay.bold(2.6).centred());
    let again = SceneRequest::Begin(Arc::clone(scene));
    let buttons = vec![("lesson-again", again.into()), ("lesson-done", SceneRequest::End.into())];
    overlay.buttons(buttons, inside.with_gap(Rect::cut_bottom, 3.0 * unit, unit));
    let rows = Cut::rows(inside, listed.len(), 0.4 * unit);
    for ((&index, reply), row) in listed.into_iter().zip(rows) {
        let (id, colour) = match reply.was_right {
            Some(true) => ("lesson-right", overlay.colours.good),
            Some(false) => ("lesson-missed", overlay.colours.bad),
            None => ("lesson-skipped", overlay.colours.faint_ink),
        };
        let text = markup::plain(reply.question.get(language)).replace('\n', " ");
        let button_id = format!("question-{}", index + 1);
        let fill = overlay.colours.raised;
        let go_to = SceneRequest::GoTo(index);
        let face = overlay.slab_button((&button_id, &text), row, Weight::Plain, fill, go_to);
        let mut face = face.padded(0.6 * unit, 0.1 * unit);
        overlay.write(
            say!(overlay, id),
            face.cut_left(5.4 * unit),
            overlay.bold(1.1).coloured(colour),
        );
        overlay.paragraph(&text, face, overlay.plain(1.05));
    }
}
