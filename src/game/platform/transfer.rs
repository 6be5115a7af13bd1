//! Exporting all the saves as one file, and importing such a file.

use super::{Saves, ask_to_save_text, file_chooser::Chooser, path_field::PathField};
use crate::{
    game::{core::*, ui::*},
    message::message,
    store::{Added, Bundle, Document, Settings},
};
use bevy::prelude::*;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.add_request(export_or_ask).add_request(ask_to_import).add_request(import);
}

/// Asks where to export the saves to, or which file to import.
fn export_or_ask(
    In(request): In<TransferRequest>,
    saves: Option<Res<Saves>>,
    mut panel: PanelContext,
) -> RequestResult {
    let saves = saves.ok_or_else(|| message!("system-no-home"))?;
    match request {
        TransferRequest::Export => {
            let text = saves.export().to_text();
            let text = text.map_err(|error| message!("system-other", original = error.to_string()));
            ask_to_save_text(&mut panel, &format!("saves.{}", Bundle::EXTENSION), text?);
        }
        TransferRequest::Import => ask_for_a_file(&mut panel),
    }
    Ok(())
}

fn ask_for_a_file(panel: &mut PanelContext) {
    let mut field = PathField::default();
    let mut problem = None;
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
pub struct AddSaves {
    pub bundle: Arc<Bundle>,
    /// Whether its settings replace those here.
    pub with_settings: bool,
}

impl Request for AddSaves {
    fn needs_own_frame(&self) -> bool {
        true
    }
}

/// Tells the modes that an import has added to their saves, so that they show what is new.
#[derive(Clone, Debug)]
pub struct SavesImported;

impl Request for SavesImported {}

/// Asks the player to confirm an import, and whether to take its settings too.
fn ask_to_import(
    In(Open(bundle)): In<Open<Arc<Bundle>>>,
    settings: Res<Preferences>,
    mut dialog: ResMut<Dialog>,
) -> RequestResult {
    let has_other_settings = bundle.settings.has_work_beyond(&settings);
    // The box starts ticked only if the player has chosen no settings here that would be lost.
    let mut with_settings = !settings.has_work_beyond(&Settings::default());
    dialog.open(move |ui, panel| {
        panel.heading(ui, "import-heading");
        ui.label(say!(panel, "import-explained"));
        if has_other_settings {
            let checkbox = ui.checkbox(&mut with_settings, say!(panel, "import-settings"));
            logged("import-settings", checkbox);
        }
        if panel.confirm(ui, "import-confirm", None) {
            panel.send(AddSaves { bundle: Arc::clone(&bundle), with_settings });
            ui.close();
        }
    });
    Ok(())
}

/// Merges a bundle into the game's documents, and reports what that added.
fn import(
    In(AddSaves { bundle, with_settings }): In<AddSaves>,
    world: &mut World,
) -> RequestResult {
    // Merging works on bundles, so the game's documents are moved into one and back.
    let mut here = Bundle::default();
    exchange_documents(&mut here, world);
    let added = here.import(&bundle);
    exchange_documents(&mut here, world);
    let mut settings = world.resource_mut::<Preferences>();
    let took_settings = with_settings && settings.import(&bundle.settings) > 0;
    if took_settings {
        let language = settings.own_language();
        world.insert_resource(CurrentLanguage(language));
    }
    debug!(?added, took_settings, "saves imported");
    // The modes must hear at once, or a session would save its old state over the imported one.
    world.commands().request(SavesImported);
    world.flush();
    world.resource_mut::<Dialog>().open(move |ui, panel| report(ui, panel, added, took_settings));
    Ok(())
}

/// Swaps the game's documents with those of `bundle`, apart from the settings.
fn exchange_documents(bundle: &mut Bundle, world: &mut World) {
    fn exchange<D: Document + Sync>(document: &mut D, world: &mut World) {
        if let Some(mut saved) = world.get_resource_mut::<Saved<D>>() {
            std::mem::swap(&mut saved.0, document);
        }
    }
    exchange(&mut bundle.games, world);
    exchange(&mut bundle.progress, world);
    exchange(&mut bundle.campaign, world);
    exchange(&mut bundle.workshop, world);
    exchange(&mut bundle.drafts, world);
    exchange(&mut bundle.lesson, world);
    exchange(&mut bundle.answers, world);
    exchange(&mut bundle.packs, world);
    exchange(&mut bundle.own_packs, world);
    exchange(&mut bundle.farm_bests, world);
}

/// Says what an import added, and where to find it.
fn report(ui: &mut Ui, panel: &mut PanelContext, added: Added, took_settings: bool) {
    let is_nothing_new = added == Added::default() && !took_settings;
    panel.heading(ui, if is_nothing_new { "import-nothing" } else { "import-done" });
    for (id, count) in [
        ("imported-games", added.games),
        ("imported-levels", added.levels),
        ("imported-puzzles", added.puzzles),
        ("imported-scripts", added.scripts),
        ("imported-boards", added.boards_and_fields),
        ("imported-steps", added.lesson_steps),
        ("imported-answers", added.answers),
        ("imported-packs", added.packs),
        ("imported-own-levels", added.own_levels),
        ("imported-farm-bests", added.farm_bests),
    ] {
        if count > 0 {
            ui.label(say!(panel, id, count));
        }
    }
    if took_settings {
        ui.label(say!(panel, "imported-settings"));
    }
    if panel.main_button(ui, "close") {
        ui.close();
    }
}
