//! The `tilefarm` command.

// A double click must open no console.
#![cfg_attr(feature = "game", windows_subsystem = "windows")]

mod startup;

fn main() -> std::process::ExitCode {
    startup::prepare_process();
    tilefarm::cli::main()
}
