use super::{GridError, Reading, read_board, read_field, text};
use crate::{
    Seed,
    farm::{Extent, Field, Preset},
    testing::{fuzz, seeded},
    tiles::{Board, Side},
};
use proptest::prelude::*;
use std::fmt::{Debug, Display};

/// The same rows as people type and save them. Each is tried as a board and as a field.
const FORMS: &[&str] = &[
    "2 0 4\n8 16 2\n4 4 64\n",
    "2\t0\t4\n8\t16\t2\n4\t4\t64",
    "  2  0   4\n  8\t16   2 \n\t4  4  64\n",
    "2,0,4\r\n8, 16, 2\r\n4,4,64\r\n",
    "2;0;4\r8;16;2\r4;4;64\r",
    "2,0,4,\n8,16,2,\n4,4,64,\n",
    "2,0,4;\n8,16,2;\n4,4,64;\n",
    "2 0 4,\n8 16 2,\n4 4 64\n",
    "\"2\",\"0\",\"4\"\n\"8\",\"16\",\"2\"\n'4', '4', “64”\n",
    "2.0 0.0 4.00\n8. 16 +2\n4 4 64\n",
    "2,0;0,0;4,0\n8,0;16,0;2,0\n4,0;4,0;64,00\n",
    "\u{feff}2\u{a0}0\u{a0}4\n8\u{202f}16 2\n4 4 64\n",
    "\n\n2 0 4\n\n8 16 2\n   \n4 4 64\n\n",
    ",,\n2,0,4\n8,16,2\n4,4,64\n,,\n,,\n",
    ",,,\n,2,0,4\n,8,16,2\n,4,4,64\n,,,\n,,,\n",
    ";;\n2 0 4\n8 16 2\n4 4 64\n",
    "# mine; 3, 3\n2 0 4 # top\n8 16 2\n#\n4 4 64\n",
    "\"# mine, saved\",,\n2,0,4\n8,16,2\n4,4,64\n",
    "2.000000e+00 0.000000e+00 4E0\n8 1.6E+01 2\n4 4 64\n",
    "```text\n2 0 4\n8 16 2\n4 4 64\n```\n",
    "２，０，４\n８，１６，２\n4,4,６４．０\n",
    "[[2,0,4],[8,16,2],[4,4,64]]",
    "[\n  [2, 0, 4],  # top\n  [8, 16,\n   2],\n  [4, 4, 64,],\n];\n",
    "[[ 2  0  4]\n [ 8 16  2]\n [ 4  4 64]]\n",
    "[2, 0, 4],\n[8, 16, 2],\n[4, 4, 64]\n",
    "[2][0][4]\n[8] [16] [2]\n[4][4][64]\n",
];
const ROWS: &str = "2 0 4/8 16 2/4 4 64";

fn board(text: &str) -> Board {
    read_board(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}")).value
}

fn field(text: &str) -> Field {
    read_field(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}")).value
}

pub(crate) fn make_read_only(path: &std::path::Path) {
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(path, permissions).unwrap();
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_form_reads_as_the_clean_file_without_a_note() {
    for form in FORMS {
        assert_eq!(field(form), Field::of(ROWS), "{form:?}");
        assert_eq!(board(form), Board::of(ROWS), "{form:?}");
        assert_eq!(
            board(&format!("3\n{}", form.replace('\u{feff}', ""))),
            Board::of(ROWS),
            "{form:?}"
        );
        assert_eq!(read_field(form.as_bytes()).unwrap().notes, [""; 0], "{form:?}");
    }
}

#[test]
fn other_encodings_read_the_same() {
    for bytes in [
        utf16("\u{feff}선인장\r\n1 2\r\n", u16::to_le_bytes),
        utf16("\u{feff}1\t2", u16::to_be_bytes),
        b"\xbc\xb1\xc0\xce\xc0\xe5\n1 2\n".to_vec(),
    ] {
        assert_eq!(read_field(&bytes).unwrap().value, Field::of("1 2"), "{bytes:?}");
    }
}

#[test]
fn an_unknown_encoding_is_refused_as_such() {
    let unmarked = "this is not a text file, or is UTF-16 without a byte-order mark";
    let undecodable = "this is neither UTF-8 nor UTF-16 with a byte-order mark";
    for (bytes, line, column, cause) in [
        (utf16("1 2", u16::to_le_bytes), 1, 2, unmarked),
        (utf16("1 2", u16::to_be_bytes), 1, 1, unmarked),
        (utf16("# mine\n1 2", u16::to_le_bytes), 2, 1, unmarked),
        (b"1\xa02".to_vec(), 1, 1, undecodable),
        (b"1\xa02\n3 4".to_vec(), 1, 1, undecodable),
        (b"1,\xa02,\xa03\n4,5,6".to_vec(), 1, 3, undecodable),
        (b"[1, 2] \xb9\xe7".to_vec(), 1, 8, undecodable),
        (b"\xff\xfe1\0 \x002".to_vec(), 1, 3, undecodable),
    ] {
        let message = read_field(&bytes).unwrap_err().to_string();
        let start = format!("line {line}, column {column}: {cause}");
        assert!(message.starts_with(&start), "{}: {message}", bytes.escape_ascii());
    }
}

#[test]
fn a_title_in_an_old_encoding_is_not_quoted() {
    let reading = read_field(b"\xbf\xec\xb8\xae \xb9\xdd,,\r\n1,2,3\r\n").unwrap();
    assert_eq!(
        (reading.value, reading.notes),
        (Field::of("1 2 3"), vec!["line 1 was skipped as a title".into()])
    );
}

#[test]
fn a_title_is_skipped_and_noted() {
    for title in [
        "My farm",
        "Level 1",
        "2048 puzzle",
        "2048 (Easy) - 예제 1",
        "Cactus field 1",
        "a,b,c",
        "Big; old, [dry]",
        "3x3",
        "=====",
    ] {
        let reading = read_field(format!("\n{title}\n1,2,3\n").as_bytes()).unwrap();
        assert_eq!(reading.value, Field::of("1 2 3"), "{title}");
        assert_eq!(reading.notes, [format!("line 2 was skipped as a title: `{title}`")]);
    }
    assert_eq!(board("Board 1\n2\n2 2\n4 4"), Board::of("2 2/4 4"));
}

#[test]
fn a_field_may_be_one_row_or_one_column() {
    for row in ["3 1 2", "[3, 1, 2]", "[3][1][2]", "[[3, 1, 2]]", "[3,\n1,\n2]"] {
        assert_eq!(field(row), Field::of("3 1 2"), "{row:?}");
    }
    for column in ["3\n1\n2", "3,\n1,\n2,\n", "[3]\n[1]\n[2]", "[[3], [1], [2]]"] {
        assert_eq!(field(column), Field::of("3/1/2"), "{column:?}");
    }
}

#[test]
fn a_gap_before_a_lone_row_is_noted() {
    let Reading { value, notes } = read_field(b",3,1").unwrap();
    assert_eq!(value, Field::of("3 1"));
    assert_eq!(notes, ["the empty cells before the first size were skipped"]);
}

#[test]
fn only_what_a_terminal_would_obey_or_hide_is_spelled_out() {
    let words = "Cafe\u{301} 👩\u{200d}💻 선인장 \"a\\b\"";
    assert_eq!(text::printable(words), words);
    assert_eq!(
        text::printable("\u{1b}[2J\r\u{9b}\u{202e}\u{200b}"),
        r"\u{1b}[2J\r\u{9b}\u{202e}\u{200b}"
    );
}

#[test]
fn boards_have_forms_of_their_own() {
    for (text, rows) in [
        ("2 2 0 4 8", "2 ./4 8"),
        ("2\n2 0 4 8", "2 ./4 8"),
        ("2,2,4,8,\n", "2 4/8 ."),
        ("2 .\n- 8", "2 ./. 8"),
        ("[2][ ]\n[ ][8]", "2 ./. 8"),
        ("2\t\t4\n\t\t\n\t8\t\n", "2 . 4/. . ./. 8 ."),
        (",,\n,2,\n,,\n", ". . ./. 2 ./. . ."),
        ("3,,\n2,,\n,,\n4,,\n", "2 . ./. . ./4 . ."),
        (",,,\n,2,,\n,2,4,\n,8,,\n,,,\n", "2 4/8 ."),
        ("2,,\n4,8,\n,,2\n", "2 . ./4 8 ./. . 2"),
        ("2\n\"1,024\",1\n0,1073741824", "1024 1/. 1073741824"),
        ("\t2\n1,024\t2,048", ". 2/1024 2048"),
        ("1\n16", "16"),
        ("1 16", "16"),
        ("64", "64"),
        ("[[2]]", "2"),
    ] {
        assert_eq!(board(text), Board::of(rows), "{text:?}");
    }
}

#[test]
fn a_choice_between_two_readings_is_noted() {
    for (text, rows, note) in [
        (",,,\n,2,2,\n,4,4,\n,,,", "2 2/4 4", "the empty cells around the 2×2 board were left out"),
        ("2,,\n2,2,\n4,4,", "2 2/4 4", "the first number, 2, was read as the board's size"),
        ("8,,\n2,2,\n4,4,", "8 . ./2 2 ./4 4 .", "the first number, 8, was read as a tile"),
    ] {
        let reading = read_board(text.as_bytes()).unwrap();
        assert_eq!((reading.value, reading.notes), (Board::of(rows), vec![note.to_owned()]));
    }
}

#[test]
fn a_wrong_board_is_refused_with_its_place_and_cause() {
    for (text, start) in [
        ("", "line 1, column 1: the file is empty"),
        ("3\n2 2 2\n4 4\n8 8 8", "line 3, column 4: this row is too short: it has 2 of 3"),
        ("2,2,2,\n4,4,\n8,8,8,", "line 2, column 5: this row is too short"),
        ("2 2\n4 4 4\n8 8 8", "line 1, column 4: this row is too short"),
        ("2\n2 2\n4 4 4", "line 3, column 5: this row is too long"),
        ("3\n2 2 2\n4 4 4\n", "line 3, column 6: too few rows: a 3×3 board needs 3"),
        ("3,,\n2,2,2\n4,4,4\n", "line 3, column 6: too few rows"),
        ("2 2 2\n4 4 4\n", "line 2, column 6: too few rows"),
        ("3\n", "line 1, column 2: too few rows"),
        ("4\n", "line 1, column 1: too few rows if this 4 is the board's size"),
        ("2,\n4,4\n", "line 1, column 1: too few rows if this 2 is the board's size"),
        ("2\n2 2\n4 4\n8 8", "line 4, column 1: too many rows"),
        ("3 2 4 4", "line 1, column 8: on one line, N = 3 needs 9 numbers after it, not 3"),
        ("2\n2 6\n4 4", "line 2, column 3: `6` is not a tile"),
        ("2\n2 2\n4 four", "line 3, column 3: `four` is not a number"),
        ("2,2\n4,#N/A", "line 2, column 3: `#N/A` is not a number"),
        ("1\n2147483648", "line 2, column 1: `2147483648` is past the limit for a tile, 2^30"),
        ("1\n18446744073709551618", "line 2, column 1: `18446744073709551618` is past the limit"),
        ("33\n", "line 1, column 1: a side of 33 is outside the limit: a board is 1×1 to 32×32"),
        ("0\n2", "line 1, column 1: a side of 0 is outside the limit"),
        (&("2 ".repeat(33) + "\n").repeat(33), "line 1, column 1: a side of 33 is outside"),
    ] {
        let message = read_board(text.as_bytes()).expect_err(text).to_string();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

#[test]
fn a_wrong_field_is_refused_with_its_place_and_cause() {
    for (text, start) in [
        ("# nothing\n,,\n", "line 1, column 1: the file is empty"),
        ("hello world", "line 1, column 1: `hello` is not a number"),
        ("1 2 3\n4 5\n6 7 8", "line 2, column 4: this row is too short"),
        ("1 2\n3 4 5\n6 7", "line 2, column 5: this row is too long"),
        ("1 -2", "line 1, column 3: `-2` is negative"),
        ("My farm\n1 2 x", "line 2, column 5: `x` is not a number"),
        ("1 25e-1", "line 1, column 3: `25e-1` is not a whole number"),
        ("1 2.5", "line 1, column 3: `2.5` is not a whole number"),
        ("1;2\n3,5;4", "line 2, column 1: `3,5` is not a whole number"),
        ("1,2\n3 4,5", "line 2, column 1: `3 4` is more than one number"),
        ("1,,3", "line 1, column 3: this cell is empty"),
        ("1 . 3", "line 1, column 3: this cell is empty"),
        ("1 x 3\n4 5 6", "line 1, column 3: `x` is not a number; if this line is a title"),
        ("one 2\n3 4", "line 1, column 1: `one` is not a number"),
        ("1O\n2\n3", "line 1, column 1: `1O` is not a number"),
        ("1 2 3 top\n4 5 6", "line 1, column 7: `top` is not a number"),
        ("1 2\n3 4\nTotal", "line 3, column 1: `Total` is not a number"),
        ("[[1, 2], [3, 4]", "line 1, column 1: this `[` is never closed"),
        ("[1, 2]]", "line 1, column 7: this `]` closes nothing"),
        ("[[[1]]]", "line 1, column 3: lists nest two deep"),
        ("[1, [2, 3]]", "line 1, column 2: `1` is outside"),
        ("[[1]]\n[[2]]", "line 2, column 1: `[[2]]` is outside"),
        ("PK\u{3}\u{4}\0\0", "line 1, column 5: this is not a text file"),
        ("1\u{a0}200", "line 1, column 3: `200` is past the limit: sizes are 0 to 128"),
        (
            &"1 ".repeat(129),
            "line 1, column 257: 129×1 is past the limit: a field is 1×1 to 128×128",
        ),
        (&"1\n".repeat(129), "line 129, column 1: 1×129 is past the limit"),
        (
            &" ".repeat((1 << 20) + 1),
            "line 1, column 1: the file is larger than the limit of 1 MiB",
        ),
    ] {
        let message = read_field(text.as_bytes()).expect_err(text).to_string();
        assert!(message.starts_with(start), "{text:?}: {message}");
    }
}

/// Returns whether the file was read.
fn check_reader<T: PartialEq + Debug + Display>(
    read: fn(&[u8]) -> Result<Reading<T>, GridError>,
    bytes: &[u8],
) -> bool {
    let outcome = read(bytes);
    let notepad = format!("\u{feff}{}", text::decode(bytes).replace('\n', "\r\n"));
    assert_eq!(read(&utf16(&notepad, u16::to_le_bytes)), outcome);
    match &outcome {
        Ok(Reading { value, notes }) => {
            fuzz::assert_printable(&notes.concat());
            assert_eq!(&read(value.to_string().as_bytes()).unwrap().value, value);
        }
        Err(error) => {
            fuzz::assert_printable(&error.to_string());
            fuzz::assert_within(bytes, error.line(), error.column());
        }
    }
    outcome.is_ok()
}

#[test]
fn fuzzed_grids_are_refused_at_a_place_or_read_back_the_same() {
    let boards_only =
        ["3\n2 . 4\n- 8 2\n0 0 2", "2 2 0 4 8", "2,,\n,4,\n8,,", "Mine\n4", ",\n,2", "[16,0,4,2]"];
    let scraps = ["2", "3", "16", ",", ",,", ";", "[", "]", "#", ".", "x", "２"];
    fuzz::run(10_000, &[FORMS, &boards_only].concat(), &scraps, |bytes| {
        check_reader(read_board, bytes) | check_reader(read_field, bytes)
    });
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_written_field_reads_back(width in 1..=128_u8, height in 1..=128_u8, seed: u64) {
        let written = Preset::Random.field(Extent::clamped(width, height), Seed(seed));
        prop_assert_eq!(field(&written.to_string()), written);
    }

    #[test]
    fn a_written_board_reads_back_also_from_a_spreadsheet(side in prop_oneof![1..=4_u8, 1..=32_u8], seed: u64) {
        let written = Board::random(Side::clamped(side), Seed(seed));
        prop_assert_eq!(&board(&written.to_string()), &written);

        let rows = written.rows().map(|row| {
            let cells = row.iter().map(|tile| tile.map_or(String::new(), |tile| tile.to_string()));
            cells.collect::<Vec<_>>().join(",") + "\n"
        });
        let sheet = format!("{side}{}\n{}", ",".repeat(usize::from(side) - 1), rows.collect::<String>());
        prop_assert_eq!(board(&sheet), written);
    }
}
