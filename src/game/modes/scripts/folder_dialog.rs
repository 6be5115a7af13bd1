//! The files of a save folder that could be started, to choose one from.

use super::{
    folder_view::{FolderView, ShowFolder},
    grades_dialog::LastTable,
};
use crate::{
    files,
    game::{
        core::*,
        platform::{ScriptFile, ScriptFolder},
        ui::*,
    },
    message::{Explain, Message},
    script::{Listing, Startable, startable_files},
};
use bevy::prelude::{Commands, In, ResMut};
use egui::{Button, RichText, vec2};
use std::path::PathBuf;

/// A class's work opens as its grades, and any other folder as its files.
pub(super) fn open(
    In(Open(ScriptFolder(folder))): In<Open<ScriptFolder>>,
    mut dialog: ResMut<Dialog>,
) -> RequestResult {
    list_files(folder, true, &mut dialog);
    Ok(())
}

pub(super) fn show(
    In(ShowFolder(folder, view)): In<ShowFolder>,
    mut dialog: ResMut<Dialog>,
    mut commands: Commands,
) -> RequestResult {
    match view {
        FolderView::Files => list_files(folder, false, &mut dialog),
        FolderView::Grades => {
            let table = LastTable::start(folder);
            table.open(&mut dialog);
            commands.insert_resource(table);
        }
    }
    Ok(())
}

/// Opens the dialog, and reads the folder in the background. With `grades_if_class`, a folder that
/// turns out to be a class's work goes on to its grades.
fn list_files(folder: PathBuf, grades_if_class: bool, dialog: &mut Dialog) {
    let name = files::file_name(&folder.display().to_string()).to_owned();
    let for_worker = folder.clone();
    let mut job = Some(Job::start(move |_| startable_files(&for_worker)));
    let mut listing: Option<Result<Listing, Message>> = None;
    dialog.open(move |ui, panel| {
        ui.label(RichText::new(say!(panel, "folder-heading", name = name.as_str())).heading());
        if let Some(result) = Job::take_result(&mut job).transpose() {
            listing = Some(result.flatten());
        }
        match &listing {
            None => {
                ui.spinner();
            }
            Some(Err(problem)) => {
                ui.colored_label(ui.visuals().error_fg_color, problem.say(panel.language()));
            }
            Some(Ok(listing)) => show_listing(ui, panel, listing),
        }
        let is_class = listing.iter().flatten().any(Listing::is_mostly_sorts);
        let (asks_for_grades, cancels) = panel.pair(ui, "grade-all", "cancel");
        let shows_grades = asks_for_grades || (is_class && grades_if_class);
        if shows_grades {
            panel.send(ShowFolder(folder.clone(), FolderView::Grades));
        }
        if shows_grades || cancels {
            ui.close();
        }
    });
}

fn show_listing(ui: &mut Ui, panel: &mut PanelContext, listing: &Listing) {
    let height = ui.ctx().content_rect().height() - 200.0;
    egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
        for file in &listing.files {
            if row(ui, panel, file) {
                panel.send(Open(ScriptFile(file.path.clone())));
                ui.close();
            }
        }
        for note in &listing.notes {
            panel.remark(ui, note.say(panel.language()));
        }
    });
}

/// Shows a file's button, over its mistake or its summary. Returns whether it was clicked.
fn row(ui: &mut Ui, panel: &PanelContext, file: &Startable) -> bool {
    let name = files::file_name(&file.path.display().to_string()).to_owned();
    let button = Button::new(&name).right_text("").min_size(vec2(ui.available_width(), 0.0));
    let clicked = logged(&name, ui.add(button.truncate())).clicked();
    let error = file.error.as_ref().map(|error| error.as_warning().message().without_advice());
    if let Some(about) = error.as_ref().or(file.summary.as_ref()) {
        let text = RichText::new(about.say(panel.language())).small().weak();
        ui.add(egui::Label::new(text).truncate());
    }
    clicked
}
