//! The run of the script in the editor, as it stands at the playhead.

use crate::{
    game::{
        core::Playback,
        farm::{CodeCursor, Run},
    },
    script::{FileId, ScriptError, Sorter, Source},
};

/// The run that the editor shows as a debugger, and how that run relates to the text being edited.
pub(super) struct Watched<'a> {
    pub(super) run: &'a Run,
    pub(super) cursor: &'a CodeCursor,
    pub(super) sources: &'a [Source],
    /// Whether the run is of the text as it is now. If not, its line numbers mean nothing any more.
    pub(super) is_current: bool,
    /// The editor's text among `sources`. A launcher, which is a script that only starts another
    /// file, is not among them.
    pub(super) own_file: Option<FileId>,
    /// Whether the playhead is at the end of the run.
    pub(super) has_ended: bool,
}

impl<'a> Watched<'a> {
    /// Returns `None` if the lane runs some other script than this `name` and `text`. An untouched
    /// copy counts as what it copies.
    pub(super) fn of(
        (run, cursor): (&'a Run, &'a CodeCursor),
        name: &str,
        text: &str,
        playback: &Playback,
    ) -> Option<Self> {
        let sources = run.program.as_ref()?.sources();
        let main = sources.first()?;
        // This differs from `main` if the lane was given a launcher.
        let started = match &run.sorter {
            Some(Sorter::Script(program)) => program.sources().first()?,
            _ => main,
        };
        let is_current = started.text == text;
        if !is_current && started.name != name {
            return None;
        }
        Some(Self {
            run,
            cursor,
            sources,
            is_current,
            own_file: (main.name == started.name).then_some(FileId::MAIN),
            has_ended: cursor.is_at_end(run, playback.time()),
        })
    }

    /// The error that stopped the run, once the playhead has come to it.
    pub(super) fn error(&self) -> Option<&'a ScriptError> {
        if self.has_ended && self.is_current { self.run.error() } else { None }
    }

    /// Lists the run's files, each with its id.
    pub(super) fn files(&self) -> impl Iterator<Item = (FileId, &'a Source)> {
        (0..).map(FileId).zip(self.sources)
    }

    pub(super) fn source(&self, file: FileId) -> Option<&'a Source> {
        self.sources.get(file.index())
    }

    pub(super) fn file_named(&self, name: &str) -> Option<FileId> {
        let (file, _) = self.files().find(|(_, source)| source.name == name)?;
        Some(file)
    }

    /// The line that runs next, or that failed.
    pub(super) fn place(&self) -> Option<(FileId, u32)> {
        match self.error() {
            Some(error) => Some((self.file_named(error.file())?, error.line())),
            None if self.has_ended => None,
            None => self.cursor.line(self.run).map(|line| (line.file, line.line)),
        }
    }
}
