//! Clicking in the picture to say what a step points at, or which cells answer its question.

use super::{EditRequest, LessonEditor};
use crate::{
    game::{
        core::*,
        draw::*,
        scene::{Audience, ScenePlayer, outline, places_of},
    },
    scene::{Answer, AnswerKind, FormPart, Target},
};
use bevy::prelude::*;

/// What a click on a board or a field picks. A click on a lane or a line of code picks that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Picking {
    Cell,
    Row,
    Column,
}

impl Picking {
    /// Returns what a click at this place of a grid means.
    fn target(self, place: UVec2) -> Target {
        match self {
            Self::Cell => Target::cell(place.y, place.x),
            Self::Row => Target::Row(place.y + 1),
            Self::Column => Target::Column(place.x + 1),
        }
    }
}

/// While the teacher is picking, outlines what is under the pointer and makes a click pick it.
pub(super) fn draw(
    editor: Res<LessonEditor>,
    player: Res<ScenePlayer>,
    audience: Res<Audience>,
    settings: Res<Preferences>,
    mut drawing: Drawing,
) {
    // On a phone the panel leaves the picture too small to click in, so it may be closed meanwhile.
    let has_panel = settings.details || drawing.area.is_narrow();
    let is_editing = *audience == Audience::Learner && has_panel && editor.is_open_in(&player);
    if !is_editing {
        return;
    }
    let Some(edited) = editor.edited(player.step) else { return };
    let picks_answer =
        editor.part == FormPart::Answer && edited.form.answer.kind == AnswerKind::Cell;
    let picking = if picks_answer { Some(Picking::Cell) } else { editor.picking };
    let Some(picking) = picking else { return };
    let painter = &mut drawing.painter(Layer::Overlay);
    let pointable = painter.pointable.clone();
    let mut hovered = None;
    // The later a hotspot is listed, the further in front it is: a lane holds its own grid.
    if !picks_answer {
        let lanes = (1..).zip(&pointable.lanes).map(|(lane, &area)| (Target::Lane(lane), area));
        let lines = pointable.lines.iter().map(|&(line, area)| (Target::Line(line), area));
        for (target, area) in lanes.chain(lines) {
            painter.hotspots.on_click(area, move |_| EditRequest::Toggle(target));
            hovered = painter.pointer_in(area).map(|_| target).or(hovered);
        }
    }
    for &(grid, area) in pointable.grids.iter().chain(&pointable.bars) {
        let target_at = move |point| picking.target(grid.place_at(point));
        painter.hotspots.on_click(area, move |click| EditRequest::Toggle(target_at(click.at)));
        hovered = painter.pointer_in(area).map(target_at).or(hovered);
    }
    if picks_answer && let Some(Answer::Cells(right)) = player.open_answer() {
        for place in right.iter().flat_map(|&cell| places_of(cell, &pointable)) {
            painter.fill(place, painter.colours.good.with_alpha(0.3));
            outline(painter, place, painter.colours.good);
        }
    }
    for place in hovered.into_iter().flat_map(|target| places_of(target, &pointable)) {
        outline(painter, place, palette::GOLD);
    }
}
