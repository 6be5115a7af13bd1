//! A step that is a level: its stars, the button that opens it, and the way back to the lesson.

use super::{SCREEN, TryStep};
use crate::{
    game::{
        draw::*,
        modes::trails::{PlayLevel, level_stars},
        platform::{CampaignProgress, lesson_target},
        scene::{AnswerStrip, ScenePlayer, SceneRequest},
        ui::{OverlayContext, Ui},
    },
    pack::PackLevel,
};
use bevy::prelude::*;

/// Returns the request to play the level of the step on screen, if it has one. The lesson waits, and
/// the page's address still names its step, so a reload comes back there too.
pub(super) fn play(player: &ScenePlayer) -> Option<PlayLevel> {
    Some(PlayLevel {
        way_back: Some(SCREEN.into()),
        linked_as: Some(lesson_target(player.scene.as_ref()?, player.step)),
        ..level_of(player)?.clone().into()
    })
}

fn level_of(player: &ScenePlayer) -> Option<&PackLevel> {
    player.shown()?.level.as_ref()
}

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    player: Res<ScenePlayer>,
    progress: Res<CampaignProgress>,
    strip: Res<AnswerStrip>,
) {
    let Some(level) = level_of(&player) else { return };
    let overlay = &mut context.on(ui);
    let unit = overlay.unit;
    let stars = level_stars(level, &progress);
    let buttons = if stars == Stars::default() {
        vec![("level-step-solve", TryStep.into())]
    } else {
        vec![("level-step-again", TryStep.into()), ("level-step-go-on", SceneRequest::Next.into())]
    };
    let mut room = strip.0.middle(strip.0.size().with_x(15.0 * buttons.len() as f32 * unit));
    overlay.stars(stars, room.with_gap(Rect::cut_top, 3.2 * unit, unit));
    overlay.buttons(buttons, room.cut_top(3.4 * unit));
}
