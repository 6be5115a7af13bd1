//! Prints the tables that the two sparse scripts in `assets/scripts` follow.
//!
//! `cargo run --no-default-features --example routes -- drones`, or `-- single [SEED]`.

mod drones;
mod single;

use std::{env, error::Error};

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<_> = env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["single"] => print_single(1),
        ["single", seed] => print_single(seed.parse().map_err(|_| "a seed is a whole number")?),
        ["drones"] => print_drones().ok_or("the path cannot be shared out among the drones")?,
        _ => return Err("name a table: `single [SEED]` or `drones`".into()),
    }
    Ok(())
}

fn print_single(seed: u64) {
    let (route, actions) = single::search(2, 12_000_000, seed);
    println!("ORDER = [");
    for y in (0..8).rev() {
        let number = |x| route.iter().position(|&cell| cell == (x, y)).map_or(0, |index| index + 1);
        let row: Vec<_> = (0..8).map(|x| format!("{:2}", number(x))).collect();
        println!("    ({}),", row.join(", "));
    }
    println!("]");
    eprintln!("{actions:.1} actions a run");
}

fn print_drones() -> Option<()> {
    println!("STRETCHES = [");
    for drones::Stretch { start: (x, y), aside, steps } in drones::stretches()? {
        let steps: Vec<_> = steps.iter().map(char::to_string).collect();
        println!("    ({x:2},{y:2},{aside},({})),", steps.join(","));
    }
    println!("]");
    Some(())
}
