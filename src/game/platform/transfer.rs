//! Exporting all the saves as one file, and importing such a file.

use super::{Saves, ask_to_save_text, file_chooser::Chooser, path_field::PathField, window};
use crate::{
    game::{core::*, ui::*},
    message::message,
    store::Bundle,
};
use bevy::prelude::*;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.add_request(export_or_ask).add_request(ask_to_import).add_request(import);
}

fn export_or_ask(
    In(request): In<TransferRequest>,
    saves: Option<Res<Saves>>,
    mut panel: PanelContext,
) -> Outcome {
    let saves = saves.ok_or_else(|| message!("system-no-home"))?;
    match request {
        TransferRequest::Export => {
            let text = saves.store.export().to_text();
            let text = text.map_err(|error| message!("system-other", original = error.to_string()));
            ask_to_save_text(&mut panel, &format!("saves.{}", Bundle::EXTENSION), text?);
        }
        TransferRequest::Import => ask_for_a_file(&mut panel),
    }
    Ok(())
}

fn ask_for_a_file(panel: &mut PanelContext) {
    let (mut field, mut problem) = (PathField::default(), None);
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "import-heading");
        let entered = field.show(ui, panel, &[Chooser::Open]);
        if panel.confirm(ui, "load", problem.as_ref()) || entered {
            let path = field.path().ok_or_else(|| message!("refused-no-path"));
            match path.and_then(|path| Bundle::open(&path)) {
                Ok(bundle) => {
                    panel.send(Open(Arc::new(bundle)));
                    ui.close();
                }
                Err(cause) => problem = Some(cause),
            }
        }
    });
}

/// Adds the saves without asking.
#[derive(Clone, Debug)]
pub struct AddSaves(pub Arc<Bundle>);

impl Request for AddSaves {}

fn ask_to_import(In(Open(bundle)): In<Open<Arc<Bundle>>>, mut dialog: ResMut<Dialog>) -> Outcome {
    dialog.open(move |ui, panel| {
        panel.heading(ui, "import-heading");
        ui.label(say!(panel, "import-explained"));
        if panel.confirm(ui, "import-confirm", None) {
            panel.send(AddSaves(Arc::clone(&bundle)));
            ui.close();
        }
    });
    Ok(())
}

fn import(
    In(AddSaves(bundle)): In<AddSaves>,
    saves: Option<Res<Saves>>,
    language: Res<CurrentLanguage>,
    mut notice: ResMut<Notice>,
) -> Outcome {
    saves.ok_or_else(|| message!("system-no-home"))?.store.import(&bundle)?;
    *notice = Notice::Remark(say!(language, "import-done"));
    window::restart_if_possible();
    Ok(())
}
