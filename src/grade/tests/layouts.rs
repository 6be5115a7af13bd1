//! Downloads as each course site lays them out.

use super::*;

#[test]
fn moodle_gives_a_row_for_each_account_whatever_it_has_sent() {
    let notebook = r#"{"cells": [{"cell_type": "markdown", "source": "Mine"},
        {"cell_type": "code", "source": ["%time\n", "swap(East)"]}]}"#;
    let link = link_to(hand_in("Flo Ray", "1", 0, &[("made", SWAP)]));
    let page = format!("<html><body><p><a href=\"{link}\">{}…</a></p></body></html>", &link[..50]);
    let files = [
        ("Ann Lee_11_assignsubmission_file_/main.py", USES_LIBRARY),
        ("Ann Lee_11_assignsubmission_file_/tools.py", LIBRARY),
        ("Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html", "<p>Sorry, late.</p>"),
        ("Ann Lee_12_assignsubmission_file/main.py", USES_LIBRARY),
        ("Bo_13_assignsubmission_file_/code.txt", SWAP),
        ("Cy_14_assignsubmission_file_/work.ipynb", notebook),
        ("Di_15_assignsubmission_file_/", ""),
        ("Ed_16_assignsubmission_file_/essay.pdf", "%PDF"),
        ("F. Ray_17_assignsubmission_onlinetext_/onlinetext.html", &page),
        ("Gil_18_assignsubmission_file_sort.py.txt", SWAP),
        (
            "Hal_19_assignsubmission_onlinetext_/onlinetext.html",
            "<p>if 1 &lt; 2:<br>&nbsp; swap(East)</p>",
        ),
    ];
    let expected =
        ["Ann Lee +", "Ann Lee -", "Bo +", "Cy +", "Di -", "Ed -", "Flo Ray +", "Gil +", "Hal +"];
    assert_eq!(table_of(&files), expected);
    assert_eq!(marked(&class_of(&files), sample(&["made"])).reports().len(), expected.len());
}

#[test]
fn canvas_prefixes_are_taken_off_and_keep_students_apart() {
    let files = [
        ("leeann_101_9001_main.py", USES_LIBRARY),
        ("leeann_101_9002_tools-1.py", LIBRARY),
        ("parkbo_LATE_102_9003_main.py", USES_LIBRARY),
        ("parkbo_103_9004_main.py", "import leeann_101_9001_main"),
        ("raycy_104_9005_essay.docx", "PK"),
        ("raycy_104_9006_photo.png", "PNG"),
    ];
    assert_eq!(table_of(&files), ["leeann +", "parkbo -", "parkbo -", "raycy -"]);
}

#[test]
fn blackboard_keeps_each_attempt_with_its_own_helper() {
    let link = link_to(hand_in("Cy Ray", "1", 0, &[("made", SWAP)]));
    let receipt = format!("Name: Cy (cy)\nSubmission Field:\n{link}\n\nComments:\nNone");
    let files = [
        ("Week 3_ann_attempt_2027-01-01-10-00-00.txt", "Name: Ann Lee (ann)\nFiles: main.py"),
        ("Week 3_ann_attempt_2027-01-01-10-00-00_main.py", USES_LIBRARY),
        ("Week 3_ann_attempt_2027-01-01-10-00-00_tools.py", LIBRARY),
        ("Week 3_ann_attempt_2027-01-02-10-00-00_main.py", USES_LIBRARY),
        ("Week 3_ann_attempt_2027-01-02-10-00-00_tools.py", "def turn():\n    pass"),
        ("Week 3_bo_attempt_2027-01-01-11-00-00.txt", "Name: Bo Park (bo)\nNo files."),
        ("Week 3_cy_attempt_2027-01-01-12-00-00.txt", &receipt),
    ];
    assert_eq!(table_of(&files), ["ann +", "bo -", "Cy Ray +"]);
}

#[test]
fn google_has_the_name_on_either_side_of_a_dash() {
    let classroom = [
        ("Week 3/Ann Lee - main.py", USES_LIBRARY),
        ("Week 3/Ann Lee - tools.py", LIBRARY),
        ("Week 3/김민수 - main.py", USES_LIBRARY),
        ("Week 3/김민수 - main(1).py", SWAP),
    ];
    assert_eq!(table_of(&classroom), ["Ann Lee +", "김민수 +", "김민수 -"]);
    let forms = [("Homework - Ann.py", SWAP), ("Homework - Bo.py", "move(East)")];
    assert_eq!(table_of(&forms), ["Ann +", "Bo -"]);
}

#[test]
fn loose_scripts_share_a_library_but_never_each_other() {
    let files =
        [("ann.py", SWAP), ("bo.py", "import ann"), ("cy.py", USES_LIBRARY), ("tools.py", LIBRARY)];
    assert_eq!(table_of(&files), ["ann +", "bo -", "cy +"]);
    let functions = class_of(&[("ann.py", DOUBLE), ("bo.py", "from ann import double")]);
    assert_eq!(table(&marked(&functions, sample(&["double"]))), ["ann +", "bo -"]);
}

#[test]
fn files_that_are_given_one_by_one_follow_the_same_rules() {
    let folder = tempfile::tempdir().unwrap();
    let files =
        [("ann.py", SWAP), ("bo.py", "import ann"), ("cy.py", USES_LIBRARY), ("tools.py", LIBRARY)];
    for (name, text) in files {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut class = Class::default();
    for name in ["ann.py", "bo.py", "cy.py", "ann.py"] {
        class.add(&Class::read(&folder.path().join(name)).unwrap());
    }
    let marking = marked(&class, sample(&["made"]));
    assert_eq!(table(&marking), ["ann +", "bo -", "cy +"]);
    assert_eq!(marking.reports().len(), 3);
}

#[test]
fn a_students_folder_is_found_inside_wrappers_and_sections() {
    let files = [
        ("week 3/A/ann/src/main.py", "import sorter"),
        ("week 3/A/ann/src/sorter.py", SWAP),
        ("week 3/A/ann/docs/report.pdf", "%PDF"),
        ("week 3/A/bo/a.py", "import b"),
        ("week 3/A/bo/b.py", "import a"),
        ("week 3/B/ann/main.py", "import sorter"),
        ("week 3/B/j.smith/", ""),
    ];
    assert_eq!(table_of(&files), ["ann +", "ann -", "bo -", "j.smith -"]);
}

#[test]
fn a_script_goes_to_the_level_that_it_names_or_else_to_each() {
    let files = [
        ("ann_Made.py", SWAP),
        ("ann double.py", DOUBLE),
        ("bo.py", DOUBLE),
        ("cy/made.py", DOUBLE),
    ];
    let marking = marked(&class_of(&files), sample(&["made", "double"]));
    assert_eq!(table(&marking), ["ann ++", "bo -+", "cy -."]);
    assert_eq!(marking.reports().len(), 5);
}
