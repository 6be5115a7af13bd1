//! The platform calls that must come before all else. The only other `unsafe` code is in `game/platform/memory.rs`.

#![allow(unsafe_code)]

/// Makes the platform's calls. Call it first in `main`, while there is only one thread.
pub fn prepare_process() {
    #[cfg(all(feature = "game", target_os = "linux"))]
    keep_mesa_quiet();
    #[cfg(windows)]
    print_to_the_terminal();
}

/// To choose a graphics card, Mesa tries Wayland, which prints an error where there is no desktop
/// session. Only the environment can turn that off, and wgpu chooses a card for itself anyway.
#[cfg(all(feature = "game", target_os = "linux"))]
fn keep_mesa_quiet() {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    if !["XDG_RUNTIME_DIR", "MESA_VK_DEVICE_SELECT", "DRI_PRIME"].into_iter().any(is_set) {
        // SAFETY: no other thread exists yet, so none reads the environment.
        unsafe { std::env::set_var("NODEVICE_SELECT", "1") };
    }
}

/// Attaches to the console of the terminal that started the program. A Windows program without a
/// console of its own must ask for that.
#[cfg(windows)]
fn print_to_the_terminal() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer. It fails, and changes nothing, where there is no terminal.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
