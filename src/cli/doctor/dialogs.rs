//! What can show a file dialog on Linux. `rfd` asks the desktop portal over the session bus, and
//! runs zenity if that fails. Only files are looked at, because a call would start the portal.

use crate::files::text::{self, printable};
use std::{
    env,
    path::{Path, PathBuf},
};

const SERVICE: &str = "dbus-1/services/org.freedesktop.portal.Desktop.service";
const BACKENDS: &str = "xdg-desktop-portal/portals";
/// The interface of a backend that has a file dialog. Not every backend does: the one for wlroots
/// only shares the screen.
const FILE_CHOOSER: &str = "org.freedesktop.impl.portal.FileChooser";

/// Names what will show file dialogs, or else says what to install.
pub(super) fn find() -> Result<String, String> {
    find_portal().or_else(|problem| {
        if is_installed("zenity") {
            Ok("zenity".to_owned())
        } else {
            Err(format!("{problem}. Until then, type or paste a file's path"))
        }
    })
}

fn find_portal() -> Result<String, &'static str> {
    let folders = data_folders();
    let has_service = folders.iter().any(|folder| folder.join(SERVICE).is_file());
    let backends = folders.iter().flat_map(|folder| folder.join(BACKENDS).read_dir()).flatten();
    let mut names: Vec<_> =
        backends.flatten().filter_map(|it| backend_with_dialog(&it.path())).collect();
    names.sort();
    names.dedup();
    if !has_service || names.is_empty() {
        return Err("no desktop portal can show a file dialog; \
                    install xdg-desktop-portal-gtk, -gnome or -kde, or else zenity");
    }
    if !has_session_bus() {
        return Err("the desktop portal needs a D-Bus session; \
                    start Tilefarm from a desktop, or install zenity");
    }
    Ok(format!("the desktop portal ({})", names.join(", ")))
}

/// Returns the name of the backend that the file describes, if that has a file dialog.
fn backend_with_dialog(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str()?.strip_suffix(".portal")?;
    let description = text::decode(&text::load(path).ok()?);
    let interfaces = description.lines().find_map(|line| line.strip_prefix("Interfaces"))?;
    interfaces.contains(FILE_CHOOSER).then(|| printable(name))
}

fn data_folders() -> Vec<PathBuf> {
    let shared = variable("XDG_DATA_DIRS").unwrap_or("/usr/local/share:/usr/share".into());
    let own = directories::BaseDirs::new().map(|folders| folders.data_dir().to_owned());
    own.into_iter().chain(env::split_paths(&shared)).collect()
}

/// Whether there is a session bus, in any of the three ways that libdbus finds one.
fn has_session_bus() -> bool {
    variable("DBUS_SESSION_BUS_ADDRESS").is_some()
        || variable("XDG_RUNTIME_DIR").is_some_and(|folder| folder.join("bus").exists())
        || (variable("DISPLAY").is_some() && is_installed("dbus-launch"))
}

fn is_installed(program: &str) -> bool {
    let path = variable("PATH");
    path.iter().flat_map(env::split_paths).any(|folder| folder.join(program).is_file())
}

/// Returns an environment variable, unless it is unset or empty.
fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
