# shellcheck shell=sh
# Finds or installs a Rust that builds for another machine. Source it from the repository's root.

target_folder=$(cargo metadata --no-deps --format-version 1 | sed 's/.*"target_directory":"\([^"]*\)".*/\1/')

# Prints the folder of the first rustc on PATH that has the target, or else of the one installed here before.
find_rust() (
    IFS=:
    set -f
    folders=$PATH:$target_folder/conda-rust/bin
    for folder in $folders; do
        libraries=$("$folder/rustc" --print target-libdir --target "$1" 2>/dev/null) || continue
        [ -d "$libraries" ] && echo "$folder" && return
    done
    return 1
)

install_rust() {
    command -v rustup >/dev/null && rustup target add "$1" >&2 && return
    command -v micromamba >/dev/null || return 1
    echo "Installing Rust for $1 from conda-forge, in $target_folder/conda-rust" >&2
    if [ -d "$target_folder/conda-rust/conda-meta" ]; then verb=install; else verb=create; fi
    micromamba $verb --quiet --yes --prefix "$target_folder/conda-rust" --channel conda-forge \
        rust=1.96.0 "rust-std-$1=1.96.0" >&2
}

# rust_for TRIPLE prints the folder to put first on PATH.
rust_for() {
    find_rust "$1" || { install_rust "$1" && find_rust "$1"; } || {
        echo "$0: no Rust here builds for $1. Install rustup (https://rustup.rs) or micromamba, and try again." >&2
        return 1
    }
}
