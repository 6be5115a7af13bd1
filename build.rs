//! Names the browser's build `cfg(web)`, and puts the icon into the Windows program.

fn main() -> std::io::Result<()> {
    const ICON: &str = "packaging/windows/tilefarm.ico";
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rustc-check-cfg=cfg(web)");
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
