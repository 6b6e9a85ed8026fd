# shellcheck shell=sh
# What test-web and lint-web share. Source it from the repository's root.

# Installs Debian packages where that needs no password. Fails quietly elsewhere.
install_debian() {
    command -v apt-get >/dev/null || return 1
    if [ "$(id -u)" = 0 ]; then as_root=""; elif sudo -n true 2>/dev/null; then as_root="sudo -n"; else return 1; fi
    echo "Installing with apt-get: $*" >&2
    $as_root apt-get update -qq >&2 &&
        $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >&2
}

missing() {
    echo "$0: $*" >&2
    exit 1
}

has_node() {
    command -v npm >/dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null
}

set_up_node() {
    has_node || { install_debian nodejs npm && has_node; } ||
        missing "Node.js 20 or later, with npm, is not on PATH. Install it from your system's packages or nodejs.org."
    if ! cmp -s package-lock.json node_modules/.installed-lock; then
        npm ci --no-audit --no-fund
        cp package-lock.json node_modules/.installed-lock
    fi
}
