//! The sheets that open over the game, and the parts that they share.

use super::{
    desk::{Desk, ROW_HEIGHT, located},
    opening::Opening,
    recording::Recording,
    saving::Saving,
    settings,
};
use crate::{
    game::{
        job::Job,
        keeping::Keeper,
        words::say,
        workbench::{ScriptAction, Workbench},
    },
    message::Message,
};
use bevy::{
    prelude::{App, AppExit, MessageReader, MessageWriter, Res, ResMut, Resource, Update},
    window::WindowCloseRequested,
};
use bevy_egui::egui::{self, TextEdit, Ui, vec2};
use std::{path::PathBuf, pin::Pin, time::Duration};

#[derive(Resource, Default)]
pub(super) enum Dialog {
    #[default]
    None,
    Shortcuts,
    Settings,
    Open(Opening),
    Save(Saving),
    Record(Recording),
    /// Asks before a draft with unsaved text is thrown away.
    Discard(usize),
    /// Asks the same before the window closes, if the saves cannot keep it.
    Quit {
        confirmed: bool,
    },
}

impl Dialog {
    pub(super) fn open() -> Self {
        Self::Open(Opening::default())
    }

    pub(super) fn is_open(&self) -> bool {
        !matches!(self, Self::None)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dialog>().add_systems(Update, quit);
}

fn quit(
    mut requests: MessageReader<WindowCloseRequested>,
    bench: Res<Workbench>,
    keeper: Option<Res<Keeper>>,
    mut dialog: ResMut<Dialog>,
    mut exit: MessageWriter<AppExit>,
) {
    if requests.read().count() > 0 {
        *dialog = Dialog::Quit {
            confirmed: keeper.is_some_and(|keeper| !keeper.failing)
                || !bench.drafts.iter().any(|draft| draft.is_unsaved()),
        };
    }
    if matches!(*dialog, Dialog::Quit { confirmed: true }) {
        exit.write(AppExit::Success);
    }
}

pub(super) fn show(context: &egui::Context, desk: &mut Desk) {
    if matches!(desk.dialog, Dialog::None | Dialog::Quit { confirmed: true }) {
        return;
    }
    let mut dialog = std::mem::take(desk.dialog);
    let frame = egui::Frame::window(&context.global_style());
    let sheet = egui::Modal::new("dialog".into()).frame(frame).show(context, |ui| {
        ui.set_width(460.0);
        match &mut dialog {
            Dialog::None => {}
            Dialog::Shortcuts => settings::shortcuts(ui, desk),
            Dialog::Settings => settings::show(ui, desk),
            Dialog::Open(opening) => opening.show(ui, desk),
            Dialog::Record(recording) => recording.show(ui, desk),
            Dialog::Save(saving) => saving.show(ui, desk),
            &mut Dialog::Discard(draft) => {
                desk.heading(ui, "unsaved-script");
                if desk.confirm(ui, "discard", None, false) {
                    desk.send(ScriptAction::Discard(draft));
                    ui.close();
                }
            }
            Dialog::Quit { confirmed } => {
                desk.heading(ui, "unsaved-script");
                *confirmed = desk.confirm(ui, "quit-anyway", None, false);
            }
        }
    });
    // A sheet may have opened another in its place.
    if !sheet.should_close() && !desk.dialog.is_open() {
        *desk.dialog = dialog;
    }
}

impl Desk<'_> {
    /// A sheet's last row: any problem, Cancel, and the button `id`. Returns whether to go ahead.
    pub(super) fn confirm(
        &self,
        ui: &mut Ui,
        id: &str,
        problem: Option<&Message>,
        entered: bool,
    ) -> bool {
        if let Some(problem) = problem {
            ui.colored_label(ui.visuals().error_fg_color, problem.say(self.words.language));
        }
        ui.add_space(4.0);
        let (cancelled, confirmed) = ui.columns_const(|[left, right]| {
            (self.button(left, "cancel"), self.toggle(right, id, true))
        });
        if cancelled {
            ui.close();
        }
        confirmed || entered
    }
}

type Choice = Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>>;

/// A path to type, or to choose with the system's own dialog where it has one.
#[derive(Default)]
pub(super) struct PathField {
    pub(super) text: String,
    browsing: Option<Job<Option<PathBuf>>>,
    came_back_empty: bool,
    shown: bool,
}

impl PathField {
    pub(super) fn with(text: String) -> Self {
        Self { text, ..Self::default() }
    }

    pub(super) fn path(&self) -> Option<PathBuf> {
        Some(self.text.trim()).filter(|text| !text.is_empty()).map(PathBuf::from)
    }

    /// Returns whether the path was entered or chosen.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        desk: &Desk,
        ask: fn(rfd::AsyncFileDialog, &str) -> Choice,
    ) -> bool {
        let mut entered = false;
        ui.horizontal(|ui| {
            let field = TextEdit::singleline(&mut self.text)
                .hint_text(say!(desk.words, "path-hint"))
                .vertical_align(egui::Align::Center);
            let field = located(
                "path",
                ui.add_sized(vec2(ui.available_width() - 100.0, ROW_HEIGHT), field),
            );
            if !std::mem::replace(&mut self.shown, true) {
                field.request_focus();
            }
            entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
            if desk.button(ui, "browse") && self.browsing.is_none() {
                let choice = ask(rfd::AsyncFileDialog::new(), crate::files::file_name(&self.text));
                self.browsing =
                    Some(Job::start(|| bevy::tasks::block_on(choice).map(PathBuf::from)));
            }
        });
        if let Some(browsing) = &mut self.browsing {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
            if let Some(choice) = browsing.take() {
                (self.browsing, self.came_back_empty, entered) =
                    (None, choice.is_none(), choice.is_some());
                choice.into_iter().for_each(|path| self.text = path.display().to_string());
            }
        }
        if self.came_back_empty {
            desk.remark(ui, say!(desk.words, "nothing-chosen"));
        }
        entered
    }
}
