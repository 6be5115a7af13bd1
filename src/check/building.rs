//! Builds a solution from its source, in a temporary folder of its own.

use super::{Ending, Process, RunError, java::JavaNames};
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
    /// The option that makes the compiler only print its version.
    version_option: &'static str,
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
        let Recipe { file_name, build, run, version_option } = self.recipe(source, folder.path());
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
        let missing_tool = Build::MissingTool(compiler.program.display().to_string());
        let reply = match compiler.run_on("") {
            Err(RunError::CannotStart(_)) => return Ok(missing_tool),
            reply => reply?,
        };
        // Windows and macOS have stand-ins for tools that are not installed. They start, and fail.
        let version = process(vec![compiler.program, version_option.into()], BUILD_TIME_LIMIT);
        if reply.end != Ending::Finished && version.run_on("")?.end != Ending::Finished {
            return Ok(missing_tool);
        }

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
            version_option: "--version",
        };
        match self {
            Self::C => native("cc", "main.c"),
            Self::Cpp => native("c++ -std=gnu++17", "main.cpp"),
            Self::Python => Recipe {
                file_name: "main.py".to_owned(),
                build: words(&format!("{PYTHON} -m py_compile main.py")),
                run: words(&format!("{PYTHON} main.py")),
                version_option: "--version",
            },
            Self::Java => {
                let JavaNames { file, main_class } = JavaNames::of(source);
                Recipe {
                    build: words(&format!("javac -encoding UTF-8 -Xmaxerrs 3 -d . {file}")),
                    run: words(&format!("java -XX:+UseSerialGC -cp . {main_class}")),
                    version_option: "-version",
                    file_name: file,
                }
            }
        }
    }
}
