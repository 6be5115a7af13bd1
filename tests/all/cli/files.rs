//! What holds for every command that reads a file.

use super::{assert_refused, succeeds, tilefarm};
use std::{
    ffi::OsString,
    fs,
    io::{self, Read},
    process::{Command, Stdio},
};

/// Each command, a file for it, and something that it then prints.
const READERS: [(&str, &str, &str); 5] = [
    ("solve", "2\n2 2\n4 4\n", "8\n"),
    ("sort --json", "1 2\n3 4\n", r#""start":[[1,2],[3,4]]"#),
    ("compare --strategy cocktail --csv", "3 1 2\n", "cocktail,1,6,"),
    ("run --seed 1", "if True:\n\tprint('선인장')\n", "선인장\n"),
    ("lessons", "version = 1\ntitle = '밭'\n[[step]]\nheading = '하나'\n", "밭\n 1. 하나\n"),
];

fn awkward_names() -> Vec<OsString> {
    vec![
        "나의 파일 (1).TXT".into(),
        #[cfg(target_os = "linux")]
        std::os::unix::ffi::OsStringExt::from_vec(b"\xb9\xe7".to_vec()),
    ]
}

#[test]
fn a_file_from_notepad_reads_under_any_name_and_from_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    for (command, text, result) in READERS {
        let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let piped = succeeds(tilefarm(command).arg("-").write_stdin(&bytes[..])).stdout;
        assert!(piped.contains(result), "{command}: {piped}");
        for name in awkward_names() {
            let path = folder.path().join(name);
            fs::write(&path, &bytes).unwrap();
            assert_eq!(succeeds(tilefarm(command).arg(path)).stdout, piped);
        }
    }
}

#[test]
fn a_file_may_be_as_large_as_the_limit_and_no_larger() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.txt");
    for (command, text, result) in READERS {
        let padded_to = |bytes: usize| text.to_owned() + &"#".repeat(bytes - text.len());
        fs::write(&path, padded_to(1 << 20)).unwrap();
        assert!(succeeds(tilefarm(command).arg(&path)).stdout.contains(result), "{command}");
        fs::write(&path, padded_to((1 << 20) + 1)).unwrap();
        let cause = "large.txt: the file is larger than the limit of 1 MiB";
        assert_refused(tilefarm(command).arg(&path), cause);
    }
}

#[test]
fn an_endless_pipe_is_not_read_to_its_end() {
    for (command, ..) in READERS {
        let mut child = Command::new(env!("CARGO_BIN_EXE_tilefarm"))
            .args(command.split(' ').chain(["-"]))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let fed = io::copy(&mut io::repeat(b'\n').take(64 << 20), &mut child.stdin.take().unwrap());
        let ended = child.wait_with_output().unwrap();
        assert_eq!(fed.map_err(|error| error.kind()), Err(io::ErrorKind::BrokenPipe), "{command}");
        assert_eq!((ended.status.code(), ended.stdout), (Some(2), Vec::new()));
        assert_eq!(
            String::from_utf8(ended.stderr).unwrap(),
            "error: standard input: the file is larger than the limit of 1 MiB\n"
        );
    }
}
