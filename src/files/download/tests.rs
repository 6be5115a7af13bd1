//! Downloads as course sites and students make them.

use super::*;
use flate2::{Compression, write::DeflateEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter, path::EntryPath};
use std::{fs, io::Write};

const CODE: &[u8] = b"print(2)";

pub(crate) fn zip<N: AsRef<[u8]>>(files: &[(N, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for (name, content) in files {
        let file = archive.new_file(EntryPath::verbatim(name.as_ref()));
        let (mut entry, config) =
            file.compression_method(CompressionMethod::DEFLATE).start().unwrap();
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::fast()));
        writer.write_all(content).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

/// A Python program, of which only the name is looked at.
#[derive(Debug)]
struct Python;

impl Work for Python {
    fn most_bytes(name: &str) -> Option<u64> {
        has_ending(name, &["py"]).then_some(MAX_FILE_BYTES as u64)
    }

    fn from_text(_: &str, _: String) -> Result<Option<Self>, Message> {
        Ok(Some(Self))
    }
}

/// A download in which Python files are the work.
type Download = super::Download<Python>;

fn read(path: &Path) -> Result<Download, Message> {
    Download::read(path)
}

fn read_zip(bytes: &[u8]) -> Result<Download, Message> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    read(file.path())
}

/// Writes each submission as its name, and the reason if it cannot be run.
fn rows(download: &Download) -> Vec<String> {
    let row = |Submission { name, work, .. }: &Submission<Python>| match work {
        Ok(_) => name.clone(),
        Err(cause) => format!("{name}: {cause}"),
    };
    download.submissions.iter().map(row).collect()
}

/// Returns the names of the rows for a zip of both lists of files.
fn names_with_rows(files: &[&str], more_files: &[&str]) -> Vec<String> {
    let files: Vec<_> = files.iter().chain(more_files).map(|name| (name, CODE)).collect();
    read_zip(&zip(&files)).unwrap().submissions.into_iter().map(|it| it.name).collect()
}

#[test]
fn every_student_with_a_folder_gets_a_row_whether_zipped_or_not() {
    let own_zip = zip(&[("work/main.py", CODE), ("work/input.txt", b"1")]);
    let files: [(&str, &[u8]); 9] = [
        ("week 3/ann/a.py", CODE),
        ("week 3/ann/notes.txt", b"hello"),
        ("week 3/bo/.DS_Store", b"?"),
        ("week 3/cy/answer.hwp", b"?"),
        ("week 3/cy/photo.png", b"?"),
        ("week 3/di/work.zip", &own_zip),
        ("week 3/ed/work.zip", b"not a zip"),
        ("week 3/flo/blank.py", b" \n"),
        ("__MACOSX/week 3/ann/._a.py", b"?"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    for download in [read(folder.path()).unwrap(), read_zip(&zip(&files)).unwrap()] {
        assert_eq!(
            rows(&download),
            [
                "week 3/ann/a.py",
                "week 3/bo: it is empty",
                "week 3/cy: there is no program to run, only: answer.hwp, photo.png",
                "week 3/di/work.zip/work/main.py",
                "week 3/ed/work.zip: it is not a zip, or it is damaged",
                "week 3/flo/blank.py: it is empty",
            ]
        );
        assert_eq!(
            download.left_out,
            ["week 3/ann/notes.txt", "week 3/di/work.zip/work/input.txt"]
        );
    }
}

#[test]
fn among_loose_files_only_a_receipt_or_a_build_product_is_left_out() {
    let with_rows = [
        "W3_ann_attempt_10-00_my_attempt_2.py",
        "W3_ann_attempt_12-00_a.kt",
        "W3_bo_attempt_11-00.txt",
        "main.kt",
        "main.py",
    ];
    assert_eq!(names_with_rows(&with_rows, &["W3_ann_attempt_10-00.txt", "main.exe"]), with_rows);
}

#[test]
fn nobody_goes_missing_when_the_class_is_in_a_folder_or_in_sections() {
    let loose = ["index.html", "class/ann.py", "class/bo.kt", "class/cy.pdf"];
    assert_eq!(names_with_rows(&loose, &[]), [loose[1], loose[2], loose[3], loose[0]]);
    let no_programs = ["class/ann/a.pdf", "class/bo/a.pdf", "grades.csv"];
    assert_eq!(names_with_rows(&no_programs, &[]), no_programs);
    let sections = ["A/ann/a.py", "A/bo/a.hwp", "B/cy/a.py"];
    let made_by_tools = ["A/ann/bin/a.pyc", "B/cy/venv/lib/b.py"];
    assert_eq!(names_with_rows(&sections, &made_by_tools), ["A/ann/a.py", "A/bo", "B/cy/a.py"]);
}

#[test]
fn zips_inside_zips_end_at_the_limit_of_depth_whatever_their_names() {
    for (name, cause) in [("z.zip", "folders deep"), (".", "it is empty")] {
        let nested = (0..40).fold(zip(&[("a.py", CODE)]), |inner, _| zip(&[(name, &inner[..])]));
        let rows = rows(&read_zip(&zip(&[("ann.zip", &nested[..])])).unwrap());
        assert!(rows.len() == 1 && rows[0].ends_with(cause), "{rows:?}");
    }
}

#[test]
fn a_name_from_korean_windows_is_read_and_none_leads_out_of_the_download() {
    let (korean, ..) = encoding_rs::EUC_KR.encode("김민수\\풀이.py");
    let download = read_zip(&zip(&[(&korean[..], CODE), (b"../../up.py", CODE)])).unwrap();
    assert_eq!(rows(&download), ["up.py", "김민수/풀이.py"]);
}

#[test]
fn a_file_past_a_limit_gets_its_reason_and_a_download_past_one_is_refused() {
    let deep = "a/".repeat(40) + "b.py";
    let download = read_zip(&zip(&[("huge.py", &vec![b'#'; 2 << 20][..]), (&deep, CODE)])).unwrap();
    let rows = rows(&download);
    assert!(
        rows[0].ends_with("more than 16 folders deep") && rows[1].contains("1 MiB"),
        "{rows:?}"
    );

    let many: Vec<_> = (0..=listing::MOST_ENTRIES).map(|it| (format!("{it}.txt"), CODE)).collect();
    let refusal = read_zip(&zip(&many)).unwrap_err().to_string();
    assert!(refusal.contains("256 MiB"), "{refusal}");
}
