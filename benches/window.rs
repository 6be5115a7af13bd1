//! The real window against a bare Bevy window: its start, its frames, its rest and its memory.
//!
//! It needs Linux, xdotool and a display, such as `xvfb-run -s '-screen 0 1280x720x24'` gives.
//! The bare window is this program again. Both print a line in each frame, which is timed here.

use bevy::{
    core_pipeline::tonemapping::Tonemapping, prelude::*, render::RenderPlugin, winit::WinitSettings,
};
use std::{
    env, fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

const ROUNDS: usize = 7;
/// The line of its log at which the game first shows its picture. Stopped a line sooner, it is
/// still black.
const GAME_SHOWS_AT: usize = 3;
/// The bare window shows its picture a line later, because it draws a frame behind, on another
/// thread.
const BARE_SHOWS_AT: usize = 4;
const TIMED_FRAMES: u32 = 100;
const SIX: &str = "race --seed 1 --strategy bubble,cocktail,bubble-cocktail,cocktail-bounded,insertion,insertion-2d";
const SCREENS: [&str; 9] =
    ["", "2048", "puzzles", "daily", "solver", "farm", "race", "lessons", "campaign"];

fn main() -> Result {
    if env::args().nth(1).is_some_and(|argument| argument == "bare") {
        bare_window();
        return Ok(());
    }
    let wanted: Vec<_> = env::args().skip(1).filter(|name| !name.starts_with('-')).collect();
    let parts: [(_, fn() -> Result); 4] =
        [("start", start), ("frames", frames), ("idle", idle), ("memory", memory)];
    let is_wanted = |name| wanted.is_empty() || wanted.iter().any(|it| it == name);
    parts.into_iter().filter(|&(name, _)| is_wanted(name)).try_for_each(|(_, part)| part())
}

/// Opens the window that the game is compared with. Its camera is as cheap as the game's. Like the
/// game, it draws its first frames in full, and goes as fast as it can without the focus.
fn bare_window() {
    let renderer = RenderPlugin { synchronous_pipeline_compilation: true, ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(renderer))
        .insert_resource(WinitSettings::continuous())
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off, Tonemapping::None));
        })
        .add_systems(Last, || eprintln!("bare: frame"))
        .run();
}

fn start() -> Result {
    let time = |window: Result<Running>, frames| {
        let window = window?;
        Ok(window.after_frames(frames)? - window.started)
    };
    let game = || time(Running::game(""), GAME_SHOWS_AT);
    compare("start to the first picture", game, || time(Running::bare(), BARE_SHOWS_AT))
}

fn frames() -> Result {
    let time = |window: &Running| {
        window.frames.try_iter().for_each(drop);
        let first = window.after_frames(20)?;
        Ok((window.after_frames(TIMED_FRAMES as usize)? - first) / TIMED_FRAMES)
    };
    let race = || {
        let window = Running::game(&format!("{SIX} --size 32"))?;
        window.settle()?;
        window.press("space")?;
        time(&window)
    };
    compare("a frame of six lanes of 32×32", race, || time(&Running::bare()?))
}

fn idle() -> Result {
    const WATCHED: Duration = Duration::from_secs(12);
    for screen in SCREENS {
        let window = Running::game(screen)?;
        window.settle()?;
        let before = window.cpu_seconds()?;
        thread::sleep(WATCHED);
        let share = (window.cpu_seconds()? - before) / WATCHED.as_secs_f64();
        println!("idle on `play {screen}`: {:.1}% of a core", 100.0 * share);
    }
    Ok(())
}

fn memory() -> Result {
    for size in [8, 128] {
        let window = Running::game(&format!("{SIX} --size {size}"))?;
        window.settle()?;
        window.press("space")?;
        window.after_frames(30)?;
        let racing = window.mib("VmRSS:")?;
        let peak = window.mib("VmHWM:")?;
        window.press("1")?;
        window.settle()?;
        let after = window.mib("VmRSS:")?;
        println!(
            "six lanes of {size}×{size}: {racing} MiB, at most {peak}; {after} on another screen"
        );
    }
    Ok(())
}

/// Times the game and the bare window in turns, and prints their medians.
fn compare(
    what: &str,
    game: impl Fn() -> Result<Duration>,
    bare: impl Fn() -> Result<Duration>,
) -> Result {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        times[0].push(game()?);
        times[1].push(bare()?);
    }
    let [game, bare] = times.map(|mut times| {
        times.sort();
        1e3 * times[ROUNDS / 2].as_secs_f64()
    });
    println!("{what}: {game:.1} ms, a bare window {bare:.1}, ratio {:.2}", game / bare);
    Ok(())
}

/// A window's process, which is killed when this is dropped.
struct Running {
    child: Child,
    started: Instant,
    /// The time at which each frame's line arrived.
    frames: Receiver<Instant>,
    _saves: tempfile::TempDir,
}

impl Running {
    fn game(arguments: &str) -> Result<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilefarm"));
        command.arg("play").args(arguments.split_whitespace());
        Self::start(command.env("RUST_LOG", "tilefarm::game::platform::window=trace"))
    }

    fn bare() -> Result<Self> {
        Self::start(Command::new(env::current_exe()?).arg("bare"))
    }

    fn start(command: &mut Command) -> Result<Self> {
        let saves = tempfile::tempdir()?;
        let started = Instant::now();
        command.env("TILEFARM_DATA_DIR", saves.path()).env("NO_COLOR", "1");
        let mut child = command.stderr(Stdio::piped()).spawn()?;
        let lines = BufReader::new(child.stderr.take().ok_or("it has no standard error")?).lines();
        let (sender, frames) = mpsc::channel();
        thread::spawn(move || {
            let mut frames = lines.map_while(Result::ok).filter(|line| line.ends_with(": frame"));
            frames.try_for_each(|_| sender.send(Instant::now()))
        });
        Ok(Self { child, started, frames, _saves: saves })
    }

    /// Waits for `count` more frames, and returns the time of the last.
    fn after_frames(&self, count: usize) -> Result<Instant> {
        Ok(self.frames.iter().nth(count - 1).ok_or("the window has closed")?)
    }

    /// Waits until nothing moves.
    fn settle(&self) -> Result {
        self.after_frames(1)?;
        while self.frames.recv_timeout(Duration::from_secs(2)).is_ok() {}
        Ok(())
    }

    fn press(&self, key: &str) -> Result {
        let arguments = ["search", "--name", "^Tilefarm$", "windowfocus", "--sync", "key", key];
        let status = Command::new("xdotool").args(arguments).status()?;
        if status.success() { Ok(()) } else { Err("xdotool could not press a key".into()) }
    }

    fn cpu_seconds(&self) -> Result<f64> {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.child.id()))?;
        let user_and_system = stat.split(' ').skip(13).take(2).map(str::parse::<f64>);
        Ok(user_and_system.sum::<Result<f64, _>>()? / 100.0)
    }

    /// Returns the line `name` of the process's status file, such as `VmRSS:`, in MiB.
    fn mib(&self, name: &str) -> Result<u64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let mut words = status.split_whitespace().skip_while(|&word| word != name);
        Ok(words.nth(1).ok_or("the system does not tell its memory")?.parse::<u64>()? >> 10)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
