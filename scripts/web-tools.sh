# shellcheck shell=sh
# What the scripts that use Node share. Source it from the repository's root.

# Runs apt-get where that needs no password. Fails quietly elsewhere.
apt_get() {
    command -v apt-get >/dev/null || return 1
    if [ "$(id -u)" = 0 ]; then as_root=""; elif sudo -n true 2>/dev/null; then as_root="sudo -n"; else return 1; fi
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq "$@" >&2
}

install_debian() {
    apt_get update && echo "Installing with apt-get: $*" >&2 && apt_get install -y --no-install-recommends "$@"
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
    if ! cmp -s web/package-lock.json web/node_modules/.installed-lock; then
        npm ci --prefix web --no-audit --no-fund
        cp web/package-lock.json web/node_modules/.installed-lock
    fi
}

# find_or_install PACKAGES NAME... prints the path of the first of those programs, installing the packages if need be.
find_or_install() {
    packages=$1
    shift
    for name; do command -v "$name" && return; done
    # shellcheck disable=SC2086
    install_debian $packages && command -v "$1"
}

set_up_chromium() {
    if [ -n "${CHROMIUM:-}" ]; then
        browser=$(command -v "$CHROMIUM") || missing "CHROMIUM is \"$CHROMIUM\", which is not a program."
    else
        browser=$(find_or_install chromium chromium chromium-browser google-chrome google-chrome-stable) ||
            missing "Chromium is not on PATH. Install it (on Debian: sudo apt-get install chromium), or set CHROMIUM to the path of Chromium or Chrome."
    fi
    export CHROMIUM="$browser"
}

# Prints the path of an nginx. Debian's is unpacked in the target folder, since installing it would enable a service.
find_nginx() (
    folder=$(find_target)/nginx
    PATH=$PATH:/usr/sbin:$folder/usr/sbin
    command -v nginx && exit
    command -v apt-get >/dev/null && mkdir -p "$folder" && cd "$folder" || exit
    apt-get download -qq nginx 2>/dev/null || { apt_get update && apt-get download -qq nginx >&2; } || exit
    dpkg --extract nginx_*.deb . && nginx -v 2>/dev/null && command -v nginx
)

find_target() {
    cargo metadata --no-deps --format-version 1 | node -p 'JSON.parse(fs.readFileSync(0)).target_directory'
}

build_program() {
    # With an example, dependencies get the features that `cargo test` gave them, so nothing is compiled again.
    cargo build --workspace --exclude oxo-python --bins --examples --locked
    OXO_BIN=$(find_target)/debug/oxo
    export OXO_BIN OXO_SITE_TOOL="$OXO_BIN-site"
}

# With the one table that is quick to solve.
build_site() {
    scripts/build-site "$(test_site)" --tables teeko
}

test_site() {
    echo "$(find_target)/test-site"
}
