//! Giving a script another name, and its file with it.

use super::{OpenScripts, ScriptRequest, draft::Draft};
use crate::{
    files::{self, disk},
    game::{core::*, ui::*},
    message::{Explain, Message, message},
    script::Sorter,
};
use std::path::Path;

/// The most letters that can be typed for a name.
const LONGEST_NAME: usize = 80;

impl OpenScripts {
    /// Renames a draft and its file. It refuses the name of another script or file, whose text
    /// would be lost.
    pub(super) fn rename(&mut self, index: usize, typed: &str) -> RequestResult {
        let name = checked_file_name(typed)?;
        let Some(draft) = self.drafts.get(index) else { return Ok(()) };
        if name == draft.short_name() {
            return Ok(());
        }
        let path = draft.path.as_ref().map(|path| path.with_file_name(&name));
        let whole_name = path.as_ref().map_or(name.clone(), |path| path.display().to_string());
        if self.drafts.iter().any(|other| other.name == whole_name)
            || path.as_ref().is_some_and(|path| disk::exists(path))
        {
            return Err(message!("rename-taken", name));
        }
        let draft = &mut self.drafts[index];
        match draft.path.as_ref().zip(path.as_ref()) {
            Some((old, new)) => {
                disk::rename(old, new).map_err(|cause| files::about(old, cause.message()))?
            }
            // A copy with a name of its own is worth keeping, even if it is untouched.
            None => draft.original.clear(),
        }
        draft.name = whole_name;
        draft.path = path;
        draft.recompile();
        draft.revisions = draft.revisions_on_disk();
        Ok(())
    }
}

/// Turns what was typed into a script's file name, or refuses a name that is empty, starts with a
/// dot, or has a character that some operating system forbids.
fn checked_file_name(typed: &str) -> Result<String, Message> {
    let name = typed.trim();
    let is_barred = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    if name.is_empty() || name.starts_with('.') || name.contains(is_barred) {
        return Err(message!("rename-bad-name"));
    }
    Ok(if Sorter::is_script_path(Path::new(name)) { name.into() } else { format!("{name}.py") })
}

/// Opens the dialog that asks for a draft's new name.
pub(super) fn ask(panel: &mut PanelContext, index: usize, draft: &Draft) {
    let mut name = draft.short_name().trim_end_matches(".py").to_owned();
    let has_file = draft.path.is_some();
    let mut problem = None;
    let mut needs_focus = true;
    panel.dialog.open(move |ui, panel| {
        panel.heading(ui, "rename-heading");
        let label = ui.label(say!(panel, "rename-name"));
        let field = text_line(ui, &mut name).char_limit(LONGEST_NAME).margin(5);
        let mut output = field.desired_width(f32::INFINITY).show(ui);
        let field = logged("rename-name", output.response.response.labelled_by(label.id));
        // A dialog's first pass only measures it, and can take no focus.
        if !ui.is_sizing_pass() && std::mem::take(&mut needs_focus) {
            field.request_focus();
            let all = egui::text::CCursorRange::select_all(&output.galley);
            output.state.cursor.set_char_range(Some(all));
            output.state.store(ui.ctx(), field.id);
        }
        if has_file {
            panel.remark(ui, say!(panel, "rename-file-too"));
        }
        let is_entered =
            field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        if panel.confirm(ui, "rename-confirm", problem.as_ref()) || is_entered {
            problem = checked_file_name(&name).err();
            if problem.is_none() {
                panel.send(ScriptRequest::Rename(index, name.clone()));
                ui.close();
            }
        }
    });
}
