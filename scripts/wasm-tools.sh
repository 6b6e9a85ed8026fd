# shellcheck shell=sh
# Finds or installs a Rust that builds for WebAssembly. Source it from the repository's root.

WASM=wasm32-unknown-unknown
target_folder=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')

# Prints the folder of the first rustc on PATH that has the target, or else of one installed here before.
find_wasm_rust() (
    IFS=:
    set -f
    folders=$PATH:$target_folder/wasm-rust/bin
    for folder in $folders; do
        libraries=$("$folder/rustc" --print target-libdir --target $WASM 2>/dev/null) || continue
        [ -d "$libraries" ] && echo "$folder" && return
    done
    return 1
)

install_wasm_rust() {
    command -v rustup >/dev/null && rustup target add $WASM >&2 && return
    command -v micromamba >/dev/null || return 1
    echo "Installing Rust for WebAssembly from conda-forge, in $target_folder/wasm-rust" >&2
    micromamba create --quiet --yes --prefix "$target_folder/wasm-rust" --channel conda-forge \
        rust=1.96.0 rust-std-$WASM=1.96.0 >&2
}

# wasm_cargo COMMAND [ARGUMENT...] runs Cargo on oxo-wasm. It has a folder of its own, as its compiler may differ.
wasm_cargo() (
    folder=$(find_wasm_rust || { install_wasm_rust && find_wasm_rust; }) || {
        echo "$0: no Rust here builds for $WASM. Install rustup (https://rustup.rs) or micromamba, and try again." >&2
        exit 1
    }
    command=$1
    shift
    # Every browser that the page runs in has SIMD. The second flag keeps the builder's home out of panic messages.
    flags=$(printf '%s\037%s' -Ctarget-feature=+simd128 "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")
    PATH=$folder:$PATH CARGO_ENCODED_RUSTFLAGS=$flags CARGO_TARGET_DIR=$target_folder/wasm \
        cargo "$command" --locked --package oxo-wasm --target $WASM --profile wasm "$@"
)
