//! Writes the JavaScript that joins the game to its page: `tilefarm-bindgen GAME.wasm FOLDER`.
//!
//! The `wasm-bindgen` program does the same, but brings a web server and a test runner that take
//! minutes to build.

use std::error::Error;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [game, folder] = &arguments[..] else {
        return Err("Usage: tilefarm-bindgen GAME.wasm FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(game).out_name("game").web(true)?;
    bindgen.typescript(true).remove_name_section(true).omit_default_module_path(true);
    Ok(bindgen.generate(folder)?)
}
