//! Handing in, and the class table: students down, and levels and questions across.
//!
//! Students' work is only ever shown on loan, so none of it reaches the teacher's own saves.

mod basis;
mod export;
mod face;
mod grid;
mod hand_in_dialog;
mod laying_out;
mod page;
mod table;
mod watching;

use crate::{
    game::{
        core::*,
        draw::{Drawing, Layer},
        modes::trails::Trail,
        platform::{ClassWork, Shelf, ask_to_save_text, saved_document},
        ui::*,
    },
    grade::Work,
    store::{Document, HandIns},
};
pub use basis::Basis;
use bevy::prelude::*;
#[cfg(test)]
pub use hand_in_dialog::RememberName;
pub use table::ClassTable;

pub const SCREEN: Screen = Screen("class");

/// What the teacher can ask of the table.
#[derive(Clone, Debug)]
pub enum ClassRequest {
    MarkAgainst(Basis),
    /// Shows the code of a student, by their row, in a column.
    OpenCell {
        row: usize,
        column: usize,
    },
    /// Ticks the student in this row for a race, or takes the tick away.
    Tick(usize),
    Race,
    Export,
    /// Takes all the work out of the table, and forgets the pasted links.
    Clear,
}

impl Request for ClassRequest {}

pub(super) fn plugin(app: &mut App) {
    let is_open = || in_state(SCREEN);
    app.add_plugins(saved_document::<HandIns>)
        .init_resource::<ClassTable>()
        .add_screen(ScreenInfo {
            back: || Open(Trail::Packs).into(),
            ..ScreenInfo::new(SCREEN, ImportKind::ClassWork, Vec::new)
        })
        .add_panel(Slot::Actions(SCREEN), page::actions)
        .add_panel(Slot::Overlay(SCREEN), page::show)
        .add_request(hand_in_dialog::open)
        .add_request(hand_in_dialog::remember_name)
        .add_request(add_work)
        .add_request(handle_request)
        .add_systems(OnEnter(SCREEN), basis::list_those_here)
        .add_systems(
            Update,
            (
                basis::list_those_here.run_if(resource_changed::<Shelf>),
                table::advance.pipe(show_problem),
            )
                .chain()
                .in_set(Phase::Input)
                .run_if(is_open()),
        )
        .add_systems(Update, draw_desert.in_set(Phase::Draw).run_if(is_open()));
}

fn draw_desert(mut drawing: Drawing) {
    let whole = drawing.area.rect;
    drawing.painter(Layer::Backdrop).desert(whole);
}

fn add_work(
    In(Open(work)): In<Open<ClassWork>>,
    mut table: ResMut<ClassTable>,
    mut saved: ResMut<Saved<HandIns>>,
    mut commands: Commands,
) -> RequestResult {
    commands.request(SCREEN);
    match work {
        ClassWork::Files(paths) => {
            let (bases, work): (Vec<_>, Vec<_>) =
                paths.into_iter().partition(|path| Basis::is_path(path));
            table.add_files(work);
            for path in bases {
                table.give(Basis::open(&path)?);
            }
        }
        ClassWork::Sorts(folder) => table.add_sorts(folder),
        ClassWork::Pasted(work) => {
            let pasted =
                work.hand_ins().map(|hand_in| hand_in.to_text()).collect::<Result<_, _>>()?;
            saved.import(&HandIns { pasted, ..default() });
            if let Work::HandIns(all) = work {
                table.add_pasted(all);
            }
        }
    }
    Ok(())
}

fn handle_request(
    In(request): In<ClassRequest>,
    mut table: ResMut<ClassTable>,
    mut saved: ResMut<Saved<HandIns>>,
    mut panel: PanelContext,
) -> RequestResult {
    match request {
        ClassRequest::MarkAgainst(basis) => table.choose(basis),
        ClassRequest::OpenCell { row, column } => {
            if let Some(play) = watching::level_for(&table, row, column)? {
                table.last_opened = Some((row, column));
                panel.send(Open(play));
            }
        }
        ClassRequest::Tick(row) => table.toggle_tick(row),
        ClassRequest::Race => {
            let race = watching::race(&table, panel.language())?;
            panel.send(race);
        }
        ClassRequest::Export => {
            let text = export::csv_file(&table.marking, panel.language());
            ask_to_save_text(&mut panel, "grades.csv", text);
        }
        ClassRequest::Clear => {
            saved.pasted.clear();
            table.clear();
        }
    }
    Ok(())
}
