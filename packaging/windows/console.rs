//! `tilefarm.com`, which runs the `tilefarm.exe` beside it and waits.
//!
//! A Windows terminal does not wait for a program that has no console of its own. It prefers `.com`
//! to `.exe`, so typing `tilefarm` runs this, and a text command ends before the next prompt.

use std::{env, io, process};

fn run() -> io::Result<process::ExitStatus> {
    // Ctrl+C reaches the game too, which may have files to remove first.
    ctrlc::set_handler(|| {}).map_err(io::Error::other)?;
    let game = env::current_exe()?.with_file_name("tilefarm.exe");
    process::Command::new(game).args(env::args_os().skip(1)).status()
}

fn main() {
    let status = run().inspect_err(|cause| eprintln!("error: tilefarm.exe did not start: {cause}"));
    process::exit(status.ok().and_then(|status| status.code()).unwrap_or(1));
}
