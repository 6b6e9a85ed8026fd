#!/bin/sh
# Starts classic OXO with the oxo.cfg that lies beside this file.
set -eu

case "$#:${1-}" in
0: | 1:-g) ;;
*) echo "Uso: oxo.sh [-g]" >&2 && exit 2 ;;
esac

self=$(readlink -f -- "$0" 2>/dev/null) || self=$0
here=$(CDPATH="" cd -- "$(dirname -- "$self")" && pwd)
set -- classic --config "$here/oxo.cfg" "$@"

if [ -f "$here/crates/oxo/Cargo.toml" ]; then
    cd "$here"
    program=${CARGO_TARGET_DIR:-target}/release/oxo
    if [ -x "$program" ] && [ -z "$(find Cargo.toml Cargo.lock crates -type f -newer "$program")" ]; then
        exec "$program" "$@"
    fi
    PATH=$PATH:${CARGO_HOME:-${HOME-}/.cargo}/bin
    if command -v cargo >/dev/null; then
        # A first build takes minutes, so a person gets to see its progress.
        [ -x "$program" ] || [ ! -t 2 ] || exec cargo run --release --package oxo -- "$@"
        exec cargo run --quiet --release --package oxo -- "$@"
    fi
    [ ! -x "$program" ] || exec "$program" "$@"
fi
if command -v oxo >/dev/null; then
    exec oxo "$@"
fi
echo "oxo.sh: no se encuentra el programa oxo; para compilarlo hacen falta su código y Rust (cargo)." >&2
exit 1
