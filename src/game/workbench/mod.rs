//! The player's scripts: opening, copying, saving and running them.

mod draft;
mod reload;

use super::{
    Phase,
    field::{FarmAction, Paddock},
    notice::Notice,
    stage::{Home, Screen, TurnTo},
    words::{Words, say},
};
use crate::{
    files::{self, text},
    message::{Explain, Message},
    script::{Program, Rules, Sorter, Source},
    store::{Drafts, SavedDraft},
};
use bevy::prelude::*;
pub(super) use draft::Draft;
use draft::{edited_name, likely_rules, read, whole};
pub(super) use reload::FILE_CHECK;
use reload::reload_changed_files;
use std::path::{Path, PathBuf};

#[derive(Resource, Default)]
pub(super) struct Workbench {
    pub(super) drafts: Vec<Draft>,
    /// The draft in the editor.
    pub(super) editing: Option<usize>,
}

#[derive(Event, Clone, Debug)]
pub(super) enum ScriptAction {
    /// Edits the script that the farm runs, or a copy of it if it is built in.
    EditRunning,
    Example(Rules),
    Open(PathBuf),
    Run(usize),
    SaveAs(usize, PathBuf),
    Discard(usize),
    CloseEditor,
}

impl Workbench {
    pub(super) fn restored(saved: Drafts) -> Self {
        let mut bench = Self::default();
        for SavedDraft { name, text, path, original, rules } in saved.drafts {
            let rules = rules.and_then(|rules| rules.parse().ok());
            let unchanged = |path: &PathBuf| {
                bench.find_file(path).is_none()
                    && read(path).is_ok_and(|on_disk| on_disk == original)
            };
            match path {
                Some(path) if unchanged(&path) => {
                    bench.drafts.push(Draft { original, ..Draft::of_file(path, text, rules) })
                }
                // Edits to a file that has since changed or gone must never be saved over it.
                Some(_) => _ = bench.add_unsaved(&edited_name(&name), text, rules),
                None => _ = bench.add_unsaved(&name, text, rules),
            }
        }
        bench
    }

    /// The text that is in no file.
    pub(super) fn to_keep(&self) -> Drafts {
        let saved = |draft: &Draft| SavedDraft {
            name: draft.name.clone(),
            text: draft.text.clone(),
            path: draft.path.clone(),
            original: if draft.path.is_some() { draft.original.clone() } else { String::new() },
            rules: draft.rules.map(|rules| rules.name().into()),
        };
        Drafts {
            drafts: self.drafts.iter().filter(|draft| draft.is_unsaved()).map(saved).collect(),
        }
    }

    pub(super) fn has_files(&self) -> bool {
        self.drafts.iter().any(|draft| draft.path.is_some())
    }

    fn find(&self, name: &str) -> Option<usize> {
        self.drafts.iter().position(|draft| draft.name == name)
    }

    /// A draft with no file, under a name that no other has.
    fn add_copy(&mut self, of: &str, text: String, rules: Option<Rules>) -> usize {
        let stem = of.trim_end_matches(".py");
        let names = [format!("{stem}.py")]
            .into_iter()
            .chain((2..).map(|number| format!("{stem}-{number}.py")));
        let untouched = |name: &String| {
            self.find(name)
                .is_none_or(|old| self.drafts[old].text == text && self.drafts[old].path.is_none())
        };
        let name = names.into_iter().find(untouched).unwrap_or_default();
        self.find(&name).unwrap_or_else(|| self.add(Draft::new(name, text, None, rules)))
    }

    fn add_unsaved(&mut self, name: &str, text: String, rules: Option<Rules>) -> usize {
        let index = self.add_copy(name, text, rules);
        self.drafts[index].original.clear();
        index
    }

    fn find_file(&self, path: &Path) -> Option<usize> {
        self.drafts.iter().position(|draft| draft.path == Some(whole(path)))
    }

    fn add(&mut self, draft: Draft) -> usize {
        self.drafts.push(draft);
        self.drafts.len() - 1
    }

    /// The draft of a script that came from the command line or a scene.
    pub(super) fn adopt(&mut self, program: &Program, rules: Option<Rules>) -> usize {
        let Source { name, text } = program.sources()[0].clone();
        match (self.find(&name), read(Path::new(&name))) {
            (Some(index), _) => index,
            (_, Ok(on_disk)) if on_disk == text => self
                .find_file(Path::new(&name))
                .unwrap_or_else(|| self.add(Draft::of_file(name.into(), text, rules))),
            _ => self.add(Draft::new(name, text, None, rules)),
        }
    }

    fn open(&mut self, path: PathBuf) -> Result<usize, Message> {
        let text = read(&path)?;
        Ok(self.find_file(&path).unwrap_or_else(|| {
            let draft = Draft::of_file(path, text, None);
            self.add(Draft { rules: draft.program.as_ref().ok().and_then(likely_rules), ..draft })
        }))
    }

    fn save_as(&mut self, index: usize, path: PathBuf) -> Result<(), Message> {
        let Some(draft) = self.drafts.get_mut(index) else { return Ok(()) };
        text::save(&path, &draft.text).map_err(|cause| files::about(&path, cause.message()))?;
        *draft = Draft::of_file(path, std::mem::take(&mut draft.text), draft.rules);
        Ok(())
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Workbench>()
        .add_observer(obey)
        .add_systems(Update, reload_changed_files.in_set(Phase::Listen));
}

fn obey(
    action: On<ScriptAction>,
    mut bench: ResMut<Workbench>,
    paddocks: Query<(&Home, &Paddock)>,
    (screen, words, mut notice): (Res<Screen>, Res<Words>, ResMut<Notice>),
    mut commands: Commands,
) {
    let farm = paddocks.iter().find(|(home, _)| home.0 == Screen::Farm).map(|(_, paddock)| paddock);
    let to_edit = match action.event().clone() {
        ScriptAction::EditRunning => farm.and_then(|farm| match &farm.setup.sorters[0] {
            Sorter::Script(program) => Some(bench.adopt(program, farm.setup.rules)),
            Sorter::Planner(_) => None,
            &Sorter::BuiltIn(strategy) => Some(bench.add_copy(
                &format!("my-{}", strategy.name()),
                strategy.script_for(farm.field.extent()),
                None,
            )),
        }),
        ScriptAction::Example(rules) => {
            commands.trigger(ScriptAction::Run(bench.add_copy(
                rules.name(),
                rules.script().into(),
                Some(rules),
            )));
            None
        }
        ScriptAction::Open(path) => match bench.open(path) {
            Ok(index)
                if let Some(sorter) =
                    bench.drafts[index].sorter().filter(|_| *screen == Screen::Race) =>
            {
                commands.trigger(FarmAction::Enter(sorter, true));
                None
            }
            Ok(index) => {
                commands.trigger(ScriptAction::Run(index));
                None
            }
            Err(cause) => {
                *notice = Notice::Problem(cause);
                None
            }
        },
        ScriptAction::Run(index) => {
            let Some(draft) = bench.drafts.get(index) else { return };
            commands.trigger(TurnTo(Screen::Farm));
            draft.program.iter().for_each(|program| {
                commands.trigger(FarmAction::Run(program.clone(), draft.rules))
            });
            // A script that does not compile opens in the editor, at its mistake.
            (draft.program.is_err() || bench.editing.is_some()).then_some(index)
        }
        ScriptAction::SaveAs(index, path) => {
            let saved = say!(words, "saved-to", path = files::display_name(&path));
            *notice =
                bench.save_as(index, path).map_or_else(Notice::Problem, |()| Notice::Remark(saved));
            None
        }
        ScriptAction::Discard(index) => {
            (index < bench.drafts.len()).then(|| bench.drafts.remove(index));
            return bench.editing = None;
        }
        ScriptAction::CloseEditor => return bench.editing = None,
    };
    bench.editing = to_edit.or(bench.editing);
}
