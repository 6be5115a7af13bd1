use super::{succeeds, tilefarm};
use std::fs;

const SERVICE: (&str, &str) = ("dbus-1/services/org.freedesktop.portal.Desktop.service", "");
const GTK: (&str, &str) = (
    "xdg-desktop-portal/portals/gtk.portal",
    "[portal]\nInterfaces=org.freedesktop.impl.portal.Print;org.freedesktop.impl.portal.FileChooser;",
);
const WLROOTS: (&str, &str) = (
    "xdg-desktop-portal/portals/wlr.portal",
    "[portal]\nInterfaces=org.freedesktop.impl.portal.ScreenCast;",
);
const BUS: (&str, &str) = ("bus", "");

/// Returns the doctor's finding about dialogs on a machine that has only these files.
fn dialogs(files: &[(&str, &str)]) -> String {
    let root = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = root.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let mut doctor = tilefarm("doctor");
    for name in ["PATH", "XDG_DATA_HOME", "XDG_DATA_DIRS", "XDG_RUNTIME_DIR", "TILEFARM_DATA_DIR"] {
        doctor.env(name, root.path());
    }
    let report = succeeds(doctor.env_remove("DBUS_SESSION_BUS_ADDRESS")).stdout;
    report.lines().find_map(|line| line.strip_prefix("dialogs   ")).unwrap().to_owned()
}

#[test]
fn the_doctor_looks_for_something_that_can_show_a_file_dialog() {
    assert_eq!(dialogs(&[SERVICE, GTK, WLROOTS, BUS]), "ok       the desktop portal (gtk)");
    assert_eq!(dialogs(&[("zenity", "")]), "ok       zenity");
    for files in [&[SERVICE, WLROOTS, BUS][..], &[GTK, BUS]] {
        let finding = dialogs(files);
        assert!(finding.starts_with("missing") && finding.contains("xdg-desktop-portal-gtk"));
    }
    assert!(dialogs(&[SERVICE, GTK]).starts_with("missing  the desktop portal needs a D-Bus"));
}
