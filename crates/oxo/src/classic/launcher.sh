#!/bin/sh
# Starts classic OXO with the oxo.cfg that lies beside this file.
set -eu
program='@PROGRAM@'

case "$#:${1-}" in
0: | 1:-g) ;;
*) echo "Uso: oxo.sh [-g]" >&2 && exit 2 ;;
esac

if [ ! -x "$program" ] && ! program=$(command -v oxo); then
    echo "oxo.sh: el programa oxo ya no está donde estaba, ni en el PATH." >&2
    exit 1
fi
self=$0
[ ! -L "$self" ] || self=$(readlink -f -- "$self")
case $self in
*/*) here=${self%/*} ;;
*) here=. ;;
esac
exec "$program" classic --config="$here/oxo.cfg" "$@"
