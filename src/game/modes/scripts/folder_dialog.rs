//! The files of a save folder that could be started, to choose one from.

use crate::{
    files,
    files::disk::Carried,
    game::{
        core::*,
        platform::{ClassWork, ScriptFile, ScriptFolder},
        ui::*,
    },
    message::{Explain, Message},
    progress::ProgressToken,
    script::{Listing, Startable, startable_files},
};
use bevy::prelude::In;
use egui::{Button, RichText, vec2};
use serde::{Deserialize, Serialize};

/// Asks for the files of a folder that could be started.
#[derive(Serialize, Deserialize)]
struct ListFolder(Carried);

impl Task for ListFolder {
    type Output = Result<Listing, Message>;

    fn run(self, _: &ProgressToken) -> Self::Output {
        startable_files(&self.0.unpack())
    }
}

/// Opens the dialog, and reads the folder in the background. A folder that turns out to be a class's
/// work goes on to the class table, unless it has just come from there.
pub(super) fn open(
    In(Open(ScriptFolder(folder))): In<Open<ScriptFolder>>,
    mut panel: PanelContext,
) -> RequestResult {
    let grades_if_class = panel.screen().opens != ImportKind::ClassWork;
    let name = files::file_name(&folder.display().to_string()).to_owned();
    let mut job = Some(Job::start(ListFolder(Carried::of(&folder))));
    let mut listing: Option<Result<Listing, Message>> = None;
    panel.dialog.open(move |ui, panel| {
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
            panel.send(Open(ClassWork::Sorts(folder.clone())));
        }
        if shows_grades || cancels {
            ui.close();
        }
    });
    Ok(())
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
