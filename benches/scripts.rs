//! Scripts that only compute, against CPython; then the time and memory that runaways take.
//!
//! Whole processes are timed, and their output must match. Of 7 rounds, the one with the median
//! ratio is printed.
//!
//! Each runaway runs in a process of its own: this program again, acting as `tilefarm`.

use peak_alloc::PeakAlloc;
use std::{
    env,
    error::Error,
    fs,
    path::Path,
    process::{Command, ExitCode, Output},
    time::Instant,
};

/// The result of a step that may fail with any error, which ends the benchmark.
type Fallible<T> = Result<T, Box<dyn Error>>;

/// This allocator counts allocations. That slows them, so the comparison with CPython runs the real
/// binary.
#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const ROUNDS: usize = 7;

fn main() -> Fallible<ExitCode> {
    if env::args().nth(1).is_some_and(|command| command == "run") {
        let status = tilefarm::cli::main();
        println!("{:.0}", HEAP.peak_usage_as_mb());
        return Ok(status);
    }
    against_cpython()?;
    runaways()?;
    Ok(ExitCode::SUCCESS)
}

fn timed(command: &mut Command) -> Fallible<(f64, Output)> {
    let start = Instant::now();
    let output = command.output()?;
    Ok((start.elapsed().as_secs_f64(), output))
}

fn run(program: impl AsRef<Path>, script: &Path) -> Fallible<(f64, Output)> {
    let options = ["--rules", "cactus", "--seed", "1", "--json"];
    timed(Command::new(program.as_ref()).arg("run").arg(script).args(options))
}

fn against_cpython() -> Fallible<()> {
    // Find the interpreter itself: a launcher's start-up time would count against CPython.
    let ask = "import sys; print(sys.executable, sys.version.split()[0], sep='\\n')";
    let answer = String::from_utf8(Command::new("python3").args(["-c", ask]).output()?.stdout)?;
    let (python, version) = answer.trim().split_once('\n').ok_or("python3 did not answer")?;
    println!(
        "{:<12} {:>9} {:>16} {:>14}",
        "script",
        "tilefarm",
        format!("CPython {version}"),
        "times as fast"
    );
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/scripts"))?;
    let mut scripts = folder.map(|file| Ok(file?.path())).collect::<Fallible<Vec<_>>>()?;
    scripts.sort();
    for script in scripts {
        let name = script.file_stem().unwrap_or_default().display();
        let mut rounds = Vec::new();
        for _ in 0..ROUNDS {
            let (our_time, our_run) = run(env!("CARGO_BIN_EXE_tilefarm"), &script)?;
            let (their_time, their_run) = timed(Command::new(python.trim()).arg(&script))?;
            let report: serde_json::Value = serde_json::from_slice(&our_run.stdout)?;
            // In a collection, the game writes no space after a comma.
            let tight = |line: &str| line.replace(", ", ",");
            let printed: Vec<String> = serde_json::from_value(report["output"].clone())?;
            let expected = str::from_utf8(&their_run.stdout)?.lines().map(tight);
            if !printed.iter().map(|line| tight(line)).eq(expected) {
                return Err(format!("{name}.py prints something else than in CPython").into());
            }
            rounds.push((our_time, their_time));
        }
        // Take the round with the median ratio, because a busy machine slows both sides of a round.
        let ratio = |&(ours, theirs): &(f64, f64)| theirs / ours;
        rounds.sort_by(|one, other| ratio(one).total_cmp(&ratio(other)));
        let (ours, theirs) = rounds[ROUNDS / 2];
        println!("{name:<12} {ours:>7.3} s {theirs:>14.3} s {:>14.1}", theirs / ours);
    }
    Ok(())
}

fn runaways() -> Fallible<()> {
    let brackets = format!("x = {}{}", "[".repeat(50_000), "]".repeat(50_000));
    let chain = format!("x = 1{}", "+1".repeat(400_000));
    let crowd = "def f():\n while True: get_pos_x()\nwhile True: spawn_drone(f)";
    let folder = tempfile::tempdir()?;
    let script = folder.path().join("runaway.py");
    println!("\n{:<28} {:>7} {:>9}", "runaway", "time", "peak heap");
    for (name, text) in [
        ("endless loop", "while True: pass"),
        ("endless arithmetic", "x = 1\nwhile True: x = x * 3 % 1000 // 2 + 1"),
        ("endless flight", "while True: move(East)"),
        ("endless printing", "while True: quick_print(1)"),
        ("32 endless drones", crowd),
        ("endless recursion", "def f(): f()\nf()"),
        ("doubling list", "x = [1]\nwhile True: x = x + x"),
        ("doubling string", "x = 'a'\nwhile True: x += x"),
        ("growing dict", "x = {}\nwhile True: x[len(x)] = [0]"),
        ("growing chain of lists", "x = []\nwhile True: x = [x]"),
        ("cycles of garbage", "while True:\n x = []\n x.append(x)"),
        ("list that holds itself", "x = []\nx.append(x)\nx == [x]"),
        ("2^100 comparisons", "x = 1\nfor _ in range(100): x = (x, x)\nx == x"),
        ("50,000 nested brackets", &brackets),
        ("400,000 times +1", &chain),
    ] {
        fs::write(&script, text)?;
        let (seconds, ended) = run(env::current_exe()?, &script)?;
        if ended.status.code() != Some(2) {
            return Err(format!("{name} did not end with an error: {}", ended.status).into());
        }
        println!("{name:<28} {seconds:>5.2} s {:>5} MiB", str::from_utf8(&ended.stdout)?.trim());
    }
    Ok(())
}
