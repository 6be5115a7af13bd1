//! A private X display with the real game on it, worked by xdotool and followed through its log.

use std::{
    collections::HashMap,
    io::{BufRead, BufReader},
    path::Path,
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

/// How long to wait for the game. Only a hung game takes this long, so it is no measure of speed.
const PATIENCE: Duration = Duration::from_secs(90);
/// The panels count as settled once the log has been silent for this long.
const QUIET: Duration = Duration::from_millis(200);

/// A child process that is killed when this is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// An Xvfb server of the test's own, which ends when this is dropped.
pub struct Display {
    pub name: String,
    _server: Running,
}

impl Display {
    pub fn start() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
        let server = Command::new("Xvfb")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn();
        let mut server = Running(server.expect("Xvfb is missing: scripts/test installs it"));
        let number = BufReader::new(server.0.stdout.take().unwrap())
            .lines()
            .next()
            .expect("Xvfb did not start");
        Self { name: format!(":{}", number.unwrap()), _server: server }
    }
}

/// The real game on its own display, and what its log has said so far.
pub struct Desktop {
    game: Running,
    display: Display,
    log: Receiver<String>,
    seen: Vec<String>,
    /// Where each control was last drawn, as "x y", and whether the pointer was over it.
    controls: HashMap<String, (String, bool)>,
}

impl Desktop {
    /// Starts the game, and waits until its panels are ready. Dropping the result kills the game,
    /// with no chance to tidy up.
    pub fn playing(arguments: &[&str], saves: &Path) -> Self {
        Self::with_variables(&[], arguments, saves)
    }

    pub fn with_variables(variables: &[(&str, &str)], arguments: &[&str], saves: &Path) -> Self {
        let display = Display::start();
        let mut command = Command::new(env!("CARGO_BIN_EXE_tilefarm"));
        command
            .args(arguments)
            .current_dir(saves)
            .env("DISPLAY", &display.name)
            .env_remove("WAYLAND_DISPLAY");
        command.env("WINIT_X11_SCALE_FACTOR", "1").envs(variables.iter().copied());
        command.env("TILEFARM_DATA_DIR", saves).envs([
            ("RUST_LOG", "error,gilrs_core=off,tilefarm=debug"),
            ("NO_COLOR", "1"),
            ("LC_ALL", "C"),
        ]);
        let mut game = Running(command.stderr(Stdio::piped()).spawn().unwrap());
        let lines = BufReader::new(game.0.stderr.take().unwrap()).lines();
        let (sender, log) = channel();
        std::thread::spawn(move || {
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        let mut desktop = Self { game, display, log, seen: Vec::new(), controls: HashMap::new() };
        desktop.expect("panels ready");
        desktop.xdotool("search --sync --name ^Tilefarm$ windowfocus --sync");
        desktop
    }

    pub fn xdotool(&self, arguments: &str) {
        // A search for a window that has gone would never end by itself.
        let run = Command::new("timeout")
            .args([&PATIENCE.as_secs().to_string(), "xdotool"])
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display.name)
            .status();
        assert!(run.unwrap().success(), "xdotool {arguments}");
    }

    /// Makes all of this input within one frame, by stopping the game meanwhile.
    pub fn in_one_frame(&self, input: impl FnOnce(&Self)) {
        let signal = |name| {
            let kill = format!("kill -{name} {}", self.game.0.id());
            assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        };
        signal("STOP");
        input(self);
        signal("CONT");
    }

    /// Returns the red of each pixel in the part of the screen whose top left corner is `x, y`.
    pub fn reds_at(&self, (x, y): (u32, u32), size: &str) -> Vec<u8> {
        let options = format!(
            "-v error -f x11grab -draw_mouse 0 -video_size {size} -i {}+{x},{y} \
             -frames:v 1 -f rawvideo -pix_fmt rgb24 -",
            self.display.name
        );
        let output = Command::new("ffmpeg").args(options.split(' ')).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        output.stdout.into_iter().step_by(3).collect()
    }

    /// Returns where a control was last drawn, as "x y".
    pub fn place_of(&self, control: &str) -> &str {
        &self.controls[control].0
    }

    /// Reads the log up to the next line that holds `text`.
    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        // The deadline is for all lines together, since a game without sound logs its search for a device.
        let deadline = Instant::now() + PATIENCE;
        loop {
            let line = self.next_line(deadline.saturating_duration_since(Instant::now()));
            let line =
                line.unwrap_or_else(|| panic!("no {text:?} after:\n{}", self.seen.join("\n")));
            if line.contains(text) {
                return;
            }
        }
    }

    /// Waits for a line that holds `text`, unless one has been read already.
    #[track_caller]
    pub fn expect_at_any_time(&mut self, text: &str) {
        if !self.seen.iter().any(|line| line.contains(text)) {
            self.expect(text);
        }
    }

    /// Reads one line of the log, and notes where a control is if the line says so.
    fn next_line(&mut self, patience: Duration) -> Option<String> {
        let line = self.log.recv_timeout(patience).ok()?;
        assert!(line.contains(" DEBUG "), "only our log may be printed: {line}");
        match line.split_once(": control ").and_then(|(_, control)| control.split_once(' ')) {
            Some((id, report)) => {
                let (place, hovered) = report.split_once(" hovered=").unwrap();
                self.controls.insert(id.into(), (place.into(), hovered == "true"));
            }
            None => self.seen.push(line.clone()),
        }
        Some(line)
    }

    #[track_caller]
    pub fn click(&mut self, control: &str) {
        if !self.controls.contains_key(control) {
            self.expect(&format!("control {control} "));
        }
        // Panels take a few frames to find their size, so aim until the game says that we are on it.
        let started = Instant::now();
        loop {
            let aimed_at = self.controls[control].0.clone();
            self.xdotool(&format!("mousemove {aimed_at}"));
            while self.next_line(QUIET).is_some() && started.elapsed() < PATIENCE {}
            if self.controls[control] == (aimed_at, true) {
                break;
            }
            assert!(
                started.elapsed() < PATIENCE,
                "cannot reach {control} after:\n{}",
                self.seen.join("\n")
            );
        }
        self.xdotool("click 1");
        self.expect(&format!("clicked {control}"));
    }
}
