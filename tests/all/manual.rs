//! Every `tilefarm` command that the README, the manual and `--help` show is run.

use assert_cmd::cargo::cargo_bin_cmd;
use std::{collections::BTreeSet, fs, path::Path, process::Command};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Options that only decide how long a command takes, and the values that make it brief.
const HURRIED: [(&str, &str); 6] = [
    ("--trials", "2"),
    ("--games", "1"),
    ("--time-limit", "0.2"),
    ("--effort", "1"),
    ("--duration", "0.1"),
    ("--resolution", "320x180"),
];

/// A command, and what a `console` block says that it prints.
type Example = (String, Option<String>);

fn pages() -> Vec<String> {
    let docs =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|ending| ending == "md"));
    pages
        .chain([Path::new(ROOT).join("README.md")])
        .map(|page| fs::read_to_string(page).unwrap())
        .collect()
}

/// Returns the text of each fenced block in this language.
fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    page.split("```")
        .skip(1)
        .step_by(2)
        .filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

fn runs_tilefarm(line: &&str) -> bool {
    line.split('|').any(|stage| stage.split_whitespace().next() == Some("tilefarm"))
}

fn examples_in(page: &str) -> Vec<Example> {
    let plain = blocks(page, "sh").flat_map(str::lines).filter(runs_tilefarm);
    let answered = blocks(page, "console").map(|block| {
        let (command, printed) = block.split_once('\n').unwrap();
        (command.strip_prefix("$ ").unwrap().to_owned(), Some(printed.to_owned()))
    });
    plain.map(|line| (line.to_owned(), None)).chain(answered).collect()
}

/// Returns the examples in the help of this command and of all its subcommands. Each must have one.
fn examples_in_help(command: &[&str]) -> Vec<Example> {
    let output = cargo_bin_cmd!("tilefarm").args(command).arg("--help").unwrap();
    let help = String::from_utf8(output.stdout).unwrap();
    let section = |heading| {
        let after = help.lines().skip_while(move |line| *line != heading).skip(1);
        after.take_while(|line| !line.is_empty()).filter_map(|line| line.strip_prefix("  "))
    };
    let mut examples: Vec<_> = section("Examples:").map(|line| (line.to_owned(), None)).collect();
    let own = [&["tilefarm"], command].concat().join(" ");
    assert!(examples.iter().any(|(line, _)| line.contains(&own)), "{own} --help has no example");
    for name in section("Commands:").filter_map(|line| line.split(' ').next()) {
        if !["", "help"].contains(&name) {
            examples.extend(examples_in_help(&[command, &[name]].concat()));
        }
    }
    examples
}

/// Writes the files that the examples name. The script and the scene are the manual's own.
fn write_samples(folder: &Path, line: &str) {
    let first_block = |page: &str, language| {
        let page = fs::read_to_string(Path::new(ROOT).join(page)).unwrap();
        blocks(&page, language).next().unwrap().to_owned()
    };
    let scene = first_block("docs/scenes.md", "toml");
    for (name, text) in [
        ("board.txt", "3\n2 2 2\n4 4 4\n8 8 8\n"),
        ("field.csv", "1,5,3\n4,9,7\n3,3,2\n"),
        ("mine.py", &first_block("docs/scripts.md", "python")),
        ("farm.py", include_str!("../../assets/scripts/farm_drones.py")),
        ("mine.toml", &scene),
        ("film.toml", &scene),
        ("unit.toml", &first_block("docs/packs.md", "toml")),
    ] {
        fs::write(folder.join(name), text).unwrap();
    }
    fs::create_dir(folder.join("class")).unwrap();
    fs::copy(folder.join("mine.py"), folder.join("class/ann.py")).unwrap();
    std::os::unix::fs::symlink(Path::new(ROOT).join("assets"), folder.join("assets")).unwrap();
    if line.contains("a.out") {
        crate::cli::check::build(folder, "NONE");
    }
    if line.contains("class.zip") {
        run("python3 -m zipfile --create class.zip class", folder);
    }
    if line.contains("photo.jpg") {
        run("ffmpeg -f lavfi -i testsrc -frames:v 1 photo.jpg", folder);
    }
    for name in ["music.wav", "voice.wav"].into_iter().filter(|name| line.contains(name)) {
        run(&format!("ffmpeg -f lavfi -i sine=d=1 {name}"), folder);
    }
}

/// Rewrites an example with the values of [`HURRIED`], so that it ends soon.
fn hurried(line: &str) -> String {
    let mut words: Vec<_> = line.split(" #").next().unwrap().split_whitespace().collect();
    let slow_unless_told =
        [("record", "--duration"), ("record", "--resolution"), ("planner", "--effort")];
    for (cause, option) in slow_unless_told {
        if words.iter().any(|word| word.ends_with(cause)) && !words.contains(&option) {
            words.extend([option, ""]);
        }
    }
    for (option, value) in HURRIED {
        if let Some(at) = words.iter().position(|word| *word == option) {
            words[at + 1] = value;
        }
    }
    words.join(" ")
}

fn run(line: &str, folder: &Path) -> String {
    let binaries = Path::new(env!("CARGO_BIN_EXE_tilefarm")).parent().unwrap();
    let output = Command::new("sh")
        .args(["-c", line])
        .current_dir(folder)
        .env("PATH", format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap()))
        .env("TILEFARM_DATA_DIR", folder.join("saves"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{line}\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_command_that_is_shown_works_and_prints_what_is_shown() {
    let mut examples: BTreeSet<_> = examples_in_help(&[]).into_iter().collect();
    examples.extend(pages().iter().flat_map(|page| examples_in(page)));
    assert!(examples.iter().filter(|(_, printed)| printed.is_some()).count() >= 3);
    for (line, printed) in examples {
        let folder = tempfile::tempdir().unwrap();
        write_samples(folder.path(), &line);
        let brief = hurried(&line);
        let words: Vec<_> = brief.split(' ').map(|word| word.trim_matches('\'')).collect();
        match (printed, &words[..]) {
            (Some(printed), _) => assert_eq!(run(&line, folder.path()), printed, "{line}"),
            (None, ["tilefarm", arguments @ ..]) if matches!(arguments, [] | ["play", ..]) => {
                drop(crate::window::Desktop::playing(arguments, folder.path()))
            }
            (None, _) => drop(run(&brief, folder.path())),
        }
    }
}

#[test]
fn every_link_in_the_manual_leads_to_a_file() {
    for page in pages() {
        let folder =
            Path::new(ROOT).join(if page.starts_with("# Tilefarm\n") { "" } else { "docs" });
        let prose: String = page.split('`').step_by(2).collect();
        let targets = prose.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(folder.join(target).exists(), "no {target}");
        }
    }
}
