//! The `tilefarm` command.

fn main() -> std::process::ExitCode {
    tilefarm::cli::main()
}
