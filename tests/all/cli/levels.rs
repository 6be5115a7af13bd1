//! `tilefarm levels`.

use super::{assert_refused, tilefarm};
use std::fs;

#[test]
fn a_file_that_is_not_a_level_file_is_refused_and_left_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    // This is the first file that the command writes, so the refusal comes before any output.
    let path = folder.path().join("slides.toml");
    let mine = "# The slides for my talk\ntitle = 'Sorting'\n";
    fs::write(&path, mine).unwrap();

    assert_refused(tilefarm("levels").arg(folder.path()), "slides.toml is not a level file");

    assert_eq!(fs::read_to_string(&path).unwrap(), mine);
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}
