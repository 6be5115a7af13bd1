//! Boards and fields that arrive while the game runs: opened, dropped or pasted.

use super::{
    action::Action,
    board::TableAction,
    field::FarmAction,
    notice::Notice,
    stage::Screen,
    words::{Words, say},
};
use crate::files::{self, FileError, GridError, Reading};
use bevy::prelude::*;
use std::path::{Path, PathBuf};

#[derive(Event, Clone, Debug)]
pub(super) enum Intake {
    File(PathBuf),
    Text(String),
}

impl Intake {
    /// Reads a board or a field, whichever the screen shows, or says why not.
    pub(super) fn read(&self, screen: Screen, words: &Words) -> Result<Reading<Action>, String> {
        if screen.shows_tiles() {
            self.read_with(files::open_board, files::read_board, TableAction::Load, words)
        } else {
            self.read_with(files::open_field, files::read_field, FarmAction::Load, words)
        }
    }

    fn read_with<T, A: Into<Action>>(
        &self,
        open: fn(&Path) -> Result<Reading<T>, FileError>,
        read: fn(&[u8]) -> Result<Reading<T>, GridError>,
        load: fn(T) -> A,
        words: &Words,
    ) -> Result<Reading<Action>, String> {
        let Reading { value, notes } = match self {
            // Waiting for standard input would freeze the window.
            Self::File(path) if files::is_standard_input(path) => {
                open(&Path::new(".").join(path)).map_err(|error| error.to_string())
            }
            Self::File(path) => open(path).map_err(|error| error.to_string()),
            Self::Text(text) => read(text.as_bytes())
                .map_err(|error| say!(words, "pasted-text-refused", cause = error.to_string())),
        }?;
        Ok(Reading { value: load(value).into(), notes })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_in);
}

/// A refusal changes nothing but the notice.
fn take_in(
    intake: On<Intake>,
    screen: Res<Screen>,
    words: Res<Words>,
    mut notice: ResMut<Notice>,
    mut commands: Commands,
) {
    *notice = match intake.read(*screen, &words) {
        Ok(Reading { value: load, notes }) => {
            load.carry_out(&mut commands);
            if notes.is_empty() { Notice::None } else { Notice::Remark(notes.join("\n")) }
        }
        Err(cause) => Notice::Problem(cause),
    };
}
