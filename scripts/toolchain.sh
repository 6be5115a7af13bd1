# shellcheck shell=bash
# Finds a Rust that can build for another platform. Source it from the project's folder.

export PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
# Apart from the desktop's build, so that neither makes the other start again.
cross=$(mkdir -p target/cross && cd target/cross && pwd -P)
export CARGO_TARGET_DIR=$cross

has_standard_library() {
    compgen -G "$(rustc --print target-libdir --target "$1")/libstd-*" >/dev/null
}

use_conda_forge_rust() {
    local version=1.96 package packages=()
    if ! command -v micromamba >/dev/null; then
        echo "Rust has no standard library for $1 here. Install rustup or micromamba, and run this again." >&2
        exit 1
    fi
    if [[ ! -x $cross/rust/bin/cargo ]]; then
        for package in rust rust-src rust-std-wasm32-unknown-unknown rust-std-aarch64-apple-darwin; do
            packages+=("$package=$version")
        done
        micromamba create --yes --quiet --prefix "$cross/rust" --channel conda-forge "${packages[@]}" >&2
    fi
    # Only Rust's own programs: the system's C compiler stays the linker.
    mkdir -p "$cross/bin"
    ln -sf "$cross"/rust/bin/{cargo,cargo-clippy,clippy-driver,rustc,rustdoc} "$cross/bin"
    PATH=$cross/bin:$PATH
}

# Makes `cargo --target $1` work: through rustup if it can, and else with conda-forge's Rust.
use_rust_for() {
    has_standard_library "$1" && return
    [[ ! -x $cross/rust/bin/cargo ]] && rustup target add "$1" 2>/dev/null && return
    use_conda_forge_rust "$1"
    if ! has_standard_library "$1"; then
        # conda-forge has none for Windows, so cargo builds it.
        export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std,panic_unwind
    fi
}
