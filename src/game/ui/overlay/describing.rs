//! Tells a screen reader what the picture shows: its words, and each row of a board or a field.

use super::{Ui, egui};
use crate::{
    farm::{Cell, Obstacle, Reach},
    game::{core::*, draw::Canvas, farm::*, tiles::*},
};
use bevy::prelude::*;
use egui::accesskit::Role;

/// A field with more cells than this is too long to listen to.
const MOST_CELLS: usize = 32 * 32;

/// Whether a screen reader will be given this frame. The rows are written out only for one.
#[derive(Resource, Default)]
pub struct ScreenReader {
    pub is_listening: bool,
}

/// Adds something to read that takes no room.
fn add_node(ui: &Ui, id: egui::Id, fill: impl FnOnce(&mut egui::accesskit::Node)) {
    let nowhere = egui::Rect::from_min_size(ui.next_widget_position(), egui::Vec2::ZERO);
    let node = ui.interact(nowhere, id, egui::Sense::hover());
    ui.ctx().accesskit_node_builder(node.id, fill);
}

fn add_line(ui: &Ui, id: egui::Id, text: String) {
    add_node(ui, id, |node| {
        node.set_role(Role::Label);
        node.set_value(text);
    });
}

/// Adds the rows of a grid, from the top.
fn add_rows(ui: &Ui, id: egui::Id, language: Language, rows: impl Iterator<Item = Vec<String>>) {
    for (number, cells) in (1_u32..).zip(rows) {
        add_line(
            ui,
            id.with(number),
            say!(language, "reader-row", number, cells = cells.join(", ")),
        );
    }
}

pub(super) fn words(InMut(ui): InMut<Ui>, canvas: Res<Canvas>) {
    add_node(ui, "picture".into(), |node| {
        let words: Vec<_> = canvas.labels.iter().map(|label| label.content.text.as_str()).collect();
        node.set_role(Role::Image);
        node.set_description(words.join(" "));
    });
}

pub(super) fn board(
    InMut(ui): InMut<Ui>,
    parts: ActiveSession<BoardParts>,
    tiles: TileQuery,
    language: Res<CurrentLanguage>,
) {
    let board = parts.board(&tiles);
    let empty = || say!(language, "reader-empty");
    let rows = board.rows().map(|row| {
        row.iter().map(|cell| cell.map_or_else(empty, |tile| tile.to_string())).collect()
    });
    add_rows(ui, "board".into(), language.0, rows);
}

pub(super) fn fields(
    InMut(ui): InMut<Ui>,
    session: Single<
        (&Children, &FarmSession, Has<HiddenCacti>, Option<&Flag>),
        (With<Active>, Without<HiddenField>),
    >,
    lanes: Query<(Entity, &Lane, &Run), Without<Ghost>>,
    entities: FarmEntities,
    language: Res<CurrentLanguage>,
) {
    let (children, session, hides_cacti, flag) = *session;
    let flag = flag.and_then(|flag| flag.0);
    for (entity, lane, run) in lanes.iter_many(children) {
        let extent = lane.extent;
        let id = egui::Id::new(("field", entity));
        let name = run.name(language.0);
        add_line(ui, id, say!(language, "reader-field", name, extent = extent.to_string()));
        if extent.area() > MOST_CELLS {
            continue;
        }
        let farm = entities.read(lane);
        let describe = |cell: Cell| {
            let obstacle =
                if extent == session.field.extent() { session.field.obstacle(cell) } else { None };
            let mut words = vec![match farm.cactus(cell) {
                Some(cactus) if !hides_cacti => cactus.size.to_string(),
                _ if obstacle == Some(Obstacle::Rock) => say!(language, "reader-rock"),
                _ => say!(language, "reader-empty"),
            }];
            if obstacle == Some(Obstacle::Fixed) {
                words.push(say!(language, "reader-fixed"));
            }
            if flag == Some(cell) {
                words.push(say!(language, "reader-flag"));
            }
            if run.reach == Reach::Neighbours && farm.drones().any(|(_, over)| over == cell) {
                words.push(say!(language, "reader-drone"));
            }
            words.join(" ")
        };
        let row = |y| (0..extent.width()).map(|x| describe(Cell { x, y })).collect();
        add_rows(ui, id, language.0, (0..extent.height()).rev().map(row));
    }
}
