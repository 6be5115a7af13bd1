//! Sets `cfg(web)` and `cfg(tail_calls)`, chooses the fonts, and puts the icon into the Windows program.

fn main() -> std::io::Result<()> {
    const ICON: &str = "packaging/windows/tilefarm.ico";
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rustc-check-cfg=cfg(web)");
    println!("cargo::rustc-check-cfg=cfg(tail_calls)");
    // `scripts/web` sets this variable to the start of the paths of smaller fonts.
    println!("cargo::rerun-if-env-changed=TILEFARM_FONT_PREFIX");
    // The path is relative to src/game/draw, where the fonts are included. A full path would go stale
    // when two checkouts share a build folder.
    let whole = "../../../assets/fonts/Pretendard";
    let prefix = std::env::var("TILEFARM_FONT_PREFIX").unwrap_or(whole.into());
    println!("cargo::rustc-env=FONT_PREFIX={prefix}");
    let family = std::env::var("CARGO_CFG_TARGET_FAMILY").unwrap_or_default();
    // Only an optimised build for a desktop turns a function's last call into a jump.
    let is_optimised = matches!(std::env::var("OPT_LEVEL").as_deref(), Ok("2" | "3" | "s"));
    if is_optimised && family != "wasm" {
        println!("cargo::rustc-cfg=tail_calls");
    }
    match family.as_str() {
        "wasm" => println!("cargo::rustc-cfg=web"),
        "windows" => winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("FileDescription", "Tilefarm")
            .compile()?,
        _ => {}
    }
    Ok(())
}
