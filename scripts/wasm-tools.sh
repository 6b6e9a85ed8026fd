# shellcheck shell=sh
# Building for WebAssembly. Source it from the repository's root.

. scripts/rust-for.sh
WASM=wasm32-unknown-unknown

# wasm_cargo COMMAND [ARGUMENT...] runs Cargo on oxo-wasm. It has a folder of its own, as its compiler may differ.
wasm_cargo() (
    folder=$(rust_for $WASM) || exit
    command=$1
    shift
    # Every browser that the page runs in has SIMD. The second flag keeps the builder's home out of panic messages.
    flags=$(printf '%s\037%s' -Ctarget-feature=+simd128 "--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo")
    PATH=$folder:$PATH CARGO_ENCODED_RUSTFLAGS=$flags CARGO_TARGET_DIR=$target_folder/wasm \
        cargo "$command" --locked --package oxo-wasm --features browser --target $WASM --profile wasm "$@"
)
