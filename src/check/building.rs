//! Builds a solution from its source, in a temporary folder of its own.

use super::{Ending, Process, RunError};
use crate::interrupt::Interrupt;
use std::{env::consts::EXE_SUFFIX, ffi::OsString, fs, path::Path, time::Duration};
use tempfile::TempDir;

const BUILD_TIME_LIMIT: Duration = Duration::from_secs(60);
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// A language that solutions can be built from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SourceLanguage {
    C,
    Cpp,
    Python,
    Java,
}

/// What came of building one solution.
pub(crate) enum Build {
    /// The process works for as long as its folder is kept.
    Ready { process: Process, _folder: TempDir },
    /// The source does not build. These are the compiler's errors.
    Failed(String),
    /// This compiler or interpreter could not be started, which is no fault of the source.
    MissingTool(String),
}

/// How to make one source run.
struct Recipe {
    file_name: String,
    build: Vec<OsString>,
    run: Vec<OsString>,
}

impl SourceLanguage {
    /// Tells a file's language by the ending of its name.
    pub(crate) fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            _ => None,
        }
    }

    /// Builds `source`. The process that results has `time_limit` for each board.
    pub(crate) fn build(
        self,
        source: &str,
        time_limit: Duration,
        interrupt: &Interrupt,
    ) -> Result<Build, RunError> {
        let folder = tempfile::tempdir()?;
        let Recipe { file_name, build, run } = self.recipe(source, folder.path());
        fs::write(folder.path().join(file_name), source)?;
        let process = |mut words: Vec<OsString>, time_limit| Process {
            program: words.remove(0),
            arguments: words,
            folder: Some(folder.path().to_owned()),
            time_limit,
            interrupt: interrupt.clone(),
            busy: Default::default(),
        };
        let compiler = process(build, BUILD_TIME_LIMIT);
        let reply = match compiler.run_on("") {
            Err(RunError::CannotStart(_)) => {
                return Ok(Build::MissingTool(compiler.program.display().to_string()));
            }
            reply => reply?,
        };
        Ok(match reply.end {
            Ending::Finished => Build::Ready { process: process(run, time_limit), _folder: folder },
            Ending::TimedOut => {
                Build::Failed(format!("the build took more than {} s", BUILD_TIME_LIMIT.as_secs()))
            }
            Ending::Crashed(_) | Ending::Flooded => Build::Failed(reply.errors),
        })
    }

    /// Returns the commands for `source`. Like the judge's, they optimise and define
    /// `ONLINE_JUDGE`. The student's own file name is in none of them.
    fn recipe(self, source: &str, folder: &Path) -> Recipe {
        let words = |command: &str| command.split(' ').map(OsString::from).collect();
        let native = |compiler: &str, file_name: &str| Recipe {
            file_name: file_name.to_owned(),
            build: words(&format!(
                "{compiler} -O2 -w -fmax-errors=3 -DONLINE_JUDGE -o main {file_name} -lm"
            )),
            run: vec![folder.join(format!("main{EXE_SUFFIX}")).into()],
        };
        match self {
            Self::C => native("cc", "main.c"),
            Self::Cpp => native("c++", "main.cpp"),
            Self::Python => Recipe {
                file_name: "main.py".to_owned(),
                build: words(&format!("{PYTHON} -m py_compile main.py")),
                run: words(&format!("{PYTHON} main.py")),
            },
            Self::Java => {
                let JavaMain { package, class } = JavaMain::of(source);
                let prefix = package.map(|package| format!("{package}.")).unwrap_or_default();
                Recipe {
                    file_name: format!("{class}.java"),
                    build: words(&format!("javac -encoding UTF-8 -Xmaxerrs 3 -d . {class}.java")),
                    run: words(&format!("java -XX:+UseSerialGC -cp . {prefix}{class}")),
                }
            }
        }
    }
}

/// The class that a Java solution starts in. The judge wants `Main` with no package, but a file
/// from a student's own project seldom has that.
#[derive(Debug, PartialEq, Eq)]
struct JavaMain<'a> {
    package: Option<&'a str>,
    class: &'a str,
}

impl<'a> JavaMain<'a> {
    fn of(source: &'a str) -> Self {
        let is_in_name = |character: char| character.is_alphanumeric() || "_.".contains(character);
        let name_after = |start: &str| {
            let rest = source.lines().find_map(|line| line.trim_start().strip_prefix(start))?;
            rest.trim_start().split(|character| !is_in_name(character)).next()
        };
        let class = name_after("public class ").or_else(|| name_after("public final class "));
        Self { package: name_after("package "), class: class.unwrap_or("Main") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_java_solution_starts_in_its_public_class_or_else_in_main() {
        let own = "package boj.gold;\nclass Board {}\npublic class B_12100{\n}";
        assert_eq!(JavaMain::of(own), JavaMain { package: Some("boj.gold"), class: "B_12100" });
        let judges = "// package boj;\nclass Main {}";
        assert_eq!(JavaMain::of(judges), JavaMain { package: None, class: "Main" });
    }
}
