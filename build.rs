//! Names the browser's build `cfg(web)`, chooses the fonts, and puts the icon into the Windows program.

fn main() -> std::io::Result<()> {
    const ICON: &str = "packaging/windows/tilefarm.ico";
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rustc-check-cfg=cfg(web)");
    // `scripts/web` sets this variable to the start of the paths of smaller fonts.
    println!("cargo::rerun-if-env-changed=TILEFARM_FONT_PREFIX");
    // The path is relative to src/game/draw, where the fonts are included. A full path would go stale
    // when two checkouts share a build folder.
    let whole = "../../../assets/fonts/Pretendard";
    let prefix = std::env::var("TILEFARM_FONT_PREFIX").unwrap_or(whole.into());
    println!("cargo::rustc-env=FONT_PREFIX={prefix}");
    match std::env::var("CARGO_CFG_TARGET_FAMILY").as_deref() {
        Ok("wasm") => println!("cargo::rustc-cfg=web"),
        Ok("windows") => winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("FileDescription", "Tilefarm")
            .compile()?,
        _ => {}
    }
    Ok(())
}
